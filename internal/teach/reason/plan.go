package reason

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// byPlan looks for a plan that a better column starts, and else for one that the slip allows.
// Either tells the columns apart, as a plan is proved, and the two columns have different outcomes.
func byPlan(s *solver.Solver, slip *coach.Explanation, better []grid.Column) *Reason {
	started, column := planStartedBy(s, &slip.Move, better)
	r := &Reason{Slip: slip, Step: ByPlan}
	if started != nil {
		r.Column = column
		r.Plan = coach.ExplainPlan(started)
		r.Spoilt = spoiling(slip, r.Plan.Four)
		if r.Spoilt == nil {
			r.Counter = planAllowedBy(s, slip)
		}
	} else {
		r.Column = better[0]
		r.Plan = planAllowedBy(s, slip)
	}
	if r.Plan == nil {
		return nil
	}
	r.restOn(s, chapterOnPlan(r))
	return r
}

// chapterOnPlan returns the chapter that teaches the idea of a reason by a plan, or nil.
func chapterOnPlan(r *Reason) *course.Chapter {
	if r.Slip.GivesUpThreat {
		return course.KeepYourThreat
	}
	return course.ChapterOnPlan(r.Plan.Plan)
}

// planStartedBy returns a plan that keeps what a slip let go, and the better column that starts it. The plan may be nil.
func planStartedBy(s *solver.Solver, slip *coach.Move, better []grid.Column) (*plan.Plan, grid.Column) {
	goal := plan.GoalFor(slip.Best)
	simplest := plan.Simplest(s, &slip.Before, slip.Side(), goal)
	if simplest == nil {
		return nil, 0
	}
	allowed, _ := simplest.Next(&slip.Before)
	for _, c := range better {
		if slices.Contains(allowed, c) {
			return simplest, c
		}
	}
	// The player has found a good column that is not the simplest plan's.
	return plan.Simplest(s, slip.Before.After(better[0]), slip.Side(), goal), better[0]
}

// planAllowedBy returns the opponent's plan after a slip, or nil.
func planAllowedBy(s *solver.Solver, slip *coach.Explanation) *coach.ExplainedPlan {
	goal := plan.GoalFor(-slip.Played)
	return coach.ExplainPlan(plan.Simplest(s, slip.After(), slip.Side().Other(), goal))
}

// spoiling returns best play after a slip, up to the opponent's disc that takes a cell of a four. If none does within reach, it returns nil.
func spoiling(slip *coach.Explanation, four grid.Line) *grid.Game {
	last := min(slip.Disc()+Reach, slip.Line.Discs())
	for discs := slip.Disc() + 1; discs <= last; discs += 2 {
		if replied := slip.Line.Until(discs); four.Contains(replied.LastCell()) {
			return &replied
		}
	}
	return nil
}
