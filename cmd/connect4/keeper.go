package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/save/atomicfile"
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

// openGame claims the file of -save, if there is one. If that holds a sitting,
// it resumes it, and returns the lines that say so.
func (d *dialogue) openGame() (resuming []string, err error) {
	if !d.given("save") {
		return nil, nil
	}
	if d.file, err = save.Claim(d.savePath); err != nil {
		return nil, err
	}
	d.parting = func() string {
		return fmt.Sprintf("the game and the score are kept in %s; the same -save goes on from there", d.savePath)
	}
	saved, err := save.Read(d.file, save.ParseGame, fileNames())
	if saved == nil {
		return nil, err
	} else if d.given("record") {
		return nil, fmt.Errorf("cannot record a sitting resumed from %s: a replay would start afresh", d.savePath)
	}
	d.resume(*saved)
	resuming = []string{fmt.Sprintf("Resuming from %s, at level %s with seed %d.", console.Visible(d.savePath), d.state.Level, d.state.Seed)}
	if match := saved.Match; match != nil && match.Computer() == grid.Nobody {
		resuming = append(resuming, fmt.Sprintf("Game %d goes on, between two players.", saved.Games))
	} else if match != nil {
		resuming = append(resuming, fmt.Sprintf("Game %d goes on: you play %v against the computer.", saved.Games, match.Computer().Other()))
	}
	return resuming, nil
}

// keepGame writes a sitting to the file. If that fails, the error holds what
// would otherwise be lost.
func (d *dialogue) keepGame(s *sitting.Sitting) error {
	err := d.file.Write(save.FormatGame(s.State()))
	if game := s.Match().Game(); err != nil && game.Discs() > 0 {
		err = fmt.Errorf("%w; the game's moves are %v", err, game)
	}
	if score := s.Score(); err != nil && score != (sitting.Score{}) {
		err = fmt.Errorf("%w; the score is X %d, O %d, draws %d", err, score.Wins(grid.X), score.Wins(grid.O), score.Wins(grid.Nobody))
	}
	return err
}

// A journalKeeper keeps the journal of learn in the dialogue's file, if that has
// one. Without -save nobody asked for it, so trouble with it must not stop the game.
type journalKeeper struct {
	*dialogue
	isNew    bool
	upToDate bool        // whether the file holds what the dialogue starts from
	behind   atomic.Bool // whether the last write failed
}

// open claims the journal's place, and returns the journal there or a new one.
func (k *journalKeeper) open() (journal *save.Journal, err error) {
	switch {
	case k.given("save"):
		k.file, err = save.Claim(k.savePath)
	case k.given("record"):
		k.std.Remark("a recording starts from an empty journal, and leaves your own as it is")
	case k.std.InIsTerminal:
		if k.file, err = claimDefaultJournal(); err != nil && !errors.Is(err, atomicfile.ErrInUse) {
			k.std.Remark("%v. You can play on, but nothing will be kept; -save FILE names another place", err)
			err = nil
		}
	}
	if k.file != nil {
		journal, err = save.Read(k.file, save.ParseJournal, fileNames())
	}
	switch {
	case journal == nil:
		journal, k.isNew = new(save.Journal), true
		k.chooseSeed()
	case k.given("record"):
		err = fmt.Errorf("cannot record with the journal in %s: a replay would start from an empty one", k.savePath)
	default:
		k.upToDate = !k.given("level") && !k.given("seed")
		k.resume(sitting.State{Level: journal.Level, Seed: journal.Seed})
	}
	journal.Level, journal.Seed, k.parting = k.state.Level, k.state.Seed, k.whereabouts
	return journal, err
}

func claimDefaultJournal() (*save.File, error) {
	dir, err := os.UserConfigDir()
	if err == nil {
		dir = filepath.Join(dir, "connect4")
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("there is no place for a journal: %w", err)
	}
	return save.Claim(filepath.Join(dir, "journal.txt"))
}

func (k *journalKeeper) keep(journal *save.Journal) error {
	if k.file == nil || k.upToDate { // writing a long journal again would delay the start
		k.upToDate = false
		return nil
	}
	err := k.file.Write(journal.Format())
	switch wasBehind := k.behind.Swap(err != nil); {
	case k.savePath != "" || errors.Is(err, atomicfile.ErrChanged):
		return err
	case err != nil && !wasBehind:
		k.con.Flush() // an error sticks, for the next prompt to report
		k.std.Remark("%v. You can play on, but nothing will be kept while that lasts", err)
	case err == nil && k.isNew:
		k.isNew = false
		k.std.Remark("your games and progress are kept in %s", k.file.Path)
	}
	return nil
}

func (k *journalKeeper) whereabouts() string {
	switch {
	case k.behind.Load():
		return "the journal could not be written, so the latest of this sitting is not kept"
	case k.savePath == "":
		return "everything is kept; connect4 learn goes on from here"
	}
	return fmt.Sprintf("everything is kept in %s; the same -save goes on from there", k.savePath)
}
