//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"syscall"
)

// The claim is a lock on the file itself. A draft is locked before it takes the
// file's place, so the path is never without one. Until the file exists, the
// lock on the draft stands in.
type claim struct {
	current, draft *os.File // either may be nil
}

// Tests stand in for file systems that refuse these.
var (
	flock    = syscall.Flock
	syncFile = (*os.File).Sync
)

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
		err = flock(int(file.Fd()), syscall.LOCK_EX|lockFlags)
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
			if openFlags&os.O_CREATE != 0 { // nobody can hold what cannot be locked
				os.Remove(path)
			}
			return nil, fmt.Errorf("it cannot be locked: %w", err)
		}
	}
}

func (f *File) openDraft(lockFlags int) (*os.File, error) {
	draft, err := openLocked(f.draftPath(), os.O_CREATE|syscall.O_NOFOLLOW, lockFlags)
	return draft, f.draftFailure(err)
}

func (f *File) dropDraft() {
	if f.claim.draft != nil {
		os.Remove(f.draftPath())
		f.claim.draft.Close()
		f.claim.draft = nil
	}
}

// Open opens the contents for reading. The error is fs.ErrNotExist if there are none yet.
// It reads through the descriptor that has the lock, as SMB refuses any other.
func (f *File) Open() (io.ReadCloser, error) {
	if f.claim.current == nil {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(io.NewSectionReader(f.claim.current, 0, math.MaxInt64)), nil
}

// stat describes the claimed file.
func (f *File) stat() (fs.FileInfo, error) { return f.claim.current.Stat() }

// Replace makes data the file's contents. A file that was deleted is made again.
func (f *File) Replace(data []byte) (err error) {
	if f.claim.draft == nil {
		if f.claim.draft, err = f.openDraft(0); err != nil {
			return err
		}
	}
	defer f.dropDraft()
	f.passOnOwnership()
	if err := fill(f.claim.draft, data); err != nil {
		return err
	}
	// The draft's lock keeps other copies from writing between the check and the rename.
	if err := f.checkUnchanged(); err != nil {
		return err
	}
	if err := os.Rename(f.draftPath(), f.path); err != nil {
		return err
	}
	f.claim.current.Close()
	f.claim, f.seen = claim{current: f.claim.draft}, fingerprintOf(data)
	return f.syncDirectory()
}

// passOnOwnership gives the draft the file's owner, group and permissions, as
// far as this user may and the file system has any.
func (f *File) passOnOwnership() {
	old, err := f.claim.current.Stat()
	if err != nil {
		return
	}
	owner := old.Sys().(*syscall.Stat_t)
	f.claim.draft.Chown(-1, int(owner.Gid))
	f.claim.draft.Chmod(old.Mode().Perm())
	f.claim.draft.Chown(int(owner.Uid), -1)
}

// syncDirectory makes a rename outlast a power cut, where the directory allows it.
func (f *File) syncDirectory() error {
	dir, err := os.Open(directoryOf(f.path))
	if err == nil {
		defer dir.Close()
		err = syncFile(dir)
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}

// Release gives up the claim.
func (f *File) Release() {
	f.dropDraft()
	f.claim.current.Close()
}
