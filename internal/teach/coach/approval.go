package coach

import "connect4/internal/grid"

// An Approval is what is good about a right answer to an exercise.
type Approval struct {
	Move
	Merit Merit

	// Sooner is a column that wins sooner than this one does, or nil.
	Sooner *grid.Column
}

// Approve finds what is good about a move. The analysis is of the position before it.
func Approve(m *Move, analysis *Analysis) *Approval {
	approval := &Approval{Move: *m, Merit: MeritOf(m, analysis)}
	if 0 < m.Played && m.Played < m.Best {
		best := analysis.Column()
		approval.Sooner = &best
	}
	return approval
}
