package robot

import (
	"slices"

	"connect4/internal/grid"
)

// Classic chooses a win, else a block, else the middle-most safe
// column, else the middle-most with room. The grid must not be full, and is
// left as it was found.
func Classic(g *grid.Grid, me grid.Side) grid.Column {
	if win, ok := winningColumn(g, me); ok {
		return win
	}
	if block, ok := winningColumn(g, me.Other()); ok {
		return block
	}
	for _, c := range grid.MiddleFirst {
		if isSafe(g, c, me) {
			return c
		}
	}
	return fallback(g)
}

// winningColumn returns the middle-most column in which side makes four at once.
func winningColumn(g *grid.Grid, side grid.Side) (grid.Column, bool) {
	wins := g.WinningColumns(side)
	for _, c := range grid.MiddleFirst {
		if slices.Contains(wins, c) {
			return c, true
		}
	}
	return 0, false
}

// isSafe reports whether I can drop in c without the opponent winning next.
func isSafe(g *grid.Grid, c grid.Column, me grid.Side) bool {
	disc, ok := g.Drop(c, me)
	if !ok {
		return false
	}
	_, loses := winningColumn(g, me.Other())
	g.Lift(disc)
	return !loses
}

// fallback is the choice when no column is safe.
func fallback(g *grid.Grid) grid.Column {
	for _, c := range grid.MiddleFirst {
		if g.HasRoom(c) {
			return c
		}
	}
	panic("robot: asked to move on a full grid")
}
