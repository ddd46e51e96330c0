// Package coach says what exact scores mean to a player, as values: slips,
// threats, traps and lessons. Package explain puts them into words.
package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/plan"
)

// Horizon is the longest win that a person can be expected to see.
const Horizon = 4

// margin is by how much a win must be delayed, or a loss hastened, for that to be a slip.
const margin = 3

// A Kind is a way of going wrong. Its name is in the JSON and in journals.
type Kind string

// A disc is a slip of the first kind that fits.
const (
	NoSlip      Kind = ""
	MissedWin   Kind = "missed-win"   // a win in 1 was there
	MissedBlock Kind = "missed-block" // the opponent keeps a win in 1 that could have been stopped
	UnderThreat Kind = "under-threat" // the disc gives the opponent a win in 1 on top of it
	AllowedTrap Kind = "allowed-trap" // the opponent wins within the horizon, and need not have so soon
	MissedTrap  Kind = "missed-trap"  // a win within the horizon is lost or much delayed
	Deep        Kind = "deep"         // any other change of outcome
)

// Kinds lists the kinds of slip, the plainest first.
var Kinds = []Kind{MissedWin, MissedBlock, UnderThreat, AllowedTrap, MissedTrap, Deep}

// Visible reports whether a person can be expected to see such a slip.
func (k Kind) Visible() bool { return k != NoSlip && k != Deep }

// Immediate reports whether the slip is about the very next four.
func (k Kind) Immediate() bool { return k == MissedWin || k == MissedBlock || k == UnderThreat }

// MissesChance reports whether the slip is about a win of one's own.
func (k Kind) MissesChance() bool { return k == MissedWin || k == MissedTrap }

// A Move is a disc, judged.
type Move struct {
	Before       grid.Game
	Column       grid.Column
	Kind         Kind
	Best, Played solver.Score // of the best column and of this one, for the side that plays it
}

// Disc returns the disc's number, counting from 1.
func (m *Move) Disc() int { return m.Before.Discs() + 1 }

// Side returns whose disc it is.
func (m *Move) Side() grid.Side { return m.Before.Turn() }

// After returns the game with the disc in it.
func (m *Move) After() *grid.Game { return m.Before.After(m.Column) }

// Hopeless reports whether even the best column lost within the horizon.
func (m *Move) Hopeless() bool { return m.Best <= solver.LossIn(Horizon, m.Before.Discs()) }

// ChangesOutcome reports whether the disc turned a win into less, or a draw into a loss.
func (m *Move) ChangesOutcome() bool { return m.Played.Outcome() != m.Best.Outcome() }

// Judge judges a legal move.
func Judge(s *solver.Solver, game *grid.Game, c grid.Column) Move {
	return Moves(s, game.After(c), game.Discs())[0]
}

// kindOf tells the kind of a disc from its score and the best one.
func kindOf(game *grid.Game, best, played solver.Score) Kind {
	if played == best {
		return NoSlip
	}
	winsIn := func(score solver.Score, n int) bool { return score >= solver.WinIn(n, game.Discs()) }
	losesIn := func(score solver.Score, n int) bool { return score <= solver.LossIn(n, game.Discs()) }
	switch {
	case winsIn(best, 1):
		return MissedWin
	case losesIn(played, 1) && game.CanWin(game.Turn().Other()):
		return MissedBlock
	case losesIn(played, 1):
		return UnderThreat
	case losesIn(played, Horizon) && !losesIn(best, played.Distance(game.Discs())+margin-1):
		return AllowedTrap
	case winsIn(best, Horizon) && !winsIn(played, best.Distance(game.Discs())+margin-1):
		return MissedTrap
	case played.Outcome() != best.Outcome():
		return Deep
	}
	return NoSlip
}

// Moves judges every disc of a game after the first setUp, in the order played.
func Moves(s *solver.Solver, game *grid.Game, setUp int) []Move {
	moves := make([]Move, game.Discs()-setUp)
	next := s.Score(game)
	// Going backwards, each search finds the later ones' work in the table.
	for i := len(moves) - 1; i >= 0; i-- {
		before := game.Until(setUp + i)
		best := s.ScoreWithin(&before, -next, solver.WinIn(1, before.Discs()))
		moves[i] = Move{before, game.Move(setUp + i), kindOf(&before, best, -next), best, -next}
		next = best
	}
	return moves
}

// Slips returns those of the moves that are slips.
func Slips(moves []Move) []Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return m.Kind == NoSlip })
}

// Better returns all the columns that would have been no slip of any kind.
func (m *Move) Better(s *solver.Solver) []grid.Column {
	// They are those that reach some score, and one question each is much
	// less work than their exact scores.
	enough := m.Best
	for worst := solver.LossIn(1, m.Before.Discs()); enough > worst && kindOf(&m.Before, m.Best, enough-1) == NoSlip; {
		enough--
	}
	return s.ColumnsReaching(&m.Before, enough)
}

// An Explanation is a move with what it takes to show what is wrong with it.
type Explanation struct {
	Move
	Better []grid.Column

	// Line is a game played perfectly to its end: from before the disc if that
	// missed a chance, and otherwise from after it.
	Line *grid.Game

	Plan *plan.Plan // as planAfter finds it, if anyone has looked
}

// Explain explains a move.
func Explain(s *solver.Solver, m Move) *Explanation {
	start := m.After()
	if m.Kind.MissesChance() {
		start = &m.Before
	}
	return &Explanation{Move: m, Better: m.Better(s), Line: BestLine(s, start)}
}
