// Package atomicfile gives one process at a time a file that it replaces whole.
//
// New contents are written to a draft, which is then renamed. On Unix the file
// therefore has its old contents or its new ones, whenever the process or the
// machine stops. On Windows the draft is whole before the rename too, but
// os.Rename is not promised to be atomic there.
//
// The claim is held by the operating system, so it ends with the process and
// leaves no lock behind. It cannot keep editors away, so Replace first checks
// that the file is still the one that this process last saw.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

var (
	// ErrInUse means that another process has claimed the file.
	ErrInUse = errors.New("another copy of the program is using it")
	// ErrHeld means that Windows lets no one else at the file just now. A later try may succeed.
	ErrHeld = errors.New("another program has it open, perhaps a virus scanner or a synced folder")
	// ErrChanged means that Replace would have overwritten somebody else's work.
	ErrChanged = errors.New("it is no longer the file that this copy of the program last wrote, so it is left as it is")
)

// A File is a claimed path. The file itself need not exist yet.
type File struct {
	name  string       // the path as it was claimed
	path  string       // the one path to which all its other names lead
	claim claim        // each operating system has its own kind
	seen  *fingerprint // of the contents that this process found or last wrote; nil until the file exists
}

// Claim takes a path for this process, without changing what is there.
func Claim(path string) (*File, error) {
	f := &File{name: path, path: resolve(path)}
	if err := checkRegular(f.path); err != nil {
		return nil, err
	}
	if err := f.take(); err != nil {
		return nil, err
	}
	seen, err := f.readFingerprint()
	if err != nil {
		f.Release()
		return nil, err
	}
	f.seen = seen
	return f, nil
}

// checkRegular returns an error unless there is a regular file at path, or nothing at all.
func checkRegular(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	return nil
}

// beside returns the name of a hidden file next to f.
func (f *File) beside(suffix string) string {
	dir, name := filepath.Split(f.path)
	return dir + "." + name + ".connect4-" + suffix
}

// draftPath is where new contents are written first. If a killed process leaves
// a draft there, the next process overwrites it.
func (f *File) draftPath() string { return f.beside("draft") }

// draftFailure explains an error from opening the draft. If something lies at the
// draft's path, the error names it, since a listing of the directory would hide it.
func (f *File) draftFailure(err error) error {
	var pathErr *fs.PathError
	if !errors.As(err, &pathErr) {
		return err
	}
	if _, statErr := os.Lstat(f.draftPath()); statErr != nil {
		return err
	}
	return fmt.Errorf("%s is in the way: %w", f.draftPath(), pathErr.Err)
}

// fill makes data the draft's contents, and waits until they are on the disk.
func fill(draft *os.File, data []byte) error {
	if err := draft.Truncate(0); err != nil {
		return err
	}
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.Sync()
}
