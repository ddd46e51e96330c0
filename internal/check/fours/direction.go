// Package fours tells what a disc makes in each direction, and what it may seem
// to make to a faulty program.
package fours

import (
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// Length is that of the shortest run that wins.
const Length = len(grid.Four{})

// A Direction is a way in which a line may run.
type Direction struct {
	Step  grid.Cell // from one cell of the line to the next
	Topic topic.Topic
}

// Directions has all four.
var Directions = []Direction{
	{Step: grid.Cell{Column: 1, Row: 0}, Topic: topic.Across},
	{Step: grid.Cell{Column: 0, Row: 1}, Topic: topic.Down},
	{Step: grid.Cell{Column: 1, Row: 1}, Topic: topic.Diagonal},
	{Step: grid.Cell{Column: 1, Row: -1}, Topic: topic.Diagonal},
}

// Walk returns the cell some steps away, which may be off the grid.
func (d Direction) Walk(from grid.Cell, steps int) grid.Cell {
	return grid.Cell{
		Column: from.Column + d.Step.Column*grid.Column(steps),
		Row:    from.Row + d.Step.Row*steps,
	}
}

// A Run is the discs of one side that join a cell in some direction.
type Run struct{ Before, After int }

// Length counts the cell too.
func (r Run) Length() int { return r.Before + 1 + r.After }

// runThrough returns the run of cells that pass a test, up to three on each side of a cell.
func (d Direction) runThrough(cell grid.Cell, isOwn func(grid.Cell) bool) Run {
	var run Run
	for run.Before < Length-1 && isOwn(d.Walk(cell, -run.Before-1)) {
		run.Before++
	}
	for run.After < Length-1 && isOwn(d.Walk(cell, run.After+1)) {
		run.After++
	}
	return run
}

// LastRun returns the run through a game's last disc. There must be one.
func (d Direction) LastRun(game *grid.Game) Run {
	g := game.Grid()
	last := game.LastCell()
	return d.runThrough(last, ownedBy(&g, g.At(last)))
}

// ownedBy returns the test of whether a cell is on the grid, and has a side's disc.
func ownedBy(g *grid.Grid, side grid.Side) func(grid.Cell) bool {
	return func(cell grid.Cell) bool { return cell.OnGrid() && g.At(cell) == side }
}

// Won returns the topics of the lines with which a game was won, and how many lines those are.
func Won(game *grid.Game) (ways topic.Set, lines int) {
	if game.Winner() == grid.Nobody {
		return topic.None, 0
	}
	for _, d := range Directions {
		if d.LastRun(game).Length() >= Length {
			ways = ways.With(d.Topic)
			lines++
		}
	}
	return ways, lines
}

// IsWonTwice reports whether the last disc has made more than one line.
func IsWonTwice(game *grid.Game) bool {
	_, lines := Won(game)
	return lines > 1
}
