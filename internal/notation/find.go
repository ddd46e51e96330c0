package notation

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
)

// A drawing is a run of rows, which may yet prove to be no proper grid.
type drawing struct {
	rows       []row
	neighbours []row // the words just above and below, which may be spoilt rows
	ruled      bool  // a border follows the first row
}

// longestNumberList is more moves than fit in the columns 0, 1 and 2. So many
// of those digits can only be cells.
const longestNumberList = 3*grid.Rows + 1

// findDrawings returns the grids in a clean text.
func findDrawings(text string) ([]drawing, error) {
	rows, err := scanAll(text)
	drawings := slices.DeleteFunc(group(rows), func(d drawing) bool { return !d.isGrid() })
	if slices.ContainsFunc(drawings, func(d drawing) bool { return len(d.rows) >= grid.Rows }) {
		// The lines around a grid do not count, even those made of its letters.
		return slices.DeleteFunc(drawings, func(d drawing) bool { return len(d.rows) <= 2 }), nil
	}
	return drawings, err
}

var (
	array  = pattern(`\[[-\[\]\s,"'._012XORBYxorby]{42,}\]`)
	rowEnd = pattern(`\]\s*,?\s*\[|/`)
)

// scanAll classifies each line, and unfolds into rows a grid that is not
// written a row to a line.
func scanAll(text string) (rows []row, err error) {
	first := 1
	scanLines := func(part string) {
		for i, line := range strings.Split(part, "\n") {
			r := scan(line)
			r.line = first + i
			unfolded, problem := unfold(line, r.line)
			switch {
			case r.kind == border && strings.TrimSpace(text) != strings.TrimSpace(line), r.kind == heading, r.twin:
				rows = append(rows, r)
			case problem != nil:
				err = problem
			case unfolded != nil:
				rows = append(rows, unfolded...)
			default:
				rows = append(rows, r)
			}
		}
		first += strings.Count(part, "\n")
	}
	done := 0
	for _, at := range array().FindAllStringIndex(text, -1) {
		before, span := text[done:at[0]], text[at[0]:at[1]]
		if unfolded, _ := unfold(span, first+strings.Count(before, "\n")); unfolded != nil {
			scanLines(before)
			rows = append(append(append(rows, row{}), unfolded...), row{})
			first += strings.Count(span, "\n")
			done = at[1]
		}
	}
	scanLines(text[done:])
	return rows, err
}

// unfold returns the rows of a grid that is written as one list of cells or as
// a list of rows, or nil for any other text.
func unfold(text string, line int) (rows []row, err error) {
	text = strings.ReplaceAll(text, "\n", " ")
	parts := rowEnd().Split(text, -1)
	marks := squeeze(strings.Join(parts, ""))
	switch {
	case len(parts) > 2 && len(parts) <= 2*grid.Rows && scan(parts[0]).kind == cells && len(marksOf(parts[0])) >= grid.Columns-1:
		for _, part := range parts {
			rows = append(rows, row{kind: cells, line: line, marks: marksOf(strings.TrimRight(part, "] "))})
		}
	case len(marks) == grid.Cells+1 && areCells(marks) && strings.Count(marks, ".") == 1 && strings.HasSuffix(marks, "."):
		return unfold(strings.Replace(text, ".", "", 1), line) // a full stop
	case len(marks) == grid.Cells && areCells(marks):
		for ; marks != ""; marks = marks[grid.Columns:] {
			rows = append(rows, row{kind: cells, line: line, marks: marks[:grid.Columns]})
		}
	case len(marks) > longestNumberList && areCells(marks) && isCellList(marks):
		err = fmt.Errorf("there are %d cells in a line, and a grid has %d", len(marks), grid.Cells)
	}
	return rows, err
}

// isCellList tells a long line of cells from a list of moves, and from a row of dots.
func isCellList(marks string) bool {
	return strings.ContainsAny(marks, "XORYxory") || strings.Contains(marks, "0") && !strings.ContainsAny(marks, "-.")
}

// group gathers rows into drawings. Borders and blank lines may stand between
// the rows of one.
func group(rows []row) (drawings []drawing) {
	var d drawing
	end := func() {
		if d.dropBorders(); len(d.rows) > 0 {
			drawings = append(drawings, d)
		}
		d = drawing{}
	}
	for _, r := range rows {
		switch r.kind {
		case cells:
			d.rows = append(d.rows, r)
		case border:
			d.ruled = d.ruled || len(d.rows) == 1
		case blank:
			if d.height() >= grid.Rows {
				end()
			}
		case heading:
			end()
		case prose:
			d.neighbours = append(d.neighbours, r)
			end()
			d.neighbours = []row{r}
		}
	}
	end()
	return drawings
}

// height returns how many rows a drawing has, apart from its borders.
func (d drawing) height() int {
	if len(d.rows) > 2*grid.Rows+1 {
		return len(d.rows)
	}
	d.rows = slices.Clone(d.rows)
	d.dropBorders()
	return len(d.rows)
}

// dropBorders removes the lines that looked like empty rows and are not.
func (d *drawing) dropBorders() {
	others := ""
	for _, r := range d.rows[:min(len(d.rows), 2*grid.Rows+1)] {
		if !r.isDashes() {
			others += r.marks
		}
	}
	if strings.ContainsAny(others, emptyMarks) {
		d.rows = slices.DeleteFunc(d.rows, func(r row) bool { return r.isDashes() && !strings.Contains(others, r.marks[:1]) })
	}
	if last := len(d.rows) - 1; last >= grid.Rows && d.rows[last].isDashes() {
		d.rows = d.rows[:last]
	}
	// A Markdown table must have a heading, if only a blank one.
	if len(d.rows) == grid.Rows+1 && (d.rows[0].isDashes() || d.ruled && strings.TrimSpace(d.rows[0].marks) == "") {
		d.rows = d.rows[1:]
	}
}

// isGrid tells a drawing from lines of moves and words that happen to use the
// same characters, such as "1-2-1-2" and "Bobby".
func (d drawing) isGrid() bool {
	wide := 0
	for _, r := range d.rows {
		if len(r.marks) == grid.Columns && strings.Trim(r.marks, "-_ ") != "" && !r.couldBeMoves() {
			return true
		}
		if len(r.marks) >= grid.Columns-2 && !r.isDashes() || len(r.marks) == grid.Columns {
			wide++
		}
	}
	return wide > 3
}

// couldBeMoves reports whether a row's marks are also those of a list of moves.
func (r row) couldBeMoves() bool { return moveMarks().MatchString(r.marks) }

var moveMarks = pattern(`^(?:[\dBb]+[-. ]? *)+$`)
