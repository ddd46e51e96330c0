// Package grid holds the rules of Connect Four.
//
// A [Grid] knows where a disc lands, how to drop and lift one, and which line
// runs through it. A [Game] adds whose turn it is, who has won, and the list of
// moves. A [Style] draws a game.
package grid

import "fmt"

// The size of the grid.
const (
	Columns = 7
	Rows    = 6
	Cells   = Columns * Rows
)

// lineLength is how many discs in a row win.
const lineLength = 4

// A Side is a player, and the colour of that player's discs.
type Side uint8

// X always moves first. Nobody owns the empty cells, and wins a draw.
const (
	Nobody Side = iota
	X
	O
)

// Other returns the opponent of X or O.
func (s Side) Other() Side { return X + O - s }

// TurnAfter returns the side to move once so many discs have been played.
func TurnAfter(discs int) Side { return X + Side(discs%2) }

// String returns "X", "O", or "." for Nobody.
func (s Side) String() string { return ".XO"[s : s+1] }

// A Column counts from 0 at the left. Players count from 1.
type Column int

// String returns the column's number as players know it.
func (c Column) String() string { return "1234567"[c : c+1] }

// Middle is the column that players know as 4.
const Middle Column = Columns / 2

// MiddleFirst lists the columns from the middle outwards, the left one first.
// The nearer the middle, the more lines a disc belongs to.
var MiddleFirst = [Columns]Column{3, 2, 4, 1, 5, 0, 6}

// ParseColumn accepts exactly one character, from 1 to 7.
func ParseColumn(text string) (Column, bool) {
	if len(text) != 1 || text[0] < '1' || text[0] >= '1'+Columns {
		return 0, false
	}
	return Column(text[0] - '1'), true
}

// A Cell is a place on the grid. Row 0 is the bottom row.
type Cell struct {
	Column Column
	Row    int
}

// String returns the cell as players count: "column 4, row 1".
func (c Cell) String() string { return fmt.Sprintf("column %v, row %d", c.Column, c.Row+1) }

// OnGrid reports whether there is such a cell.
func (c Cell) OnGrid() bool {
	return 0 <= c.Column && c.Column < Columns && 0 <= c.Row && c.Row < Rows
}

// A Disc is the receipt for a drop. A failed drop gives the zero Disc, which
// lifts nothing and is in no line, so it cannot be mistaken for a real one.
type Disc struct {
	cell Cell
	side Side
}

// A Grid is the discs and nothing else. The zero Grid is empty.
type Grid struct {
	cells  [Columns][Rows]Side
	height [Columns]uint8 // discs in each column
}

// At returns the owner of a cell.
func (g *Grid) At(c Cell) Side { return g.cells[c.Column][c.Row] }

// LandingRow returns the row where a disc would land, or false if the column is full.
func (g *Grid) LandingRow(c Column) (row int, ok bool) {
	return int(g.height[c]), g.height[c] < Rows
}

// HasRoom reports whether a column takes another disc.
func (g *Grid) HasRoom(c Column) bool {
	_, ok := g.LandingRow(c)
	return ok
}

// Drop lets a disc fall into a column. If that is full, it changes nothing and returns false.
func (g *Grid) Drop(c Column, side Side) (Disc, bool) {
	row, ok := g.LandingRow(c)
	if !ok {
		return Disc{}, false
	}
	g.cells[c][row] = side
	g.height[c]++
	return Disc{Cell{c, row}, side}, true
}

// Lift takes a disc out again, provided that it is the top one of its column.
func (g *Grid) Lift(d Disc) {
	if d.side == Nobody || int(g.height[d.cell.Column]) != d.cell.Row+1 {
		return
	}
	g.cells[d.cell.Column][d.cell.Row] = Nobody
	g.height[d.cell.Column]--
}

// A Line is a set of cells, laid out as package bitboard does it. The zero Line is no line.
type Line uint64

func lineOf(c Cell) Line { return 1 << uint(int(c.Column)*8+c.Row) }

// Contains reports whether the cell is part of the line.
func (l Line) Contains(c Cell) bool { return l&lineOf(c) != 0 }

// A Four is four cells in a row, from the left or from the bottom.
type Four [lineLength]Cell

// directions are across, down, down-right and down-left. The order decides
// which line is shown when one disc completes two.
var directions = [...]Cell{{1, 0}, {0, -1}, {1, -1}, {-1, -1}}

// RunThrough returns the whole run of four or more that passes through a disc,
// in the first direction that has one.
func (g *Grid) RunThrough(d Disc) (Line, bool) {
	if d.side == Nobody {
		return 0, false
	}
	for _, step := range &directions {
		ahead, aheadLength := g.runFrom(d, step)
		behind, behindLength := g.runFrom(d, Cell{-step.Column, -step.Row})
		if behindLength+1+aheadLength >= lineLength {
			return behind | lineOf(d.cell) | ahead, true
		}
	}
	return 0, false
}

// Completes returns the line that a side would make with a disc in an empty
// cell, whether or not a disc can land there yet.
func (g *Grid) Completes(cell Cell, side Side) (Line, bool) { return g.RunThrough(Disc{cell, side}) }

// WinsAt reports whether a side would make four by dropping in a column. It
// leaves the grid as it found it.
func (g *Grid) WinsAt(c Column, side Side) bool {
	disc, _ := g.Drop(c, side)
	_, wins := g.RunThrough(disc)
	g.Lift(disc)
	return wins
}

// WinningColumns returns the columns in which a side would make four now, from the left.
func (g *Grid) WinningColumns(side Side) (columns []Column) {
	for c := range Column(Columns) {
		if g.WinsAt(c, side) {
			columns = append(columns, c)
		}
	}
	return columns
}

// runFrom returns the discs of the same side that follow d, step by step.
func (g *Grid) runFrom(d Disc, step Cell) (run Line, length int) {
	for c := d.cell; ; length++ {
		c = Cell{c.Column + step.Column, c.Row + step.Row}
		if !c.OnGrid() || g.At(c) != d.side {
			return run, length
		}
		run |= lineOf(c)
	}
}
