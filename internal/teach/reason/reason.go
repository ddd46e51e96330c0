// Package reason says why one column is better than another, as a value. A take-back, a hint,
// why, a lesson's "Better:" and the praise for a right answer all tell the same [Reason].
//
// A reason is the first [Step] of a ladder that fits. Each step holds of one of the two columns
// and not of the other, since what is true of both explains nothing. plan.go, threat.go and
// rule.go have a step each. hint.go, praise.go and lesson.go pick the columns to compare.
package reason

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// A Step is a kind of reason.
type Step uint8

// The steps of the ladder, the most convincing first.
const (
	Seen       Step = iota + 1 // a four or a trap that a person can see
	ByPlan                     // a plan that the better column starts, or that the worse one allows
	ByThreat                   // the threat that decides the game
	ByRule                     // a rule of the course
	ToRemember                 // nothing short
)

// A Reason is why a column is better than a slip.
type Reason struct {
	Slip   *coach.Explanation // the worse column, with all the better ones
	Column grid.Column        // the better one that the reason is about
	Step   Step

	Plan   *coach.ExplainedPlan // for ByPlan
	Threat *DecidingThreat      // for ByThreat

	// If the Plan is the player's, one of these may show how the opponent gets past it after the slip.
	// Spoilt is best play up to the disc that takes a cell of the plan's four, if that is within reach.
	Spoilt  *grid.Game
	Counter *coach.ExplainedPlan // the opponent's own plan

	// Chapter has the rule to remember, which is the one that the reason rests on. It may be nil.
	// Unless the slip can be Seen, the Contrast shows how that rule tells the columns apart.
	Chapter  *course.Chapter
	Contrast *course.Contrast
}

// Against returns why a slip is worse than the columns that are none.
func Against(s *solver.Solver, slip *coach.Explanation) *Reason {
	return climb(s, slip, bestFirst(s, slip))
}

// For returns why one column that is no slip is better than a slip.
func For(s *solver.Solver, better grid.Column, slip *coach.Explanation) *Reason {
	return climb(s, slip, []grid.Column{better})
}

// IsAboutSlip reports whether the reason lies in what the worse column does, rather than the better.
func (r *Reason) IsAboutSlip() bool {
	switch r.Step {
	case ByPlan:
		return r.Plan.Side != r.Slip.Side()
	case ByThreat:
		return r.Threat.Fate == GivenAway || r.Threat.Fate == Allowed
	case ByRule:
		return r.Contrast.Broken.Replied != nil
	}
	return false
}

// climb returns the first reason that fits one of some better columns.
func climb(s *solver.Solver, slip *coach.Explanation, better []grid.Column) *Reason {
	if slip.Kind.Visible() {
		return &Reason{Slip: slip, Column: better[0], Step: Seen, Chapter: course.ChapterOnSlip(slip)}
	}
	for _, step := range []func(*solver.Solver, *coach.Explanation, []grid.Column) *Reason{byPlan, byThreat, byRule} {
		if r := step(s, slip, better); r != nil {
			return r
		}
	}
	return &Reason{Slip: slip, Column: better[0], Step: ToRemember}
}

// bestFirst returns the columns that are better than a slip, with the one that starts the best line first.
func bestFirst(s *solver.Solver, slip *coach.Explanation) []grid.Column {
	best := coach.BestColumn(s, &slip.Before)
	others := slices.DeleteFunc(slices.Clone(slip.Better), func(c grid.Column) bool { return c == best })
	return append([]grid.Column{best}, others...)
}

// restOn makes a chapter's rule the one to remember, provided that it too tells the
// columns apart. Otherwise, and for nil, the reason is left with no rule to remember.
func (r *Reason) restOn(s *solver.Solver, ch *course.Chapter) {
	r.Chapter = nil
	r.Contrast = nil
	if ch == nil {
		return
	}
	if contrast := ch.Contrast(s, r.Column, &r.Slip.Move); contrast != nil {
		r.Chapter = ch
		r.Contrast = contrast
	}
}
