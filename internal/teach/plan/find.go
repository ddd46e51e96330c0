package plan

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

const (
	maxStart = 3
	budget   = 100_000 // positions, for all the plans of one position
)

// For returns a position's plan: the favourite's win, or in a drawn position a
// way to hold it, the side to move's first. It is nil if there is no simple one.
func For(s *solver.Solver, game *grid.Game) *Plan {
	if side := favourite(s, game); side != grid.Nobody {
		return Find(s, game, side, Win)
	}
	if p := Find(s, game, game.Turn(), Draw); p != nil {
		return p
	}
	return Find(s, game, game.Turn().Other(), Draw)
}

func favourite(s *solver.Solver, game *grid.Game) grid.Side {
	return [...]grid.Side{game.Turn().Other(), grid.Nobody, game.Turn()}[s.Outcome(game)-solver.Loss]
}

// Earliest returns the winner's first plan to win, from setUp discs on, or nil.
// In an unfinished game it is the favourite's.
func Earliest(s *solver.Solver, game *grid.Game, setUp int) *Plan {
	side := favourite(s, game)
	for discs := setUp; discs <= game.Discs() && side != grid.Nobody; discs++ {
		earlier := game.Until(discs)
		if p := Find(s, &earlier, side, Win); p != nil {
			return p
		}
	}
	return nil
}

// Find returns the side's plan that is shortest to say, or nil if there is no
// simple one or the game is over. Either side may be to move.
func Find(s *solver.Solver, game *grid.Game, side grid.Side, goal Goal) *Plan {
	root := opening{Plan: Plan{*game, side, goal, nil, rules()[0].words}, now: *game, position: positionOf(game, side)}
	if game.Over() || !root.isSound(s) {
		return nil
	}
	if root.ownTurn() && game.CanWin(side) {
		return &root.Plan
	}
	openings := root.longer(s)
	w := proof{goal: goal, budget: budget, proved: new([1 << tableBits]fact)}
	for len(openings) > 0 && w.budget > 0 {
		o := slices.MinFunc(openings, func(a, b *opening) int { return a.length() - b.length() })
		if w.holds(o.rules[0], o) {
			o.Columns = o.rules[0].words
			return &o.Plan
		}
		o.rules = slices.DeleteFunc(o.rules, w.refutes)
		openings = slices.DeleteFunc(openings, func(o *opening) bool { return len(o.rules) == 0 })
	}
	return nil
}

// An opening is a plan that still lacks its words, with its start played.
type opening struct {
	Plan
	position
	now   grid.Game
	rules []*rule // those not yet refuted, the shortest first
}

func (o *opening) ownTurn() bool { return o.now.Turn() == o.Side }

// length is that of the shortest plan that the opening may still give.
func (o *opening) length() int { return perStart*len(o.Start) + o.rules[0].length }

// isSound reports whether perfect play reaches the goal.
func (o *opening) isSound(s *solver.Solver) bool {
	need := map[Goal]solver.Score{Win: 1, Draw: 0}[o.Goal]
	if o.ownTurn() {
		return s.ScoreWithin(&o.now, need-1, need) == need
	}
	return s.ScoreWithin(&o.now, -need, 1-need) == -need
}

func (o opening) after(c grid.Column) opening {
	if o.ownTurn() {
		o.position = o.play(o.landing(c))
	} else {
		o.position = o.reply(o.landing(c))
	}
	o.now.MustPlay(c)
	return o
}

// settled returns the opening after the moves that either side is forced to make.
func (o opening) settled() opening {
	for {
		forced := o.replies()
		if o.ownTurn() {
			forced = o.blocks()
		}
		if forced == 0 || forced&(forced-1) != 0 || o.ownTurn() && o.traps() != 0 {
			return o
		}
		o = o.after(columnOf(forced))
	}
}

// longer returns the opening, and the sound ones that go on from it by force.
func (o opening) longer(s *solver.Solver) []*opening {
	o = o.settled()
	o.rules = slices.Clone(rules())
	all := []*opening{&o}
	if len(o.Start) < maxStart && o.ownTurn() && o.traps() == 0 {
		for _, c := range o.now.OpenColumns() {
			if next := o.after(c); next.isSound(s) {
				next.Start = append(slices.Clip(o.Start), c)
				all = append(all, next.longer(s)...)
			}
		}
	}
	return all
}
