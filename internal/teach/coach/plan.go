package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/plan"
)

// This file picks the plans that explain a game or a disc.

// WinnersPlan returns the first plan of the side that won, or should, since the
// disc that last changed the outcome. An earlier one that it let slip is not why it won.
// The moves are the game's, after any discs that were set up. The plan may be nil.
func WinnersPlan(s *solver.Solver, game *grid.Game, moves []Move) *plan.Plan {
	return plan.Earliest(s, game, decidedAfter(game, moves), plan.Simplest)
}

// decidedAfter returns after how many discs a game's outcome changed no more. The moves are as for WinnersPlan.
func decidedAfter(game *grid.Game, moves []Move) int {
	if last := lastWhere(moves, func(m Move) bool { return m.ChangesOutcome() }); last != nil {
		return last.Disc()
	}
	setUp := game.Discs() - len(moves)
	beforeLastDisc := max(game.Discs()-1, 0)
	return min(setUp, beforeLastDisc) // so that a won game has a plan even if all of it was set up
}

// reportedPlan returns the winner's earliest pairing or plan, which are the two that programs get. Of
// those it takes the earlier, or else the pairing. It is nil unless the winner kept the win from there on.
// A later plan would do as well for a person, but a lesson is to show none that its JSON lacks.
func reportedPlan(s *solver.Solver, game *grid.Game, moves []Move) *plan.Plan {
	setUp := game.Discs() - len(moves)
	var kept []*plan.Plan
	for _, find := range []plan.Finder{plan.FindFullPairing, plan.Find} {
		earliest := plan.Earliest(s, game, setUp, find)
		if earliest != nil && earliest.Game.Discs() >= decidedAfter(game, moves) {
			kept = append(kept, earliest)
		}
	}
	if kept == nil {
		return nil
	}
	return slices.MinFunc(kept, func(a, b *plan.Plan) int { return a.Game.Discs() - b.Game.Discs() })
}

// PlanAfter returns the plan that shows what a disc leads to, or nil.
func PlanAfter(s *solver.Solver, m *Move) *plan.Plan {
	if m.Played < 0 {
		return plan.Simplest(s, m.After(), m.Side().Other(), plan.Win)
	}
	return plan.Simplest(s, m.After(), m.Side(), plan.GoalFor(m.Played))
}

// PlanToFollow returns a plan for the side to move, to win if it can and else to hold the
// draw, or nil. A win in 1 or 2 gets none, as the column says all that there is to say.
func PlanToFollow(s *solver.Solver, a *Analysis) *plan.Plan {
	const obviousWin = 2
	if a.Best > 0 && a.BestIn() <= obviousWin {
		return nil
	}
	return plan.Simplest(s, a.Game, a.Game.Turn(), plan.GoalFor(a.Best))
}
