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
)

// A keeper makes the sitting outlast the process.
type keeper interface {
	greet(con *console.Console, sitting *save.Sitting)
	keep(sitting *save.Sitting) error
}

// noKeeper is the specified game, which keeps nothing.
type noKeeper struct{}

func (noKeeper) greet(*console.Console, *save.Sitting) {}
func (noKeeper) keep(*save.Sitting) error              { return nil }

// A saveFile is -save.
type saveFile struct {
	path    string
	file    *atomicfile.File
	resumed bool
}

// openSaveFile claims the file, and reads it into sitting if it exists. It changes nothing.
func openSaveFile(path string, sitting *save.Sitting) (*saveFile, error) {
	f := &saveFile{path: path}
	var err error
	if f.file, err = atomicfile.Claim(path); err != nil {
		return nil, f.cannotSave(err)
	}
	if err = f.load(sitting); err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.close()
		return nil, fmt.Errorf("cannot resume from %s: %w", path, console.Cause(err))
	}
	f.resumed = err == nil
	return f, nil
}

func (f *saveFile) load(sitting *save.Sitting) error {
	contents, err := f.file.Open()
	if err != nil {
		return err
	}
	defer contents.Close()
	*sitting, err = save.Parse(contents, robot.LevelNames())
	return err
}

func (f *saveFile) greet(con *console.Console, sitting *save.Sitting) {
	if !f.resumed {
		return
	}
	con.Say(fmt.Sprintf("Resuming from %s, at level %s with seed %d.", console.Visible(f.path), sitting.Level, sitting.Seed))
	switch match := sitting.Match; {
	case match == nil:
	case match.Computer == grid.Nobody:
		con.Say(fmt.Sprintf("Game %d goes on, between two players.", sitting.Games))
	default:
		con.Say(fmt.Sprintf("Game %d goes on: you play %v against the computer.", sitting.Games, match.Computer.Other()))
	}
}

func (f *saveFile) keep(sitting *save.Sitting) error {
	if err := f.file.Replace(sitting.Format()); err != nil {
		return f.cannotSave(err)
	}
	return nil
}

func (f *saveFile) cannotSave(err error) error {
	return fmt.Errorf("cannot save to %s: %w", f.path, console.Cause(err))
}

func (f *saveFile) close() { f.file.Release() }
