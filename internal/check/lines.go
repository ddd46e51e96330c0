package check

import "connect4/internal/grid"

// This file tells what a disc makes, or may seem to make, in each direction.

const four = len(grid.Four{})

// A direction is one step along a line.
type direction struct {
	grid.Cell
	topic topics
}

var directions = []direction{{grid.Cell{Column: 1}, across}, {grid.Cell{Row: 1}, down}, {grid.Cell{Column: 1, Row: 1}, diagonal}, {grid.Cell{Column: 1, Row: -1}, diagonal}}

// walk returns the cell some steps away, which may be off the grid.
func (d direction) walk(from grid.Cell, steps int) grid.Cell {
	return grid.Cell{Column: from.Column + d.Column*grid.Column(steps), Row: from.Row + d.Row*steps}
}

// wrapped is where an index past an edge leads in a faulty program: to the
// opposite edge, and if its grid is one flat array, to the next row or column.
func wrapped(c grid.Cell, shift int) grid.Cell {
	if over := (int(c.Column)+grid.Columns)/grid.Columns - 1; over != 0 {
		c.Column, c.Row = c.Column-grid.Column(over*grid.Columns), c.Row+over*shift
	}
	if over := (c.Row+grid.Rows)/grid.Rows - 1; over != 0 {
		c.Column, c.Row = c.Column+grid.Column(over*shift), c.Row-over*grid.Rows
	}
	return c
}

// runLength counts a disc and its own neighbours, which are told by their steps from it.
func runLength(isOwn func(steps int) bool) int {
	length := 1
	for _, sign := range []int{1, -1} {
		for steps := sign; steps*sign < four && isOwn(steps); steps += sign {
			length++
		}
	}
	return length
}

// winningLines returns the directions in which the last disc has won, and how many lines that is.
func winningLines(game *grid.Game) (ways topics, count int) {
	g, winner := game.Grid(), game.Winner()
	for _, d := range directions {
		if winner != grid.Nobody && runLength(func(steps int) bool { return owns(&g, winner, d.walk(game.LastCell(), steps)) }) >= four {
			ways, count = ways|d.topic, count+1
		}
	}
	return ways, count
}

func owns(g *grid.Grid, side grid.Side, c grid.Cell) bool { return c.OnGrid() && g.At(c) == side }

// nearFours returns the directions in which a faulty program may take a side's disc
// in a cell for a win: it makes three in a row, four with gaps, or four round an edge.
func nearFours(g *grid.Grid, side grid.Side, cell grid.Cell) (ways topics) {
	for _, d := range directions {
		isOwn := func(steps int) bool { return steps == 0 || owns(g, side, d.walk(cell, steps)) }
		onLine := 0
		for steps := -grid.Columns; steps < grid.Columns; steps++ {
			if isOwn(steps) {
				onLine++
			}
		}
		isNear := onLine >= four || runLength(isOwn) == four-1
		for shift := -1; shift <= 1 && !isNear; shift++ {
			isNear = runLength(func(steps int) bool { return owns(g, side, wrapped(d.walk(cell, steps), shift)) }) >= four
		}
		ways |= d.topic.onlyIf(isNear)
	}
	return ways
}

// lastNearFours is nearFours for the last disc, if there is one.
func lastNearFours(game *grid.Game) topics {
	if g := game.Grid(); game.Discs() > 0 {
		return nearFours(&g, g.At(game.LastCell()), game.LastCell())
	}
	return 0
}

// threatExcuses are the faults that may mislead the computer, which looks where a disc can land and at the cell above.
func threatExcuses(game *grid.Game) (excuses topics) {
	g := game.Grid()
	for _, c := range game.OpenColumns() {
		lowest, _ := g.LandingRow(c)
		for cell := (grid.Cell{Column: c, Row: lowest}); cell.Row < min(lowest+2, grid.Rows); cell.Row++ {
			for side := grid.X; side <= grid.O; side++ {
				near := nearFours(&g, side, cell)
				_, wins := g.Completes(cell, side)
				excuses |= near.onlyIf(wins) | falseWins.onlyIf(near != 0)
			}
		}
	}
	return excuses
}
