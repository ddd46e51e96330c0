package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// An Explanation is a move with all that it takes to show what is wrong with it, or good about it.
type Explanation struct {
	Move
	Better []grid.Column // the columns that would have been no slip

	// Line is a game played perfectly to its end: from before the disc if that
	// missed a chance, and otherwise from after it.
	Line *grid.Game
	Win  *Win // the line's, for either side, if that is within the horizon; a visible slip always has one

	Pattern Pattern // what a slip overlooked

}

// Explain explains a move.
func Explain(s *solver.Solver, m Move) *Explanation {
	start := m.After()
	if m.Kind.MissesChance() {
		start = &m.Before
	}
	e := &Explanation{
		Move:   m,
		Better: m.Better(s),
		Line:   BestLine(s, start),
	}
	e.Win = winInSight(&m, e.Line)
	e.Pattern = patternOfSlip(e)
	return e
}

// winInSight returns the win in a move's line of perfect play, or nil if there is none
// within the horizon. The mover's own win counts from before the move, and the opponent's from after it.
func winInSight(m *Move, line *grid.Game) *Win {
	var win *Win
	switch line.Winner() {
	case grid.Nobody:
		return nil
	case m.Side():
		win = winAlong(&m.Before, line)
	default:
		win = winAlong(m.After(), line)
	}
	if win.In > Horizon {
		return nil
	}
	if m.Kind == MissedBlock {
		// The disc may have opened another four too, but the one to show is the one that was missed.
		win.Four = playableThreat(&m.Before, win.Winner())
	}
	return win
}
