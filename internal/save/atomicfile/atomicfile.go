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
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

var (
	// ErrInUse means that another process has claimed the file.
	ErrInUse = errors.New("another copy of the program is using it")
	// ErrChanged means that Replace would have overwritten somebody else's work.
	ErrChanged = errors.New("it is no longer the file that this copy of the program last wrote, so it is left as it is")
)

// A File is a claimed path. The file itself need not exist yet.
type File struct {
	name  string // as it was claimed
	path  string // what that stood for
	claim claim
	seen  *fingerprint // nil until the file exists
}

// A fingerprint tells contents apart, where times of modification are too coarse to.
type fingerprint struct {
	size     int64
	checksum uint32
}

// Claim takes a path for this process, without changing what is there.
func Claim(path string) (*File, error) {
	f := &File{name: path, path: followLinks(path)}
	if info, err := os.Stat(f.path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	err := f.take()
	if err != nil {
		return nil, err
	}
	if f.seen, err = f.fingerprint(); err != nil {
		f.Release()
		return nil, err
	}
	return f, nil
}

// fingerprint reads the claimed file. It returns nil if there is none.
func (f *File) fingerprint() (*fingerprint, error) {
	contents, err := f.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer contents.Close()
	checksum := crc32.NewIEEE()
	size, err := io.Copy(checksum, contents)
	return &fingerprint{size, checksum.Sum32()}, err
}

func fingerprintOf(data []byte) *fingerprint {
	return &fingerprint{int64(len(data)), crc32.ChecksumIEEE(data)}
}

// checkUnchanged returns ErrChanged if there is a file, and not the one last seen.
func (f *File) checkUnchanged() error {
	for _, path := range []string{f.name, f.path} { // an editor may have replaced a link by a file
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if claimed, err := f.stat(); f.seen == nil || err != nil || !os.SameFile(claimed, info) {
			return ErrChanged
		}
	}
	now, err := f.fingerprint()
	if err == nil && now != nil && (f.seen == nil || *now != *f.seen) {
		return ErrChanged
	}
	return err
}

// beside returns the name of a hidden file next to f.
func (f *File) beside(suffix string) string {
	dir, name := filepath.Split(f.path)
	return dir + "." + name + ".connect4-" + suffix
}

// draftPath is where new contents are written first. What a killed process leaves there, the next overwrites.
func (f *File) draftPath() string { return f.beside("draft") }

// draftFailure names what lies in the draft's way, since a listing hides it.
func (f *File) draftFailure(err error) error {
	var pathErr *fs.PathError
	if _, statErr := os.Lstat(f.draftPath()); statErr == nil && errors.As(err, &pathErr) {
		return fmt.Errorf("%s is in the way: %w", f.draftPath(), pathErr.Err)
	}
	return err
}

// fill makes data the draft's contents, on the disk.
func fill(draft *os.File, data []byte) error {
	cutErr := draft.Truncate(0)
	_, err := draft.Write(data)
	return cmp.Or(cutErr, err, draft.Sync())
}
