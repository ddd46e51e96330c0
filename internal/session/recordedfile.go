package session

import (
	"fmt"
	"os"

	"connect4/internal/console"
)

// A recordedFile holds a body that only grows, and then an ending that is replaced.
//
// A change takes two steps, so that several files can change together: write
// puts it in the file, and then either commit accepts it or restore takes it back.
type recordedFile struct {
	path     string
	optional bool     // whether the file exists only while it has an ending
	file     *os.File // nil if the file does not exist, or has been closed

	// This is what the file held at the last commit.
	size   int64 // of the body
	ending string

	// This is the change that is due.
	added      []byte // to the body
	nextEnding string
}

// add notes text for the next write to add to the body.
func (f *recordedFile) add(text string) { f.added = append(f.added, text...) }

// write puts the added text and the next ending in place of the old ending.
func (f *recordedFile) write() error {
	if f.optional && f.nextEnding == "" {
		return f.remove()
	}
	upToDate := f.file != nil && len(f.added) == 0 && f.nextEnding == f.ending
	if upToDate {
		return nil
	}
	if f.file == nil {
		if err := f.create(); err != nil {
			return err
		}
	}
	tail := append(f.added, f.nextEnding...)
	if _, err := f.file.WriteAt(tail, f.size); err != nil {
		return f.describe(err)
	}
	if len(tail) >= len(f.ending) {
		return nil
	}
	// Cut off what is left of the old ending.
	return f.describe(f.file.Truncate(f.size + int64(len(tail))))
}

// commit accepts what write has done.
func (f *recordedFile) commit() {
	f.size += int64(len(f.added))
	f.added = f.added[:0]
	f.ending = f.nextEnding
}

// restore takes back what write has done. It needs no space that the file did
// not have, so it works on a full disk.
func (f *recordedFile) restore() error {
	if f.optional && f.ending == "" {
		return f.remove()
	}
	if err := f.file.Truncate(f.size + int64(len(f.ending))); err != nil {
		return err
	}
	_, err := f.file.WriteAt([]byte(f.ending), f.size)
	return err
}

// create makes the file. It fails if another file has the path.
func (f *recordedFile) create() error {
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return f.describe(err)
	}
	f.file = file
	return nil
}

// remove deletes the file if create has made it. Anybody else's file stays.
func (f *recordedFile) remove() error {
	if f.file == nil {
		return nil
	}
	f.close()
	return f.describe(os.Remove(f.path))
}

func (f *recordedFile) close() error {
	if f.file == nil {
		return nil
	}
	err := f.file.Close()
	f.file = nil
	return f.describe(err)
}

// describe words an error for the player. It returns nil for nil.
func (f *recordedFile) describe(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot record: %s: %w", f.path, console.Cause(err))
}
