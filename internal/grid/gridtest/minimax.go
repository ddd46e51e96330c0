package gridtest

import "connect4/internal/grid"

// WinsWithin reports whether the side to move can force four within n of its
// own discs. It is plain minimax on the rules alone, to check the solver by.
// Each further disc takes about ten times as long.
func WinsWithin(game grid.Game, n int) bool {
	return !game.Over() && n > 0 && forcesFour(game.Grid(), game.Turn(), n)
}

func forcesFour(g grid.Grid, attacker grid.Side, n int) bool {
	wins := winsAtOnce(&g, attacker)
	for c := grid.Column(0); !wins && n > 1 && c < grid.Columns; c++ {
		next := g
		_, hasRoom := next.Drop(c, attacker)
		wins = hasRoom && everyReplyLoses(next, attacker.Other(), n-1)
	}
	return wins
}

func everyReplyLoses(g grid.Grid, defender grid.Side, n int) bool {
	holds, replied := winsAtOnce(&g, defender), false
	for c := grid.Column(0); !holds && c < grid.Columns; c++ {
		next := g
		if _, hasRoom := next.Drop(c, defender); hasRoom {
			holds, replied = !forcesFour(next, defender.Other(), n), true
		}
	}
	return replied && !holds // a full grid is a draw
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
