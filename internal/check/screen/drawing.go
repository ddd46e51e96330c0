// Package screen reads what another program has printed: how far it is our
// transcript and, whatever its words and spacing, which grids, results and scores it shows.
package screen

import (
	"strings"
	"unicode"

	"connect4/internal/grid"
)

// A Row is one of a grid's, as it is drawn.
type Row [grid.Columns]grid.Side

// Cells are a grid as it is drawn, from the top row down. Unlike those of a real one, its discs may float.
type Cells [grid.Rows]Row

// CellsOf returns a game's grid.
func CellsOf(game *grid.Game) Cells {
	g := game.Grid()
	var cells Cells
	for fromTop := range cells {
		for column := range grid.Column(grid.Columns) {
			cells[fromTop][column] = g.At(grid.Cell{Column: column, Row: grid.Rows - 1 - fromTop})
		}
	}
	return cells
}

// Discs counts the cells that are not empty.
func (c *Cells) Discs() int {
	discs := 0
	for _, row := range c {
		for _, owner := range row {
			if owner != grid.Nobody {
				discs++
			}
		}
	}
	return discs
}

// A Drawing is a grid, and where its lines stand in an output.
type Drawing struct {
	Cells      Cells
	Start, End int
}

// Drawings returns all the grids in an output.
func Drawings(output string) []Drawing {
	var all []Drawing
	var next Drawing
	rows := 0 // of next
	for _, line := range strings.SplitAfter(output, "\n") {
		if rows == 0 {
			next.Start = next.End
		}
		next.End += len(line)

		row, isRow := readRow(line)
		switch {
		case isRow:
			next.Cells[rows] = row
			rows++
		case hasLetter(line): // A line without one may be a border between two rows.
			rows = 0
		}
		if rows == grid.Rows {
			all = append(all, next)
			rows = 0
		}
	}
	return all
}

// readRow reads the row of a grid that a line ends with. A prompt or a label may come first.
func readRow(line string) (row Row, isRow bool) {
	const betweenCells = " |[]\t\n"
	for column := grid.Columns - 1; column >= 0; column-- {
		line = strings.TrimRight(line, betweenCells)
		if line == "" {
			return Row{}, false
		}
		last := len(line) - 1
		owner, isCell := ownerOf(line[last])
		if !isCell {
			return Row{}, false
		}
		row[column] = owner
		line = line[:last]
	}
	followsWord := strings.TrimRightFunc(line, unicode.IsLetter) != line // as in "Thinking......."
	return row, !followsWord
}

// ownerOf reads a cell of either dialogue.
func ownerOf(symbol byte) (owner grid.Side, isCell bool) {
	switch symbol {
	case '.', '_':
		return grid.Nobody, true
	case 'X', 'x', 'R', 'r':
		return grid.X, true
	case 'O', 'o', 'B', 'b':
		return grid.O, true
	}
	return grid.Nobody, false
}
