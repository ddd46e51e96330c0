package main

import (
	"errors"
	"fmt"
	"io/fs"

	"connect4/internal/atomicfile"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
)

// A saveFile is -save.
type saveFile struct {
	path    string
	file    *atomicfile.File
	resumed bool
}

// openSaveFile claims the file, and reads it into state if it exists. It changes nothing.
func openSaveFile(path string, state *sitting.State) (*saveFile, error) {
	f := &saveFile{path: path}
	var err error
	if f.file, err = atomicfile.Claim(path); err != nil {
		return nil, f.cannotSave(err)
	}
	if err = f.load(state); err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.close()
		return nil, fmt.Errorf("cannot resume from %s: %w", path, console.Cause(err))
	}
	f.resumed = err == nil
	return f, nil
}

func (f *saveFile) load(state *sitting.State) error {
	contents, err := f.file.Open()
	if err != nil {
		return err
	}
	defer contents.Close()
	*state, err = save.Parse(contents, robot.LevelNames())
	return err
}

// resuming says what a sitting goes on from.
func (f *saveFile) resuming(state sitting.State) []string {
	if !f.resumed {
		return nil
	}
	lines := []string{fmt.Sprintf("Resuming from %s, at level %s with seed %d.", console.Visible(f.path), state.Level, state.Seed)}
	switch match := state.Match; {
	case match == nil:
		return lines
	case match.Computer() == grid.Nobody:
		return append(lines, fmt.Sprintf("Game %d goes on, between two players.", state.Games))
	default:
		return append(lines, fmt.Sprintf("Game %d goes on: you play %v against the computer.", state.Games, match.Computer().Other()))
	}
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
