package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/plan"
)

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
