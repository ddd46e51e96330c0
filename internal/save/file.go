package save

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"connect4/internal/console"
	"connect4/internal/save/atomicfile"
)

// A File is claimed by this process, and need not exist yet.
type File struct {
	Path     string
	file     *atomicfile.File
	writing  sync.Mutex
	heldBack []byte // the text of the last Write, if that met atomicfile.ErrHeld
}

// Claim takes a file for this process. It changes nothing.
func Claim(path string) (*File, error) {
	file, err := atomicfile.Claim(path)
	if err != nil {
		return nil, cannotSave(path, err)
	}
	return &File{Path: path, file: file}, nil
}

// Read parses a file with [ParseGame] or [ParseJournal]. It returns nil if the
// file does not exist yet.
func Read[T any](f *File, parse func(io.Reader, Names) (T, error), names Names) (*T, error) {
	contents, err := f.file.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, cannotResume(f.Path, err)
	}
	defer contents.Close()
	parsed, err := parse(contents, names)
	if err != nil {
		return nil, cannotResume(f.Path, err)
	}
	return &parsed, nil
}

// Write replaces the file's contents, unless somebody else has changed them.
func (f *File) Write(text []byte) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.write(text)
}

func (f *File) write(text []byte) error {
	f.heldBack = nil
	err := f.file.Replace(text)
	if errors.Is(err, atomicfile.ErrHeld) {
		f.heldBack = text
	}
	if err != nil {
		return cannotSave(f.Path, err)
	}
	return nil
}

// CatchUp tries the last Write once more, if another program had the file open then.
func (f *File) CatchUp() error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.catchUp()
}

func (f *File) catchUp() error {
	if f.heldBack == nil {
		return nil
	}
	if err := f.write(f.heldBack); err != nil {
		return fmt.Errorf("%w; the latest of this sitting is not kept", err)
	}
	return nil
}

// Freeze waits for a write that is under way, catches up, and blocks all later
// writes for good. It is for a process that is about to die.
func (f *File) Freeze() error {
	f.writing.Lock()
	return f.catchUp()
}

// Close gives up the claim. Closing a nil File does nothing.
func (f *File) Close() {
	if f != nil {
		f.file.Release()
	}
}

func cannotSave(path string, err error) error {
	return fmt.Errorf("cannot save to %s: %w", path, console.Cause(err))
}

func cannotResume(path string, err error) error {
	return fmt.Errorf("cannot resume from %s: %w", path, console.Cause(err))
}
