package plan

import (
	"slices"

	"connect4/internal/grid"
)

// A reader follows a plan slowly, from the words of its steps and the rules of
// the game. It shares no code with the package.
type reader struct {
	plan  *Plan
	visit func(game *grid.Game, allowed []grid.Column, step Step) // if not nil, on each of the player's turns
	known map[situation]bool
}

// A situation is all that the rest of a game depends on, with the opponent to move.
type situation struct {
	grid      grid.Grid
	startLeft int
}

func (r *reader) holds() bool {
	r.known = map[situation]bool{}
	return r.holdsFrom(&r.plan.Game, r.plan.Start)
}

func (r *reader) holdsFrom(game *grid.Game, start []grid.Column) bool {
	if game.Over() {
		return game.Winner() == r.plan.Side || game.Winner() == grid.Nobody && r.plan.Goal == Draw
	}
	columns, step := game.OpenColumns(), Step(0)
	if game.Turn() == r.plan.Side {
		if columns, step = r.allowed(game, start); r.visit != nil {
			r.visit(game, columns, step)
		}
	} else if here := (situation{game.Grid(), len(start)}); r.known[here] {
		return true
	} else {
		r.known[here] = true // or else the whole walk ends
	}
	if step == Begin {
		start = start[1:]
	}
	for _, c := range columns {
		if !game.HasRoom(c) || !r.holdsFrom(game.After(c), start) {
			return false
		}
	}
	return true
}

func (r *reader) allowed(game *grid.Game, start []grid.Column) ([]grid.Column, Step) {
	me, words := r.plan.Side, r.plan.Columns
	if fours := game.WinningColumns(me); fours != nil {
		return fours, Finish
	}
	columns := game.OpenColumns()
	if traps := where(columns, func(c grid.Column) bool {
		next := game.After(c)
		threats := next.WinningColumns(me)
		return (len(threats) > 1 || len(threats) == 1 && isUnderThreat(next, threats[0], me)) && !next.CanWin(me.Other())
	}); traps != nil {
		return traps, Finish
	}
	if blocks := game.WinningColumns(me.Other()); blocks != nil {
		return blocks, Block
	}
	if len(start) > 0 {
		return start[:1], Begin
	}
	for _, side := range []grid.Side{me.Other(), me} {
		if rest := where(columns, func(c grid.Column) bool { return !isUnderThreat(game, c, side) }); rest != nil {
			columns = rest
		}
	}
	if game.Discs() > r.plan.Game.Discs() {
		if last := game.LastCell().Column; words[last] == Answer && slices.Contains(columns, last) {
			return []grid.Column{last}, OnTop
		}
	}
	if spare := where(columns, func(c grid.Column) bool { return words[c] == Spare }); spare != nil {
		return spare, Wait
	}
	if others := where(columns, func(c grid.Column) bool { return words[c] != Avoid }); others != nil {
		return others, NotAvoided
	}
	return columns, Any
}

func isUnderThreat(game *grid.Game, c grid.Column, side grid.Side) bool {
	g := game.Grid()
	g.Drop(c, side.Other())
	return g.WinsAt(c, side)
}

func where(columns []grid.Column, passes func(grid.Column) bool) (passed []grid.Column) {
	for _, c := range columns {
		if passes(c) {
			passed = append(passed, c)
		}
	}
	return passed
}
