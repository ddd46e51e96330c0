package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/plan"
)

// This file picks the plans that explain a game or a disc.

// WinnersPlan returns the first plan of the side that won, or should, since the
// disc that last changed the outcome. An earlier one that it let slip is not why it won.
func WinnersPlan(s *solver.Solver, game *grid.Game, moves []Move) *plan.Plan {
	since := max(game.Discs()-max(len(moves), 1), 0) // before the last disc, even if that was set up
	for _, m := range moves {
		if m.ChangesOutcome() {
			since = m.Disc()
		}
	}
	return plan.Earliest(s, game, since)
}

// planAfter returns the plan that makes a disc good or bad, or nil: its own
// side's if it is no slip, the opponent's if it loses, and else the one that it drops.
func planAfter(s *solver.Solver, m *Move) *plan.Plan {
	switch {
	case m.Played != 0:
		return plan.Find(s, m.After(), m.Played.Outcome().Favorite(m.Side()), plan.Win)
	case m.Best > 0:
		return plan.Find(s, &m.Before, m.Side(), plan.Win)
	}
	return plan.Find(s, m.After(), m.Side(), plan.Draw)
}

// PlanToFollow returns a plan for the side to move, to win if it can and else to hold the draw, or nil.
func PlanToFollow(s *solver.Solver, game *grid.Game) *plan.Plan {
	if s.Outcome(game) == solver.Win {
		return plan.Find(s, game, game.Turn(), plan.Win)
	}
	return plan.Find(s, game, game.Turn(), plan.Draw)
}

// findPlan gives a lesson that no visible slip leads the plan that explains it, if there is one.
func (l *Lesson) findPlan(s *solver.Solver) {
	switch favorite := s.Outcome(&l.Game).Favorite(l.Game.Turn()); {
	case l.Lead != nil && l.Lead.Kind.Visible():
	case favorite != grid.Nobody && favorite != l.Side:
		// A win that can be seen coming is better told as the trap that it is.
		if p := WinnersPlan(s, &l.Game, l.Moves); p != nil && s.Score(&p.Game).Distance(p.Game.Discs()) > Horizon {
			l.Plan = p
		}
	case l.Lead != nil && l.Lead.GivenUp() == nil:
		l.Lead.Plan = planAfter(s, &l.Lead.Move)
	}
}

// ExplainColumn explains any legal move, with a plan where its end is too far to see.
func ExplainColumn(s *solver.Solver, game *grid.Game, c grid.Column) *Explanation {
	e := Explain(s, Judge(s, game, c))
	if !e.Kind.Visible() && (e.Played == 0 || e.Played.Distance(game.Discs()) > Horizon) {
		e.Plan = planAfter(s, &e.Move)
	}
	return e
}
