// Package progress works out from a journal's entries how a learner is doing
// and what should come next. Time is counted in games and puzzles, never by a clock.
package progress

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
)

// Progress is a journal, summed up. Make one with [Of].
type Progress struct {
	Games    []*save.Game // oldest first, and without the spars
	Spars    Spars
	Mistakes Mistakes
	Puzzles  Puzzles
	Course   Course
	Passed   map[string]bool // has the name of each chapter that is passed

	// Triumphs are the games and spars in which the player beat perfect all alone, the oldest first.
	Triumphs []*save.Game
}

// Of sums up the entries of a journal.
func Of(entries []save.Entry) *Progress {
	p := &Progress{
		Mistakes: Mistakes{byMoves: map[string]*Mistake{}},
		Puzzles:  Puzzles{seen: map[int]bool{}},
		Course:   Course{},
		Passed:   map[string]bool{},
	}
	for _, entry := range entries {
		p.Add(entry)
	}
	return p
}

// Add takes in one more entry of the journal. A puzzle, or a game or spar that was
// played here to its end, also moves on the time by which mistakes fall due.
func (p *Progress) Add(entry save.Entry) {
	switch entry := entry.(type) {
	case *save.Game:
		if save.IsSpar(entry.Level) {
			p.addSpar(entry)
		} else {
			p.addGame(entry)
		}
	case save.TakeBack:
		if isFirst := p.Spars.takeBack(entry); isFirst {
			p.Mistakes.noteTakenBack(entry)
		}
	case save.Exercise:
		p.Mistakes.answer(entry)
	case save.Puzzle:
		p.Mistakes.tick()
		p.Puzzles.answer(entry)
	case save.Drill:
		results := append(p.Course[entry.Chapter], entry.Right)
		p.Course[entry.Chapter] = results
		if rightOfLatest(results) >= EnoughDrills {
			p.Passed[entry.Chapter] = true
		}
	}
}

func (p *Progress) addGame(record *save.Game) {
	if record.Level != save.Imported {
		p.Mistakes.tick()
	}
	p.Games = append(p.Games, record)
	gameNumber := len(p.Games)
	p.Mistakes.collect(record, gameNumber)
	if beatsPerfect(record) {
		p.Triumphs = append(p.Triumphs, record)
	}
}

func (p *Progress) addSpar(record *save.Game) {
	if record.Match.Over() {
		p.Mistakes.tick()
	}
	if spar := p.Spars.end(record); spar.IsClean() && beatsPerfect(record) {
		p.Triumphs = append(p.Triumphs, record)
	}
}

// IsTriumph reports whether a game or a spar is one of the Triumphs.
func (p *Progress) IsTriumph(record *save.Game) bool { return slices.Contains(p.Triumphs, record) }

// beatsPerfect reports whether a game or a spar is a win over perfect, from the empty grid and with no help.
func beatsPerfect(record *save.Game) bool {
	isAgainstPerfect := record.Level == robot.Perfect || save.IsSpar(record.Level)
	return isAgainstPerfect && isWon(record) && record.Match.SetUp() == 0 && !record.Match.Aided()
}

// isWon reports whether the player won a game or a spar.
func isWon(record *save.Game) bool {
	winner := record.Match.Game().Winner()
	return winner != grid.Nobody && winner != record.Match.Computer()
}
