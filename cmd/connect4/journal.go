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
)

// A journalPlace is where learn keeps its journal, if anywhere.
type journalPlace struct {
	std       console.Streams
	file      *save.File // nil for nowhere
	isDefault bool       // nobody asked for it, so trouble with it must not stop the game
	isNew     bool
	upToDate  bool        // whether the file holds what a dialogue starts from
	behind    atomic.Bool // whether the last write failed
}

// openJournal claims the journal's place, and reads the journal if there is one.
func openJournal(o *sittingOptions, std console.Streams) (p *journalPlace, journal *save.Journal, err error) {
	p = &journalPlace{std: std}
	switch {
	case o.line.given("save"):
		p.file, err = save.Claim(o.savePath)
	case o.line.given("record"):
		p.std.Remark("a recording starts from an empty journal, and leaves your own as it is")
	case std.InIsTerminal:
		p.isDefault = true
		if p.file, err = claimDefaultJournal(); err != nil && !errors.Is(err, atomicfile.ErrInUse) {
			p.std.Remark("%v. You can play on, but nothing will be kept; -save FILE names another place", err)
			err = nil
		}
	}
	if p.file == nil {
		return p, nil, err
	}
	if journal, err = save.Read(p.file, save.ParseJournal, fileNames()); journal != nil && o.line.given("record") {
		err = fmt.Errorf("cannot record with the journal in %s: a replay would start from an empty one", o.savePath)
	}
	p.isNew, p.upToDate = journal == nil, journal != nil && !o.line.given("level") && !o.line.given("seed")
	if err != nil {
		p.file.Close()
	}
	return p, journal, err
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

// keeper returns what writes the journal during a dialogue.
func (p *journalPlace) keeper(con *console.Console) func(*save.Journal) error {
	return func(journal *save.Journal) error {
		if p.file == nil || p.upToDate { // writing a long journal again would delay the start
			p.upToDate = false
			return nil
		}
		err := p.file.Write(journal.Format())
		wasBehind := p.behind.Swap(err != nil)
		switch {
		case !p.isDefault || errors.Is(err, atomicfile.ErrChanged):
			return err
		case err != nil && !wasBehind:
			con.Flush() // an error sticks, for the next prompt to report
			p.std.Remark("%v. You can play on, but nothing will be kept while that lasts", err)
		case err == nil && p.isNew:
			p.isNew = false
			p.std.Remark("your games and progress are kept in %s", p.file.Path)
		}
		return nil
	}
}

// parting is the note for a player who stops without quitting.
func (p *journalPlace) parting() string {
	switch {
	case p.behind.Load():
		return "the journal could not be written, so the latest of this sitting is not kept"
	case p.isDefault:
		return "everything is kept; connect4 learn goes on from here"
	}
	return fmt.Sprintf("everything is kept in %s; the same -save goes on from there", p.file.Path)
}
