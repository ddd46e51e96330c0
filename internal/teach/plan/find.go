package plan

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// maxStart is the most columns that a plan names for its first moves.
const maxStart = 3

// A Finder returns a side's plan of some kind that reaches a goal, or nil: [Find], [FindFullPairing] or [Simplest].
type Finder func(s *solver.Solver, game *grid.Game, side grid.Side, goal Goal) *Plan

// Simplest returns the plan to show to a person: a pairing if there is one, and else what [Find] finds.
func Simplest(s *solver.Solver, game *grid.Game, side grid.Side, goal Goal) *Plan {
	canMakeFour := game.Turn() == side && game.CanWin(side) // which is simpler still
	if found := pairings(game, side, goal); found != nil && !canMakeFour {
		return found[0]
	}
	return Find(s, game, side, goal)
}

// For returns a position's plan, or nil if there is no simple one. If perfect
// play has a winner, it is that side's plan to win. Otherwise it is a plan to
// hold the draw, for the side to move or, failing that, for the other side.
func For(s *solver.Solver, game *grid.Game, find Finder) *Plan {
	favourite := s.Outcome(game).Favorite(game.Turn())
	if favourite != grid.Nobody {
		return find(s, game, favourite, Win)
	}
	if plan := find(s, game, game.Turn(), Draw); plan != nil {
		return plan
	}
	return find(s, game, game.Turn().Other(), Draw)
}

// Earliest returns the first plan to win that the winner had in the course of a
// game, or nil. In an unfinished game the winner is the side that perfect play
// favours. The first setUp discs were set up, not played, so the search begins after them.
func Earliest(s *solver.Solver, game *grid.Game, setUp int, find Finder) *Plan {
	winner := s.Outcome(game).Favorite(game.Turn())
	if winner == grid.Nobody {
		return nil
	}
	// A search that fails takes long, so each thread takes the next position until one has found a plan.
	found := make([]*Plan, game.Discs()-setUp+1)
	solver.Spread(s.Threads(), len(found), func(i int) (goOn bool) {
		earlier := game.Until(setUp + i)
		found[i] = find(s, &earlier, winner, Win)
		return found[i] == nil
	})
	return cmp.Or(found...)
}

// Find returns the side's plan that is shortest to say, or nil if there is no
// simple one or the game is over. Either side may be to move. It is never a pairing.
//
// It tries each start with each rule, the shortest pair first, until a pair is
// proved, none is left, or the prover has spent its budget.
func Find(s *solver.Solver, game *grid.Game, side grid.Side, goal Goal) *Plan {
	if game.Over() {
		return nil
	}
	drafts := draftsFrom(s, Plan{Game: *game, Side: side, Goal: goal})
	if len(drafts) == 0 {
		return nil
	}
	prover := prover{side: side, goal: goal, budget: fullBudget}
	for len(drafts) > 0 && prover.budget > 0 {
		shortest := slices.MinFunc(drafts, compareLengths)
		rule := shortest.untried[0]
		if shortest.openingEndsGame {
			// Every draft can reach the goal, so this ending does, and any rule will do.
			return shortest.completedBy(rule)
		}
		shortest.untried = shortest.untried[1:]

		verdict := prover.prove(rule, shortest.afterOpening)
		if verdict == proved {
			return shortest.completedBy(rule)
		}
		if verdict == refuted {
			// One failed game rules out every other rule that allows the same game.
			shortest.untried = slices.DeleteFunc(shortest.untried, prover.allowsFailedGame)
		}
		drafts = slices.DeleteFunc(drafts, (*draft).isExhausted)
	}
	return nil
}

// Plain returns the plan with no start and the same word for every column, if
// that plan is proved to win for the side that has just moved. Otherwise it
// returns nil. The game must not be over.
func Plain(game *grid.Game, word Word) *Plan {
	plan := &Plan{Game: *game, Side: game.Turn().Other(), Goal: Win, Columns: word.Everywhere()}
	prover := prover{side: plan.Side, goal: plan.Goal, budget: fullBudget}
	if prover.prove(uniformRule(word), plan.follow(game)) != proved {
		return nil
	}
	return plan
}

// A draft is a plan that has its start, and still lacks its rule: the word for
// each column. Its opening is the start, with all the moves that are forced around it.
type draft struct {
	plan            Plan
	afterOpening    stage   // where a rule takes over
	openingEndsGame bool    // if so, no rule is ever needed
	untried         []*rule // the shortest to say first
}

// length returns how long the draft is to say, with the next rule to be tried.
func (d *draft) length() int { return perStartColumn*len(d.plan.Start) + d.untried[0].length }

// compareLengths orders drafts from the shortest to say.
func compareLengths(a, b *draft) int { return a.length() - b.length() }

// isExhausted reports whether the draft has no rule left to try.
func (d *draft) isExhausted() bool { return len(d.untried) == 0 }

// completedBy returns the draft's plan, with the words of a rule.
func (d *draft) completedBy(r *rule) *Plan {
	plan := d.plan
	plan.Columns = r.words
	return &plan
}

// draftsFrom returns a draft with the plan's start, and one for each longer start
// that begins the same way. It leaves out every start after which even perfect
// play would miss the goal.
func draftsFrom(s *solver.Solver, plan Plan) []*draft {
	opening := plan.Opening()
	if !canReach(s, &opening, plan.Side, plan.Goal) {
		return nil
	}
	drafts := []*draft{{
		plan:            plan,
		afterOpening:    plan.follow(&opening),
		openingEndsGame: opening.Over(),
		untried:         slices.Clone(simpleRules()),
	}}

	// A start can name a further column only if the opponent has had no choice
	// so far, which is so when the opening stops at the player's own turn.
	playerChoosesNext := !opening.Over() && opening.Turn() == plan.Side
	if !playerChoosesNext || len(plan.Start) == maxStart {
		return drafts
	}
	for _, c := range opening.OpenColumns() {
		longer := plan
		longer.Start = append(slices.Clone(plan.Start), c)
		drafts = append(drafts, draftsFrom(s, longer)...)
	}
	return drafts
}

// canReach reports whether a side reaches a goal under perfect play. It asks the
// solver only on which side of a limit the score lies, which is quicker than asking for the score.
func canReach(s *solver.Solver, game *grid.Game, side grid.Side, goal Goal) bool {
	needed := goal.Score()
	if game.Turn() == side {
		return s.ScoreWithin(game, needed-1, needed) >= needed
	}
	// A score belongs to the side to move, which here is the opponent.
	opponentsLimit := -needed
	return s.ScoreWithin(game, opponentsLimit, opponentsLimit+1) <= opponentsLimit
}
