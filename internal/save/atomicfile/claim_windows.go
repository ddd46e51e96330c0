package atomicfile

import (
	"cmp"
	"errors"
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
	handle, err := openAlone(f.beside("lock"), syscall.GENERIC_WRITE, syscall.OPEN_ALWAYS, deleteOnClose)
	if err == sharingViolation {
		return ErrInUse
	}
	if err != nil {
		return err
	}
	f.claim = claim(handle)
	return nil
}

// openAlone opens a file only if no one else has, and keeps all others out.
func openAlone(path string, access, creation, flags uint32) (syscall.Handle, error) {
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return syscall.InvalidHandle, err
	}
	return syscall.CreateFile(name, access, shareNothing, nil, creation, flags, 0)
}

// Open opens the contents for reading. The error is fs.ErrNotExist if there are none yet.
func (f *File) Open() (contents io.ReadCloser, err error) {
	err = f.patiently(func() (err error) {
		contents, err = os.Open(f.path)
		return err
	})
	return contents, err
}

// stat describes the claimed file. The claim is on the path, so no other process
// gets in even if the file is replaced.
func (f *File) stat() (fs.FileInfo, error) { return os.Stat(f.path) }

// Replace makes data the file's contents. A file that was deleted is made again.
func (f *File) Replace(data []byte) error {
	if err := f.patiently(func() error { return f.writeDraft(data) }); err != nil {
		return err
	}
	if err := f.patiently(f.publish); err != nil {
		os.Remove(f.draftPath())
		return err
	}
	f.seen = fingerprintOf(data)
	return nil
}

// writeDraft leaves a whole draft, closed, or none.
func (f *File) writeDraft(data []byte) error {
	draft, err := os.Create(f.draftPath())
	if err != nil {
		return f.draftFailure(err)
	}
	fillErr := fill(draft, data)
	if err := cmp.Or(fillErr, draft.Close()); err != nil {
		os.Remove(f.draftPath())
		return err
	}
	return nil
}

// publish puts the draft in the file's place. It looks for changes at each try,
// as the program that kept it waiting may have been writing the file.
func (f *File) publish() error {
	if err := f.checkUnchanged(); err != nil {
		return err
	}
	return os.Rename(f.draftPath(), f.path)
}

// patiently tries for about a second, to outwait the virus scanners and indexers that
// briefly open a new file. If one still has the file or its draft, the error is ErrHeld.
func (f *File) patiently(try func() error) error {
	for wait := time.Millisecond; wait < time.Second; wait *= 2 {
		if err := try(); !mayPass(err) {
			return err
		}
		time.Sleep(wait)
	}

	isHeld := isOpenElsewhere(f.path) || isOpenElsewhere(f.draftPath())
	err := try()
	if mayPass(err) && isHeld {
		return ErrHeld
	}
	return err
}

// mayPass reports whether an error is one that an open file causes. Access is also denied to one that is read-only.
func mayPass(err error) bool {
	return errors.Is(err, sharingViolation) || errors.Is(err, syscall.ERROR_ACCESS_DENIED)
}

func isOpenElsewhere(path string) bool {
	handle, err := openAlone(path, syscall.GENERIC_READ, syscall.OPEN_EXISTING, 0)
	if err == nil {
		syscall.CloseHandle(handle)
	}
	return err == sharingViolation
}

// Release gives up the claim.
func (f *File) Release() { syscall.CloseHandle(syscall.Handle(f.claim)) }
