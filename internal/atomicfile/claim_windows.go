package atomicfile

import (
	"cmp"
	"os"
	"syscall"
	"time"
)

// Windows cannot replace a file that is open, so the claim is on another beside
// it: one that nobody else may open, and that the system deletes when it is closed.
type claim syscall.Handle

const (
	deleteOnClose    = 0x04000000
	sharingViolation = syscall.Errno(32)
)

func (f *File) take() error {
	name, err := syscall.UTF16PtrFromString(f.beside("lock"))
	if err != nil {
		return err
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_WRITE, 0, nil, syscall.OPEN_ALWAYS, deleteOnClose, 0)
	if err == sharingViolation {
		return ErrInUse
	}
	f.claim = claim(handle)
	return err
}

// Replace makes data the file's contents.
func (f *File) Replace(data []byte) error {
	draft, err := os.Create(f.draftPath())
	if err != nil {
		return err
	}
	if err = cmp.Or(f.fill(draft, data), draft.Close()); err == nil {
		err = renamePatiently(f.draftPath(), f.path)
	}
	if err != nil {
		os.Remove(f.draftPath())
	}
	return err
}

// renamePatiently outwaits the virus scanners and indexers that briefly open a new file.
func renamePatiently(from, to string) error {
	for wait := time.Millisecond; ; wait *= 2 {
		if err := os.Rename(from, to); err == nil || wait > time.Second/2 {
			return err
		}
		time.Sleep(wait)
	}
}

// Release gives up the claim.
func (f *File) Release() { syscall.CloseHandle(syscall.Handle(f.claim)) }
