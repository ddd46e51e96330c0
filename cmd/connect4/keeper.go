package main

import (
	"fmt"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// fileNames returns the names of levels, kinds of slip and chapters that saved games and journals may use.
func fileNames() save.Names {
	names := save.Names{Levels: robot.LevelNames()}
	for _, kind := range coach.Kinds {
		names.Kinds = append(names.Kinds, string(kind))
	}
	for _, chapter := range course.Chapters {
		names.Chapters = append(names.Chapters, chapter.Name)
	}
	return names
}

// openGame claims the file of -save, if that flag was given. If the file holds a
// sitting, openGame resumes it, and returns the lines that say so.
func (d *dialogue) openGame() (resuming []string, err error) {
	if !d.given("save") {
		return nil, nil
	}
	d.file, err = save.Claim(d.savePath)
	if err != nil {
		return nil, err
	}
	d.whereKept = func() string {
		return fmt.Sprintf("the game and the score are kept in %s; the same -save goes on from there", d.savePath)
	}

	saved, err := save.Read(d.file, save.ParseGame, fileNames())
	if err != nil {
		return nil, err
	}
	if saved == nil { // The file does not exist yet.
		return nil, nil
	}
	if d.given("record") {
		return nil, fmt.Errorf("cannot record a sitting resumed from %s: a replay would start afresh", d.savePath)
	}
	d.resume(*saved)
	return resumingLines(d.savePath, d.state), nil
}

// resumingLines says which sitting goes on, and which game if one is in progress.
func resumingLines(path string, state sitting.State) []string {
	from := fmt.Sprintf("Resuming from %s, at level %s with seed %d.", console.Visible(path), state.Level, state.Seed)
	if state.Match == nil {
		return []string{from}
	}
	computer := state.Match.Computer()
	if computer == grid.Nobody {
		return []string{from, fmt.Sprintf("Game %d goes on, between two players.", state.Games)}
	}
	return []string{from, fmt.Sprintf("Game %d goes on: you play %v against the computer.", state.Games, computer.Other())}
}

// keepSitting has a sitting written to the dialogue's file, if it has one, now and after every change.
func (d *dialogue) keepSitting(s *sitting.Sitting) error {
	if d.file == nil {
		return nil
	}
	return s.KeepWith(func(state sitting.State) error {
		if err := d.file.Write(save.FormatGame(state)); err != nil {
			return d.playOnIfHeld(withUnsaved(err, s))
		}
		return nil
	})
}

// withUnsaved adds to a failure to save a sitting what would otherwise be lost.
func withUnsaved(err error, s *sitting.Sitting) error {
	if game := s.Match().Game(); game.Discs() > 0 {
		err = fmt.Errorf("%w; the game's moves are %v", err, game)
	}
	if score := s.Score(); score != (sitting.Score{}) {
		draws := score.Wins(grid.Nobody)
		err = fmt.Errorf("%w; the score is X %d, O %d, draws %d", err, score.Wins(grid.X), score.Wins(grid.O), draws)
	}
	return err
}
