package main

import (
	"fmt"
	"io"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// fileNames returns the names that saved games and journals may use.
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

// keepIn has every change of a sitting written to a file. If that fails, the
// error holds what would otherwise be lost.
func keepIn(file *save.File, s *sitting.Sitting) error {
	return s.KeepWith(func(state sitting.State) error {
		err := file.Write(save.FormatGame(state))
		if game := s.Match().Game(); err != nil && game.Discs() > 0 {
			err = fmt.Errorf("%w; the game's moves are %v", err, game)
		}
		if score := state.Score; err != nil && score != (sitting.Score{}) {
			err = fmt.Errorf("%w; the score is X %d, O %d, draws %d", err, score.Wins(grid.X), score.Wins(grid.O), score.Wins(grid.Nobody))
		}
		return err
	})
}

// reassuring runs a dialogue that is kept in a file, which may be nil. If
// Ctrl-D or a signal stops it, a terminal is given a note on where it is kept.
func reassuring(std console.Streams, con *console.Console, file *save.File, note func() string, dialogue func() error) error {
	if file == nil {
		return dialogue()
	}
	tell := func(before string) {
		if std.ErrIsTerminal {
			fmt.Fprintf(std.Err, "%sconnect4: %s\n", before, console.Visible(note()))
		}
	}
	defer console.OnStop(func() {
		file.Freeze()
		tell("\n")
	})()
	err := dialogue()
	if err == errInputEnded { // first the bad news, then the good
		io.WriteString(std.Err, console.Complaint(err))
		tell("")
		return errReported
	}
	if err == nil && con.Ended() {
		tell("")
	}
	return err
}
