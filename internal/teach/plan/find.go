package plan

import (
	"slices"
	"sync"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

const (
	maxStart = 3
	budget   = 60_000 // positions, for all the plans of one position
)

// For returns a position's plan: the favourite's win, or in a drawn position a
// way to hold it, the side to move's first. It is nil if there is no simple one.
func For(s *solver.Solver, game *grid.Game) *Plan {
	if side := s.Outcome(game).Favorite(game.Turn()); side != grid.Nobody {
		return Find(s, game, side, Win)
	}
	if p := Find(s, game, game.Turn(), Draw); p != nil {
		return p
	}
	return Find(s, game, game.Turn().Other(), Draw)
}

// Earliest returns the winner's first plan to win, from setUp discs on, or nil.
// In an unfinished game it is the favourite's.
func Earliest(s *solver.Solver, game *grid.Game, setUp int) *Plan {
	side := s.Outcome(game).Favorite(game.Turn())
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
	drafts := draftsFrom(s, Plan{Game: *game, Side: side, Goal: goal})
	if game.Over() || drafts == nil {
		return nil
	}
	w := proof{goal: goal, budget: budget}
	for len(drafts) > 0 && w.budget > 0 {
		d := slices.MinFunc(drafts, func(a, b *draft) int { return a.length() - b.length() })
		holds, decided := w.holds(d)
		if holds {
			d.Columns = d.rules[0].words
			return &d.Plan
		}
		if d.rules = d.rules[1:]; decided {
			d.rules = slices.DeleteFunc(d.rules, w.refutes)
		}
		drafts = slices.DeleteFunc(drafts, func(d *draft) bool { return len(d.rules) == 0 })
	}
	return nil
}

// A draft is a plan that still lacks its words.
type draft struct {
	Plan
	opening grid.Game
	stage   stage   // after the opening
	rules   []*rule // those still to try, the shortest first
}

func (d *draft) length() int { return perStart*len(d.Start) + d.rules[0].length }

// draftsFrom returns a plan's draft, and those with longer starts that the opponent
// cannot turn aside from. It leaves out all that even perfect play would not save.
func draftsFrom(s *solver.Solver, p Plan) []*draft {
	game, need := p.Opening(), p.Goal.Score()
	if game.Turn() == p.Side && s.ScoreWithin(&game, need-1, need) < need ||
		game.Turn() != p.Side && s.ScoreWithin(&game, -need, 1-need) > -need {
		return nil
	}
	drafts := []*draft{{p, game, p.follow(&game), slices.Clone(rules())}}
	if len(p.Start) < maxStart && game.Turn() == p.Side && !game.Over() {
		for _, c := range game.OpenColumns() {
			drafts = append(drafts, draftsFrom(s, Plan{p.Game, p.Side, p.Goal, append(slices.Clip(p.Start), c), p.Columns})...)
		}
	}
	return drafts
}

// Plain returns the plan that says one word of every column, if that wins for
// the side that has just moved. Otherwise it returns nil. The game must not be over.
func Plain(game *grid.Game, word Word) *Plan {
	p, w := Plan{*game, game.Turn().Other(), Win, nil, word.Everywhere()}, proof{goal: Win, budget: budget}
	if holds, _ := w.holds(&draft{p, *game, p.follow(game), variants(rule{words: p.Columns}, 0, 0)}); !holds {
		return nil
	}
	return &p
}

// A rule is a word for each column, and how long it takes to say them.
type rule struct {
	words  [grid.Columns]Word
	wishes wishes
	length int
}

// What each part adds to the length of a plan.
const (
	perStart     = 4
	perException = 3
	perWord      = 2 // for each word that the exceptions bring in
)

// plainestFirst starts with Spare, which said of every column asks nothing.
var plainestFirst = []Word{Spare, Answer, Avoid}

// rules are those in which at most two columns differ from the rest, the shortest first.
var rules = sync.OnceValue(func() (all []*rule) {
	for length, w := range plainestFirst {
		all = append(all, variants(rule{words: w.Everywhere(), length: length}, 0, 2)...)
	}
	slices.SortStableFunc(all, func(a, b *rule) int { return a.length - b.length })
	return all
})

// variants returns a rule, and those with up to so many more exceptions from a column on.
func variants(r rule, from, exceptions int) []*rule {
	r.wishes = wishesOf(r.words)
	all := []*rule{&r}
	for c := from; c < grid.Columns && exceptions > 0; c++ {
		for _, word := range plainestFirst {
			next := r
			next.words[c], next.length = word, r.length+perException
			if !slices.Contains(r.words[:], word) {
				next.length += perWord
			}
			if word != r.words[c] {
				all = append(all, variants(next, c+1, exceptions-1)...)
			}
		}
	}
	return all
}
