package drawing

import (
	"slices"
	"strings"

	"connect4/internal/grid"
)

// A sketch is a run of rows, which may yet prove to be no proper grid.
type sketch []row

// findSketches returns all that is like a grid in a text.
func findSketches(text string) []sketch {
	var sketches []sketch
	var current sketch
	finish := func() {
		if bare := current.withoutBorders(); bare.isLikeGrid() {
			sketches = append(sketches, bare)
		}
		current = nil
	}
	for _, r := range rowsOf(text) {
		if r.marks == "" {
			continue
		}
		if !r.mayBeCells() || !current.goesOnWith(r) {
			finish()
		}
		if r.mayBeCells() {
			current = append(current, r)
		}
	}
	finish()
	return sketches
}

// goesOnWith reports whether a row belongs to a sketch. Borders and blank lines may
// stand between whole rows, but after the sixth no more of them than stood before it.
func (s sketch) goesOnWith(r row) bool {
	if len(s) == 0 {
		return true
	}
	last := s[len(s)-1]
	distance := r.line - last.line
	oneIsShort := min(len(last.marks), len(r.marks)) < grid.Columns-1
	if distance > 1 && oneIsShort {
		return false
	}
	return len(s) < grid.Rows || distance <= last.line-s[len(s)-2].line
}

// withoutBorders removes the lines that looked like empty rows and are not.
func (s sketch) withoutBorders() sketch {
	if s.uses(emptyMarks) { // then a rule is a row only if it has the mark that the other rows use
		dashIsEmpty, underscoreIsEmpty := s.uses("-"), s.uses("_")
		s = slices.DeleteFunc(s, func(r row) bool {
			isRow := r.marks[0] == '-' && dashIsEmpty || r.marks[0] == '_' && underscoreIsEmpty
			return r.isRule() && !isRow
		})
	}
	if len(s) > grid.Rows && s[len(s)-1].isRule() {
		s = s[:len(s)-1]
	}
	if rows, _ := s.cutTurn(); len(rows) == grid.Rows+1 && (s[0].isRule() || s.hasBlankHeading()) {
		s = s[1:]
	}
	return s
}

// uses reports whether a row that is no rule has one of some marks.
func (s sketch) uses(marks string) bool {
	return slices.ContainsFunc(s, func(r row) bool { return !r.isRule() && strings.ContainsAny(r.marks, marks) })
}

// hasBlankHeading is for a Markdown table, which must have a heading, if only a blank one, and rules it off.
func (s sketch) hasBlankHeading() bool {
	isRuledOff := s[1].line-s[0].line > s[2].line-s[1].line
	return isRuledOff && strings.TrimSpace(s[0].marks) == ""
}

// cutTurn takes off a 1 or a 2 that stands alone under six rows, and returns the side that it says is to move, or Nobody.
func (s sketch) cutTurn() (rows sketch, toMove grid.Side) {
	if len(s) != grid.Rows+1 {
		return s, grid.Nobody
	}
	switch s[grid.Rows].marks {
	case "1":
		return s[:grid.Rows], grid.X
	case "2":
		return s[:grid.Rows], grid.O
	}
	return s, grid.Nobody
}

// isLikeGrid tells a grid, or a part of one, from moves and words that only use the same characters, such as "1-2-1-2" and "Bobby".
func (s sketch) isLikeGrid() bool {
	wideRows := 0
	for _, r := range s {
		if r.isUnlikeMoves() {
			return true
		}
		if len(r.marks) >= grid.Columns-2 {
			wideRows++
		}
	}
	return wideRows > grid.Rows/2
}

// isUnlikeMoves reports whether a row has the length of one row, two or a whole grid, and empty cells as no list of moves has them.
func (r row) isUnlikeMoves() bool {
	width := len(r.marks)
	isRow := (width == grid.Columns || width == 2*grid.Columns) && strings.Trim(r.marks, "-_ ") != ""
	isWholeGrid := width > 3*grid.Columns && strings.Trim(r.marks, emptyMarks) != ""
	if !isRow && !isWholeGrid {
		return false
	}
	marks := strings.ToLower(r.marks)
	for _, run := range []string{"..", "--", "__", "x.", "x_", "o.", "o_"} {
		if strings.Contains(marks, run) {
			return true
		}
	}
	startsEmpty := strings.ContainsAny(marks[:1], "._- ")
	return startsEmpty || isWholeGrid && strings.Contains(marks, "000")
}
