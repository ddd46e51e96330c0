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
// file's place, so the file at the path is never without a lock. Until the file
// exists, the lock on the draft stands in.
//
// Either file may be nil. The methods of a nil *os.File just return an error.
type claim struct {
	current *os.File
	draft   *os.File
}

// Tests replace these functions, to imitate file systems that refuse them.
var (
	flock    = syscall.Flock
	syncFile = (*os.File).Sync
)

// The ways to ask for a lock that another process may hold.
const (
	lockOrWait = syscall.LOCK_EX
	lockOrFail = syscall.LOCK_EX | syscall.LOCK_NB
)

// take locks the file, or the draft if there is no file yet.
func (f *File) take() error {
	for {
		current, err := openLocked(f.path, os.O_RDWR, lockOrFail)
		if err == nil {
			f.claim.current = current
			return nil
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := f.holdDraft(lockOrFail); err != nil {
			return err
		}
		if _, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		// Another process has just made the file, so it is the file that must be locked.
		f.dropDraft()
	}
}

// openLocked opens and locks the file at path. Another process may rename or
// remove that file before the lock is granted, and then openLocked starts again.
func openLocked(path string, openFlags, lockFlags int) (*os.File, error) {
	for {
		file, err := os.OpenFile(path, openFlags, 0o666)
		if err != nil {
			return nil, err
		}
		stillAtPath, err := lock(file, lockFlags)
		if stillAtPath {
			return file, nil
		}
		file.Close()
		replaced := err == nil
		interrupted := err == syscall.EINTR
		if replaced || interrupted {
			continue
		}
		if err == syscall.EWOULDBLOCK {
			return nil, ErrInUse
		}
		if openFlags&os.O_CREATE != 0 {
			// Leave no new file behind. If it cannot be locked, no other process is using it.
			os.Remove(path)
		}
		return nil, fmt.Errorf("it cannot be locked: %w", err)
	}
}

// lock locks a file, and reports whether the path that it was opened by still leads to it.
func lock(file *os.File, lockFlags int) (stillAtPath bool, err error) {
	if err := flock(int(file.Fd()), lockFlags); err != nil {
		return false, err
	}
	locked, err := file.Stat()
	if err != nil {
		return false, err
	}
	found, err := os.Stat(file.Name())
	return err == nil && os.SameFile(locked, found), nil
}

// holdDraft opens and locks the draft, unless the claim has it already.
func (f *File) holdDraft(lockFlags int) error {
	if f.claim.draft != nil {
		return nil
	}
	draft, err := openLocked(f.draftPath(), os.O_RDWR|os.O_CREATE|syscall.O_NOFOLLOW, lockFlags)
	if err != nil {
		return f.draftFailure(err)
	}
	f.claim.draft = draft
	return nil
}

// dropDraft removes and unlocks the draft, if the claim has it.
func (f *File) dropDraft() {
	if f.claim.draft == nil {
		return
	}
	os.Remove(f.draftPath())
	f.claim.draft.Close()
	f.claim.draft = nil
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
func (f *File) Replace(data []byte) error {
	if err := f.holdDraft(lockOrWait); err != nil {
		return err
	}
	defer f.dropDraft()
	f.passOnOwnership()
	if err := fill(f.claim.draft, data); err != nil {
		return err
	}
	// The draft's lock keeps other processes from writing between the check and the rename.
	if err := f.checkUnchanged(); err != nil {
		return err
	}
	if err := os.Rename(f.draftPath(), f.path); err != nil {
		return err
	}
	f.claim.current.Close()
	f.claim = claim{current: f.claim.draft} // The draft is now the file, and keeps its lock.
	f.seen = fingerprintOf(data)
	return f.syncDirectory()
}

// passOnOwnership gives the draft the file's owner, group and permissions. It
// ignores errors, since this user may lack the right, and some file systems
// have no owners.
func (f *File) passOnOwnership() {
	old, err := f.stat()
	if err != nil {
		return
	}
	const unchanged = -1
	owner := old.Sys().(*syscall.Stat_t)
	// The group is set apart from the owner, since a user may often change only the group.
	f.claim.draft.Chown(unchanged, int(owner.Gid))
	f.claim.draft.Chmod(old.Mode().Perm())
	f.claim.draft.Chown(int(owner.Uid), unchanged)
}

// syncDirectory makes a rename outlast a power cut, where the directory allows it.
func (f *File) syncDirectory() error {
	dir, err := os.Open(directoryOf(f.path))
	if err != nil {
		return unlessRefused(err)
	}
	defer dir.Close()
	return unlessRefused(syncFile(dir))
}

// unlessRefused returns err, or nil if err only says that the system does not allow the request.
func unlessRefused(err error) error {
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
