//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// The claim is a lock on the file itself. A draft is locked before it takes the
// file's place, so the path is never without one. Until the file exists, the
// lock on the draft stands in.
type claim struct {
	current, draft *os.File // either may be nil
}

func (f *File) take() (err error) {
	for {
		f.claim.current, err = openLocked(f.path, 0, syscall.LOCK_NB)
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if f.claim.draft, err = f.openDraft(syscall.LOCK_NB); err != nil {
			return err
		}
		if _, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		f.dropDraft() // another process has just made the file
	}
}

// openLocked opens and locks the file that is at path when the lock is granted.
func openLocked(path string, openFlags, lockFlags int) (*os.File, error) {
	for {
		file, err := os.OpenFile(path, os.O_RDWR|openFlags, 0o666)
		if err != nil {
			return nil, err
		}
		err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|lockFlags)
		var locked fs.FileInfo
		if err == nil {
			locked, err = file.Stat()
		}
		if now, statErr := os.Stat(path); err == nil && statErr == nil && os.SameFile(locked, now) {
			return file, nil
		}
		file.Close()
		if err == syscall.EWOULDBLOCK {
			return nil, ErrInUse
		} else if err != nil && err != syscall.EINTR {
			return nil, err
		}
	}
}

func (f *File) openDraft(lockFlags int) (*os.File, error) {
	return openLocked(f.draftPath(), os.O_CREATE|syscall.O_NOFOLLOW, lockFlags)
}

func (f *File) dropDraft() {
	if f.claim.draft != nil {
		os.Remove(f.draftPath())
		f.claim.draft.Close()
		f.claim.draft = nil
	}
}

// Replace makes data the file's contents.
func (f *File) Replace(data []byte) (err error) {
	if f.claim.draft == nil {
		if f.claim.draft, err = f.openDraft(0); err != nil {
			return err
		}
	}
	if err = f.fill(f.claim.draft, data); err == nil {
		err = os.Rename(f.draftPath(), f.path)
	}
	if err != nil {
		f.dropDraft()
		return err
	}
	f.claim.current.Close()
	f.claim = claim{current: f.claim.draft}
	return nil
}

// Release gives up the claim.
func (f *File) Release() {
	f.dropDraft()
	f.claim.current.Close()
}
