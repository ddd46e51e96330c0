package drawing

import (
	"strings"

	"connect4/internal/grid"
)

// This file looks at one clean line alone, for those who must tell where a grid starts and ends as it arrives.

// IsPart reports whether a line is a whole row of a grid, or the columns' names.
func IsPart(line string) bool {
	r := rowOf(line)
	return r.isHeading() || r.isWhole()
}

// MayStart reports whether a line can be the top of a grid, with more to come.
func MayStart(line string) bool {
	r := rowOf(line)
	isWideRow := r.mayBeCells() && len(r.marks) >= grid.Columns-1
	isTopBorder := r.marks == "" && len(line) >= grid.Columns
	opensArray := line == "["
	mayBeTop := r.isHeading() || isWideRow || isTopBorder || opensArray
	return mayBeTop && unfold(line) == nil
}

// RowsIn returns how many whole rows a line has.
func RowsIn(line string) int {
	whole := 0
	for _, r := range rowsOf(line) {
		if r.isWhole() {
			whole++
		}
	}
	return whole
}

// IsLoneRow reports whether a line is one row of a grid, and could be no list of moves.
func IsLoneRow(line string) bool {
	r := rowOf(line)
	return len(r.marks) == grid.Columns && r.mayBeCells() && r.isUnlikeMoves()
}

// IsAllCells reports whether a line is 42 cells and their padding.
func IsAllCells(line string) bool {
	marks := squeeze(strings.TrimSuffix(line, "."))
	return len(marks) == grid.Cells && areCells(marks)
}

// MayBeCells reports whether a line may be a row of a grid, of whatever length.
func MayBeCells(line string) bool { return rowOf(line).mayBeCells() }

// IsHeading reports whether a line is the columns' names.
func IsHeading(line string) bool { return rowOf(line).isHeading() }
