package gridtest

import "connect4/internal/grid"

// WinsWithin reports whether the side to move can force four within n of its
// own discs. It is plain minimax on the rules alone, to check the solver by.
// Each further disc takes about ten times as long.
func WinsWithin(game grid.Game, n int) bool {
	g := game.Grid()
	return !game.Over() && n > 0 && forcesFour(&g, game.Turn(), n)
}

func forcesFour(g *grid.Grid, attacker grid.Side, n int) bool {
	if winsAtOnce(g, attacker) {
		return true
	}
	for c := grid.Column(0); n > 1 && c < grid.Columns; c++ {
		if disc, ok := g.Drop(c, attacker); ok {
			lost := everyReplyLoses(g, attacker.Other(), n-1)
			g.Lift(disc)
			if lost {
				return true
			}
		}
	}
	return false
}

func everyReplyLoses(g *grid.Grid, defender grid.Side, n int) bool {
	if winsAtOnce(g, defender) {
		return false
	}
	replied := false // a full grid is a draw
	for c := range grid.Column(grid.Columns) {
		if disc, ok := g.Drop(c, defender); ok {
			lost := forcesFour(g, defender.Other(), n)
			g.Lift(disc)
			if !lost {
				return false
			}
			replied = true
		}
	}
	return replied
}

// winsAtOnce does without Grid.WinningColumns, so that it can check those who use that.
func winsAtOnce(g *grid.Grid, side grid.Side) bool {
	for c := range grid.Column(grid.Columns) {
		if g.WinsAt(c, side) {
			return true
		}
	}
	return false
}
