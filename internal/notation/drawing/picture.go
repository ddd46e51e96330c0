package drawing

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A picture is the 42 marks of a grid, top row first.
type picture string

func (p picture) at(c grid.Cell) byte { return p[(grid.Rows-1-c.Row)*grid.Columns+int(c.Column)] }

// cellOf is the opposite of at.
func cellOf(index int) grid.Cell {
	return grid.Cell{Column: grid.Column(index % grid.Columns), Row: grid.Rows - 1 - index/grid.Columns}
}

func (p picture) isEmpty(index int) bool { return strings.IndexByte(emptyMarks, p[index]) >= 0 }

// count returns how many discs one side of a pair has.
func (p picture) count(sides pair, side grid.Side) int {
	discs := 0
	for i := range grid.Cells {
		if sides.owner(p[i]) == side {
			discs++
		}
	}
	return discs
}

func (p picture) upsideDown() picture {
	var turned picture
	for start := 0; start < grid.Cells; start += grid.Columns {
		turned = p[start:start+grid.Columns] + turned
	}
	return turned
}

// picture checks a sketch's shape and returns its marks.
func (s sketch) picture() (picture, *Error) {
	var marks picture
	for i, r := range s.withoutRowNumbers() {
		if err := r.checkCells(i+1, len(s)); err != nil {
			return "", err
		}
		marks += picture(r.marks)
	}
	if len(s) != grid.Rows {
		return "", errorf("the grid has %s, not %d", lines.Count(len(s), "row"), grid.Rows)
	}
	return marks, nil
}

// withoutRowNumbers takes off the numbers that count the rows, on the left, the right or both.
func (s sketch) withoutRowNumbers() sketch {
	var lefts, rights string
	for _, r := range s[:min(len(s), grid.Rows+1)] {
		lefts += r.marks[:1]
		rights += r.marks[len(r.marks)-1:]
	}
	bare := slices.Clone(s)
	for i := range bare {
		r := &bare[i]
		if len(r.marks) > grid.Columns && areRowNumbers(lefts) {
			r.marks = r.marks[1:]
		}
		if len(r.marks) > grid.Columns && areRowNumbers(rights) {
			r.marks = r.marks[:len(r.marks)-1]
		}
	}
	return bare
}

func areRowNumbers(ends string) bool {
	countUp := strings.Contains("0123456", ends)
	countDown := strings.Contains("6543210", ends)
	return len(ends) > 1 && (countUp || countDown)
}

// checkCells checks that a row, which has a number from the top among so many, is seven cells.
func (r row) checkCells(number, rows int) *Error {
	if stray := strings.Trim(r.marks, cellMarks); stray != "" {
		const cause = "%.1q is neither a disc (X and O, r and b, R and Y, or 1 and 2) nor an empty cell (. _ - or 0)"
		return &Error{Line: r.line, Cause: fmt.Sprintf(cause, stray)}
	}
	width := len(r.marks)
	hasMinusOne := strings.Contains(r.marks, "-1") && strings.Contains(r.marks, "0")
	switch {
	case width == grid.Columns:
		return nil
	case width > grid.Columns && hasMinusOne:
		return errorf("row %d from the top has -1 for a disc, but sides in digits are 1 and 2", number)
	case width == 2*grid.Columns:
		return errorf("there are two grids side by side, and a position has one")
	case width > 2*grid.Columns && rows == 1:
		return errorf("there are %d cells in a line, and a grid has %d", width, grid.Cells)
	}
	return errorf("row %d from the top has %s, not %d", number, lines.Count(width, "cell"), grid.Columns)
}

// sides returns the pair that all the discs belong to: one of letters, or else the given one of digits.
func (p picture) sides(digits pair) (pair, *Error) {
	zero := strings.IndexByte(string(p), '0')
	if zero >= 0 && strings.ContainsAny(string(p), "._- ") {
		err := errorf("the 0 in %s may be an empty cell or the letter O, as other empty cells have another mark", cellOf(zero))
		err.mixesEmptyMarks = true
		return pair{}, err
	}

	fitting := append(slices.Clone(letterPairs), digits)
	for i := grid.Cells - 1; i >= 0; i-- { // from the bottom, where the first discs lie
		if p.isEmpty(i) {
			continue
		}
		soFar := fitting[0]
		fitting = slices.DeleteFunc(fitting, func(sides pair) bool { return sides.owner(p[i]) == grid.Nobody })
		if len(fitting) == 0 {
			return pair{}, errorf("the %c in %s belongs to neither side: the other discs are %s and %s",
				p[i], cellOf(i), soFar.name(grid.X), soFar.name(grid.O))
		}
	}
	return fitting[0], nil
}

// checkSupport checks that each disc lies on another or on the bottom.
func (p picture) checkSupport() *Error {
	for below := grid.Cells - 1; below >= grid.Columns; below-- {
		above := below - grid.Columns
		if p.isEmpty(below) && !p.isEmpty(above) {
			return errorf("the disc in %s is floating: the cell below it is empty", cellOf(above))
		}
	}
	return nil
}
