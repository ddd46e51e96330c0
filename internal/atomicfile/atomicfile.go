// Package atomicfile gives one process at a time a file that it replaces whole.
//
// Whenever the process or the machine stops, the file has either its old
// contents or its new ones. The claim is held by the operating system, so it
// ends with the process and leaves no lock behind.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrInUse means that another process has claimed the file.
var ErrInUse = errors.New("another copy of the program is using it")

// A File is a claimed path. The file itself need not exist yet.
type File struct {
	path  string
	claim claim
}

// Claim takes a path for this process, without changing what is there.
func Claim(path string) (*File, error) {
	f := &File{path: followLinks(path)}
	if info, err := os.Stat(f.path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err := f.take(); err != nil {
		return nil, err
	}
	return f, nil
}

// followLinks returns the file that path stands for, whether or not that exists,
// so that a symbolic link stays one. A loop is left for Stat to report.
func followLinks(path string) string {
	for range 40 {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path) // not Join, which would resolve ".." across links
			target = dir + target
		}
		path = target
	}
	return path
}

// Open opens the current contents for reading.
func (f *File) Open() (*os.File, error) { return os.Open(f.path) }

// beside returns the name of a hidden file next to f.
func (f *File) beside(suffix string) string {
	dir, name := filepath.Split(f.path)
	return dir + "." + name + ".connect4-" + suffix
}

// draftPath is where new contents are written first. What a killed process leaves there, the next overwrites.
func (f *File) draftPath() string { return f.beside("draft") }

// fill makes data the draft's contents, on the disk, with the permissions of the file that it will replace.
func (f *File) fill(draft *os.File, data []byte) error {
	if old, err := os.Stat(f.path); err == nil {
		draft.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	if err := draft.Truncate(0); err != nil {
		return err
	}
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.Sync()
}
