package reason

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// A Hint is help with a position. Unless a four or a trap is near, it has a Reason, or else a Plan, if there is any.
type Hint struct {
	*coach.Hint

	Reason *Reason              // why the column is better than a deep slip, or nil
	Plan   *coach.ExplainedPlan // the player's, where there is no deep slip to warn of, or nil
	Column grid.Column          // the one to play

	Refused []grid.Column // those that the player knows to be wrong, besides the Reason's slip
}

// Shortlist returns about half of the columns that are left to try, with the hint's among
// them. It is nil if that would give the column away. The hint must have a Reason.
func (h *Hint) Shortlist() []grid.Column {
	isRuledOut := func(c grid.Column) bool { return c == h.Reason.Slip.Column || slices.Contains(h.Refused, c) }
	left := slices.DeleteFunc(h.Game.OpenColumns(), isRuledOut)
	half := (len(left) + 1) / 2
	switch {
	case half == 1:
		return nil
	case slices.Contains(left[:half], h.Column):
		return left[:half]
	}
	return left[len(left)-half:]
}

// PlainHint returns help that keeps to what can be seen, and to the column with the best score.
func PlainHint(a *coach.Analysis) *Hint { return &Hint{Hint: coach.HintFor(a), Column: a.Column()} }

// HintFor returns help with an analysed position. Tried is a slip that the player has made there, or nil.
func HintFor(s *solver.Solver, a *coach.Analysis, tried *coach.Move) *Hint {
	hint := PlainHint(a)
	if slip := rival(s, hint.Hint, tried); slip != nil {
		hint.Reason = Against(s, slip)
		hint.Column = hint.Reason.Column
		return hint
	}
	if tried != nil || hint.IsPressing() {
		return hint
	}
	if toFollow := coach.PlanToFollow(s, a); toFollow != nil {
		allowed, _ := toFollow.Next(a.Game)
		hint.Plan = coach.ExplainPlan(toFollow)
		hint.Column = allowed[0]
	}
	return hint
}

// rival returns the deep slip that a good column is to be compared with, or nil if what can be seen
// says enough. That is the slip that the player has tried or, with none, the one that tempts most.
func rival(s *solver.Solver, position *coach.Hint, tried *coach.Move) *coach.Explanation {
	if tried != nil && tried.Kind == coach.Deep {
		return coach.Explain(s, *tried)
	}
	deepSlips := position.ColumnsOfKind(coach.Deep)
	if tried != nil || position.IsPressing() || deepSlips == nil {
		return nil
	}
	tempting := course.Likeliest(position.Game, deepSlips)
	return coach.Explain(s, coach.Judge(s, position.Game, tempting))
}
