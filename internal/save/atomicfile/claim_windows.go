package atomicfile

import (
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"
)

// Windows cannot replace a file that is open, so the claim is on a lock file beside
// it. No other process may open the lock file, and the system deletes it when it is closed.
type claim syscall.Handle

// Package syscall has no names for these.
const (
	shareNothing     = 0
	deleteOnClose    = 0x04000000        // FILE_FLAG_DELETE_ON_CLOSE
	sharingViolation = syscall.Errno(32) // ERROR_SHARING_VIOLATION
)

// take opens the lock file.
func (f *File) take() error {
	name, err := syscall.UTF16PtrFromString(f.beside("lock"))
	if err != nil {
		return err
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_WRITE, shareNothing, nil, syscall.OPEN_ALWAYS, deleteOnClose, 0)
	if err == sharingViolation {
		return ErrInUse
	}
	if err != nil {
		return err
	}
	f.claim = claim(handle)
	return nil
}

// Open opens the contents for reading. The error is fs.ErrNotExist if there are none yet.
func (f *File) Open() (io.ReadCloser, error) { return os.Open(f.path) }

// stat describes the claimed file. The claim is on the path, so no other process
// gets in even if the file is replaced.
func (f *File) stat() (fs.FileInfo, error) { return os.Stat(f.path) }

// Replace makes data the file's contents. A file that was deleted is made again.
func (f *File) Replace(data []byte) error {
	draft, err := os.Create(f.draftPath())
	if err != nil {
		return f.draftFailure(err)
	}
	if err := f.publish(draft, data); err != nil {
		os.Remove(f.draftPath())
		return err
	}
	f.seen = fingerprintOf(data)
	return nil
}

// publish fills and closes the draft, and puts it in the file's place.
func (f *File) publish(draft *os.File, data []byte) error {
	if err := fill(draft, data); err != nil {
		draft.Close()
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	if err := f.checkUnchanged(); err != nil {
		return err
	}
	return renamePatiently(f.draftPath(), f.path)
}

// renamePatiently outwaits the virus scanners and indexers that briefly open a new file.
func renamePatiently(from, to string) error {
	const longestWait = time.Second / 2
	for wait := time.Millisecond; wait <= longestWait; wait *= 2 {
		if err := os.Rename(from, to); err == nil {
			return nil
		}
		time.Sleep(wait)
	}
	return os.Rename(from, to)
}

// Release gives up the claim.
func (f *File) Release() { syscall.CloseHandle(syscall.Handle(f.claim)) }
