package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// A Move is a disc, judged.
type Move struct {
	Before grid.Game
	Column grid.Column
	Kind   Kind
	Played solver.Score // the score of this column, for the side that plays it
	Best   solver.Score // the score of the best column

	// GivesUpThreat is whether the disc lies right under a threat of its own side's,
	// and so lets the opponent block that.
	GivesUpThreat bool
}

// Disc returns the disc's number, counting from 1.
func (m *Move) Disc() int { return m.Before.Discs() + 1 }

// Side returns whose disc it is.
func (m *Move) Side() grid.Side { return m.Before.Turn() }

// After returns the game with the disc in it.
func (m *Move) After() *grid.Game { return m.Before.After(m.Column) }

// PlayedIn returns the N of "wins in N" or "loses in N" for this column, which must not draw.
func (m *Move) PlayedIn() int { return m.Played.Distance(m.Before.Discs()) }

// BestIn is PlayedIn for the best column.
func (m *Move) BestIn() int { return m.Best.Distance(m.Before.Discs()) }

// Hopeless reports whether even the best column lost within the horizon.
func (m *Move) Hopeless() bool { return m.Best <= solver.LossIn(Horizon, m.Before.Discs()) }

// ChangesOutcome reports whether the disc turned a win into less, or a draw into a loss.
func (m *Move) ChangesOutcome() bool { return m.Played.Outcome() != m.Best.Outcome() }

// Judge judges a legal move.
func Judge(s *solver.Solver, game *grid.Game, c grid.Column) Move {
	return Moves(s, game.After(c), game.Discs())[0]
}

// Moves judges every disc of a game after the first setUp, in the order played.
func Moves(s *solver.Solver, game *grid.Game, setUp int) []Move {
	moves := make([]Move, game.Discs()-setUp)
	scoreAfter := s.Score(game)
	// Going backwards, each search finds the later ones' work in the solver's table.
	for i := len(moves) - 1; i >= 0; i-- {
		before := game.Until(setUp + i)
		column := game.Move(setUp + i)
		played := -scoreAfter // as that score is the opponent's
		best := s.ScoreWithin(&before, played, solver.WinIn(1, before.Discs()))
		moves[i] = Move{
			Before:        before,
			Column:        column,
			Kind:          kindOf(&before, best, played),
			Played:        played,
			Best:          best,
			GivesUpThreat: givesUpThreat(&before, column),
		}
		scoreAfter = best
	}
	return moves
}

// Slips returns those of the moves that are slips.
func Slips(moves []Move) []Move {
	return movesWhere(moves, func(m Move) bool { return m.Kind != NoSlip })
}

// MovesOf returns those of the moves that are a side's, or for Nobody all of them.
func MovesOf(side grid.Side, moves []Move) []Move {
	return movesWhere(moves, func(m Move) bool { return side == grid.Nobody || m.Side() == side })
}

func movesWhere(moves []Move, fits func(Move) bool) []Move {
	var fitting []Move
	for _, m := range moves {
		if fits(m) {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

// lastWhere returns the latest of the moves that fits, or nil.
func lastWhere(moves []Move, fits func(Move) bool) *Move {
	for i := len(moves) - 1; i >= 0; i-- {
		if fits(moves[i]) {
			return &moves[i]
		}
	}
	return nil
}

// Better returns all the columns that would have been no slip of any kind.
func (m *Move) Better(s *solver.Solver) []grid.Column {
	// Find the lowest score that is no slip. Asking which columns reach that is
	// much less work than finding their exact scores.
	worst := solver.LossIn(1, m.Before.Discs())
	enough := m.Best
	for enough > worst && kindOf(&m.Before, m.Best, enough-1) == NoSlip {
		enough--
	}
	return s.ColumnsReaching(&m.Before, enough)
}
