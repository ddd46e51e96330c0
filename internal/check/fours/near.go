package fours

import (
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// Near returns the directions in which a faulty program may take a side's disc in a
// cell for a win: it makes three in a row, four with gaps, or four round an edge.
func Near(g *grid.Grid, side grid.Side, cell grid.Cell) topic.Set {
	isOwn := ownedBy(g, side)
	var ways topic.Set
	for _, d := range Directions {
		makesThree := d.runThrough(cell, isOwn).Length() == Length-1
		if makesThree || d.makesFourWithGaps(cell, isOwn) || d.makesFourRoundAnEdge(cell, isOwn) {
			ways = ways.With(d.Topic)
		}
	}
	return ways
}

// NearLastDisc is [Near] for a game's last disc, if there is one.
func NearLastDisc(game *grid.Game) topic.Set {
	if game.Discs() == 0 {
		return topic.None
	}
	g := game.Grid()
	last := game.LastCell()
	return Near(&g, g.At(last), last)
}

func (d Direction) makesFourWithGaps(cell grid.Cell, isOwn func(grid.Cell) bool) bool {
	onLine := 0
	for steps := -grid.Columns; steps < grid.Columns; steps++ {
		if steps == 0 || isOwn(d.Walk(cell, steps)) {
			onLine++
		}
	}
	return onLine >= Length
}

func (d Direction) makesFourRoundAnEdge(cell grid.Cell, isOwn func(grid.Cell) bool) bool {
	for _, wrap := range Wraps {
		isOwnWrapped := func(c grid.Cell) bool { return isOwn(wrap.Of(c)) }
		if d.runThrough(cell, isOwnWrapped).Length() >= Length {
			return true
		}
	}
	return false
}

// A Wrap is where an index past an edge leads in a faulty program: to the opposite
// edge, and so many rows or columns further on. A grid in one flat array does the latter.
type Wrap int

// Wraps has all that a program is suspected of.
var Wraps = []Wrap{-1, 0, 1}

// Of returns the cell that such a program reads in place of a given one.
func (w Wrap) Of(c grid.Cell) grid.Cell {
	pastSide := overshoot(int(c.Column), grid.Columns)
	c.Column -= grid.Column(pastSide * grid.Columns)
	c.Row += pastSide * int(w)

	pastEnd := overshoot(c.Row, grid.Rows)
	c.Row -= pastEnd * grid.Rows
	c.Column += grid.Column(pastEnd * int(w))
	return c
}

// overshoot returns -1 for an index that is too small, 1 for one that is too large, and otherwise 0.
func overshoot(index, size int) int {
	switch {
	case index < 0:
		return -1
	case index >= size:
		return 1
	}
	return 0
}
