package progress

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/save"
)

// A Spar is a game against perfect in which each disc that let the result go was taken back.
type Spar struct {
	Record *save.Game // nil while the spar is in progress

	// Refused has an item for each position with a take-back, in the order in which they came up.
	Refused []Refusal
}

// A Refusal is a position of a spar, and the columns that were taken back there.
type Refusal struct {
	Position grid.Game
	Columns  []grid.Column
}

// TakeBacks returns the spar's score: in how many positions a disc was taken back.
func (s *Spar) TakeBacks() int { return len(s.Refused) }

// FirstTakeBack returns the number of the disc that was first taken back. There must be one.
func (s *Spar) FirstTakeBack() int { return s.Refused[0].Position.Discs() + 1 }

// RefusedIn returns the columns taken back in a position, and which take-back that is, from 1. For none it returns 0.
func (s *Spar) RefusedIn(position *grid.Game) (columns []grid.Column, number int) {
	for i, refusal := range s.Refused {
		if refusal.Position.Grid() == position.Grid() {
			return refusal.Columns, i + 1
		}
	}
	return nil, 0
}

// IsClean reports whether the spar was won with no take-back and no help.
func (s *Spar) IsClean() bool {
	return isWon(s.Record) && s.TakeBacks() == 0 && !s.Record.Match.Aided()
}

// IsWhole reports whether the spar was played from the empty grid to a win.
func (s *Spar) IsWhole() bool { return isWon(s.Record) && s.Record.Match.SetUp() == 0 }

// Spars are all of a player's spars.
type Spars struct {
	Ended   []*Spar // finished or left, the oldest first
	Current Spar    // the one in progress, if there is one
}

// takeBack adds a take-back to the current spar, and reports whether it is the first in its position.
func (ss *Spars) takeBack(t save.TakeBack) (isFirst bool) {
	position := t.Position()
	_, number := ss.Current.RefusedIn(&position)
	isFirst = number == 0
	if isFirst {
		ss.Current.Refused = append(ss.Current.Refused, Refusal{Position: position})
		number = len(ss.Current.Refused)
	}
	refusal := &ss.Current.Refused[number-1]
	refusal.Columns = append(refusal.Columns, t.Game.LastCell().Column)
	return isFirst
}

// end closes the current spar.
func (ss *Spars) end(record *save.Game) *Spar {
	ended := &Spar{Record: record, Refused: ss.Current.Refused}
	ss.Ended = append(ss.Ended, ended)
	ss.Current = Spar{}
	return ended
}

// Latest returns the spar that ended last. There must be one.
func (ss *Spars) Latest() *Spar { return ss.Ended[len(ss.Ended)-1] }

// Finished returns how many spars were played to their end.
func (ss *Spars) Finished() int {
	finished := 0
	for _, s := range ss.Ended {
		if s.Record.Match.Over() {
			finished++
		}
	}
	return finished
}

// Whole returns the spars that were played from the empty grid to a win, the oldest first.
func (ss *Spars) Whole() []*Spar {
	return slices.DeleteFunc(slices.Clone(ss.Ended), func(s *Spar) bool { return !s.IsWhole() })
}

// Best returns the first of the whole spars without help that went best, or nil.
func (ss *Spars) Best() *Spar {
	unaided := slices.DeleteFunc(ss.Whole(), func(s *Spar) bool { return s.Record.Match.Aided() })
	if len(unaided) == 0 {
		return nil
	}
	return slices.MinFunc(unaided, compareSpars)
}

// compareSpars puts fewer take-backs first, and of equally many those that began later.
func compareSpars(a, b *Spar) int {
	if a.TakeBacks() != b.TakeBacks() || a.TakeBacks() == 0 {
		return lowerFirst(a.TakeBacks(), b.TakeBacks())
	}
	return higherFirst(a.FirstTakeBack(), b.FirstTakeBack())
}

// endingsWon returns how many discs each ending started with that was won with no take-back and no help.
func (ss *Spars) endingsWon() (starts []int) {
	for _, s := range ss.Ended {
		if s.Record.Level == save.EndingSpar && s.IsClean() {
			starts = append(starts, s.Record.Match.SetUp())
		}
	}
	return starts
}

// EndingsWon returns how many endings were won in that way.
func (ss *Spars) EndingsWon() int { return len(ss.endingsWon()) }

// EarliestEnding returns the fewest discs that one of those started with, or false if there is none.
func (ss *Spars) EarliestEnding() (discs int, found bool) {
	starts := ss.endingsWon()
	if starts == nil {
		return 0, false
	}
	return slices.Min(starts), true
}
