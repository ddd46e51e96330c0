package reason

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// A Praise is what there is to say of a column that is no visible slip.
type Praise struct {
	*coach.Approval

	// Reason is why the column is better than a deep slip or, if it is one itself, why
	// another is better still. It is nil where the approval's merit says enough.
	Reason *Reason
}

// PraiseFor returns the praise for a move. Tried is a slip that the player has made in its place, or nil.
func PraiseFor(s *solver.Solver, m *coach.Move, tried *coach.Move) *Praise {
	analysis := coach.Analyse(s, &m.Before)
	praise := &Praise{Approval: coach.Approve(m, analysis)}
	if m.Kind == coach.Deep {
		praise.Reason = Against(s, coach.Explain(s, *m))
	} else if slip := rival(s, coach.HintFor(analysis), tried); slip != nil {
		praise.Reason = For(s, m.Column, slip)
	}
	return praise
}

// A Verdict is the answer to "why" for any legal move.
type Verdict struct {
	*coach.Explanation

	// Reason is against the move if that is a slip. Otherwise it is for the move, or nil if no deep slip competes.
	Reason *Reason

	// These are for a move with no Reason. The plan shows what the move leads to, and may be nil.
	Merit coach.Merit
	Plan  *coach.ExplainedPlan
}

// VerdictOn returns what is wrong with a column, or good about it.
func VerdictOn(s *solver.Solver, game *grid.Game, c grid.Column) *Verdict {
	explained := coach.Explain(s, coach.Judge(s, game, c))
	if explained.Kind != coach.NoSlip {
		return &Verdict{Explanation: explained, Reason: Against(s, explained)}
	}
	praise := PraiseFor(s, &explained.Move, nil)
	verdict := &Verdict{Explanation: explained, Reason: praise.Reason, Merit: praise.Merit}
	if verdict.Reason == nil && verdict.Win == nil {
		verdict.Plan = coach.ExplainPlan(coach.PlanAfter(s, &explained.Move))
	}
	return verdict
}
