// Package progress works out from a journal's entries how a learner is doing
// and what should come next. Time is counted in games and puzzles, never by a clock.
package progress

import "connect4/internal/save"

// Progress is a journal, summed up. Make one with [Of].
type Progress struct {
	Games    []*save.Game // oldest first
	Mistakes Mistakes
	Puzzles  Puzzles
	Course   Course
	Passed   map[string]bool // has the name of each chapter that is passed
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

// Add takes in one more entry of the journal. A puzzle, or a game that was played
// here rather than imported, also moves on the time by which mistakes fall due.
func (p *Progress) Add(entry save.Entry) {
	switch entry := entry.(type) {
	case *save.Game:
		if entry.Level != save.Imported {
			p.Mistakes.tick()
		}
		p.Games = append(p.Games, entry)
		gameNumber := len(p.Games)
		p.Mistakes.collect(entry, gameNumber)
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
