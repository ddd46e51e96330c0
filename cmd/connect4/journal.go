package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"

	"connect4/internal/console"
	"connect4/internal/save"
	"connect4/internal/save/atomicfile"
	"connect4/internal/sitting"
)

// A journalKeeper keeps the journal of learn in a file: that of -save or, at a
// terminal, the default one. Nobody asked for the default file, so trouble with
// writing it must not stop the game.
type journalKeeper struct {
	*dialogue
	isUnannounced bool        // the journal is new, and the player has yet to be told its place
	skipWrite     bool        // the file already holds the journal that keep will get first
	isBehind      atomic.Bool // the last write failed; a signal's clean-up also reads this
}

// open claims the journal's file, and returns the journal there or a new one.
// The journal and the dialogue then have the same level and seed.
func (k *journalKeeper) open() (*save.Journal, error) {
	k.whereKept = k.whereabouts
	if err := k.claim(); err != nil {
		return nil, err
	}
	journal, err := k.read()
	if err != nil {
		return nil, err
	}

	switch {
	case journal == nil:
		journal = new(save.Journal)
		k.isUnannounced = true
		if k.seedIsLeftToChance() {
			k.state.Seed = randomSeed()
		}
	case k.given("record"):
		return nil, fmt.Errorf("cannot record with the journal in %s: a replay would start from an empty one", k.savePath)
	default:
		k.resume(sitting.State{Level: journal.Level, Seed: journal.Seed})
		k.skipWrite = !k.given("level") && !k.given("seed")
	}
	journal.Level = k.state.Level
	journal.Seed = k.state.Seed
	return journal, nil
}

// claim sets the dialogue's file, unless the journal is not to be kept or cannot be.
func (k *journalKeeper) claim() (err error) {
	if k.given("save") {
		k.file, err = save.Claim(k.savePath)
		return err
	}
	if k.given("record") {
		k.std.Remark("a recording starts from an empty journal, and leaves your own as it is")
		return nil
	}
	if !k.std.InIsTerminal { // A replay keeps nothing unasked.
		return nil
	}
	k.file, err = claimDefaultJournal()
	if errors.Is(err, atomicfile.ErrInUse) {
		return err
	}
	if err != nil {
		k.std.Remark("%v. You can play on, but nothing will be kept; -save FILE names another place", err)
	}
	return nil
}

func claimDefaultJournal() (*save.File, error) {
	dir, err := makeConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is no place for a journal: %w", err)
	}
	return save.Claim(filepath.Join(dir, "journal.txt"))
}

// makeConfigDir returns the program's own directory, which only the user may open.
func makeConfigDir() (string, error) {
	parent, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(parent, "connect4")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", fmt.Errorf("cannot make %s: %w", dir, console.Cause(err))
	}
	return dir, nil
}

// read returns the journal that was kept, or nil if there is none.
func (k *journalKeeper) read() (*save.Journal, error) {
	if k.file == nil {
		return nil, nil
	}
	return save.Read(k.file, save.ParseJournal, fileNames())
}

// keep writes the journal. The tutor calls it at the start and after every
// change, and stops if it returns an error.
func (k *journalKeeper) keep(journal *save.Journal) error {
	if k.file == nil {
		return nil
	}
	if k.skipWrite { // Writing a long journal again would delay the start.
		k.skipWrite = false
		return nil
	}
	err := k.playOnIfHeld(k.file.Write(journal.Format()))
	wasBehind := k.isBehind.Swap(err != nil)
	if !k.usesDefaultFile() || errors.Is(err, atomicfile.ErrChanged) {
		return err
	}

	if err != nil && !wasBehind {
		k.con.Flush() // An error sticks, for the next prompt to report.
		k.std.Remark("%v. You can play on, but nothing will be kept while that lasts", err)
	}
	if err == nil && k.isUnannounced {
		k.isUnannounced = false
		k.std.Remark("your games and progress are kept in %s", k.file.Path)
	}
	return nil
}

func (k *journalKeeper) usesDefaultFile() bool { return k.savePath == "" }

// whereabouts is the note for a player who stops without quitting.
func (k *journalKeeper) whereabouts() string {
	if k.isBehind.Load() {
		return "the journal could not be written, so the latest of this sitting is not kept"
	}
	if k.usesDefaultFile() {
		return "everything is kept; connect4 learn goes on from here"
	}
	return fmt.Sprintf("everything is kept in %s; the same -save goes on from there", k.savePath)
}
