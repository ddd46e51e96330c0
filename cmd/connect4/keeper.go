package main

import (
	"errors"
	"fmt"
	"io/fs"

	"connect4/internal/atomicfile"
	"connect4/internal/console"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
)

// A saveFile is -save.
type saveFile struct {
	path string
	file *atomicfile.File
}

// openSaveFile claims the file, and reads it if it exists. It changes nothing.
func openSaveFile(path string) (f *saveFile, saved *sitting.State, err error) {
	f = &saveFile{path: path}
	if f.file, err = atomicfile.Claim(path); err != nil {
		return nil, nil, f.cannotSave(err)
	}
	if saved, err = f.load(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.close()
		return nil, nil, fmt.Errorf("cannot resume from %s: %w", path, console.Cause(err))
	}
	return f, saved, nil
}

func (f *saveFile) load() (*sitting.State, error) {
	contents, err := f.file.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	state, err := save.Parse(contents, robot.LevelNames())
	return &state, err
}

func (f *saveFile) keep(state sitting.State) error {
	if err := f.file.Replace(save.Format(state)); err != nil {
		return f.cannotSave(err)
	}
	return nil
}

func (f *saveFile) cannotSave(err error) error {
	return fmt.Errorf("cannot save to %s: %w", f.path, console.Cause(err))
}

func (f *saveFile) close() { f.file.Release() }
