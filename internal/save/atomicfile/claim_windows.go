package atomicfile

import (
	"cmp"
	"io"
	"io/fs"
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

// Open opens the contents for reading. The error is fs.ErrNotExist if there are none yet.
func (f *File) Open() (io.ReadCloser, error) { return os.Open(f.path) }

// stat describes the claimed file. The claim is on the path, so no other copy
// gets in even if the file is replaced.
func (f *File) stat() (fs.FileInfo, error) { return os.Stat(f.path) }

// Replace makes data the file's contents. A file that was deleted is made again.
func (f *File) Replace(data []byte) error {
	draft, err := os.Create(f.draftPath())
	if err != nil {
		return f.draftFailure(err)
	}
	if err = cmp.Or(fill(draft, data), draft.Close(), f.checkUnchanged()); err == nil {
		err = renamePatiently(f.draftPath(), f.path)
	}
	if err != nil {
		os.Remove(f.draftPath())
		return err
	}
	f.seen = fingerprintOf(data)
	return nil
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
