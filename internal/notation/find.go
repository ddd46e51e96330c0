package notation

import (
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

// findDrawings returns the grids in a clean text.
func findDrawings(text string) []drawing {
	drawings := slices.DeleteFunc(group(scanAll(text)), func(d drawing) bool { return !d.isGrid() })
	if !slices.ContainsFunc(drawings, func(d drawing) bool { return len(d.rows) >= grid.Rows }) {
		return drawings
	}
	// The lines around a grid do not count, even those made of its discs' letters.
	return slices.DeleteFunc(drawings, func(d drawing) bool {
		return len(d.rows) <= 2 && !strings.ContainsAny(strings.TrimSuffix(d.rows[0].marks, "."), emptyMarks)
	})
}

// fold stands between rows that were written on one line.
const fold = "\r"

var (
	array  = pattern(`\[[-\[\]\s,"'._012XORBY]{42,}\]`)
	oneRow = pattern(`.{7}`)
	rowEnd = pattern(`\]\s*,?\s*\[|/`)
)

// scanAll classifies each line, and unfolds into rows a grid that is not written a row to a line.
func scanAll(text string) (rows []row) {
	text = array().ReplaceAllStringFunc(text, func(span string) string {
		if unfolded := unfold(strings.ReplaceAll(span, "\n", " ")); strings.Contains(unfolded, fold) {
			return fold + "array" + fold + unfolded + fold + "array" + blankOut(span) + fold
		}
		return span
	})
	for i, line := range strings.Split(text, "\n") {
		if r := scan(line); !strings.Contains(line, fold) && !r.twin && r.kind != heading && (r.kind != border || strings.TrimSpace(text) == strings.TrimSpace(line)) {
			line = unfold(line)
		}
		for _, part := range strings.Split(line, fold) {
			rows = append(rows, scan(part))
			rows[len(rows)-1].line = i
		}
	}
	return rows
}

// unfold puts a fold after each row of a list of rows or of 42 cells, and leaves any other line as it is.
func unfold(line string) string {
	parts := rowEnd().Split(line, -1)
	marks := squeeze(strings.Join(parts, ""))
	if len(marks) == grid.Cells+1 && strings.Index(marks, ".") == grid.Cells {
		marks = marks[:grid.Cells] // a full stop
	}
	switch {
	case len(parts) > 2 && len(parts) <= 2*grid.Rows && scan(parts[0]).kind == cells && len(marksOf(parts[0])) >= grid.Columns-1:
		return strings.TrimRight(strings.Join(parts, fold), "] ")
	case len(marks) == grid.Cells && areCells(marks):
		return oneRow().ReplaceAllString(marks[:grid.Cells-grid.Columns], "$0"+fold) + marks[grid.Cells-grid.Columns:]
	}
	return line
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
	const longestList = 3*grid.Rows + 1 // more moves than fit in the columns 0, 1 and 2
	wide := 0
	for _, r := range d.rows {
		if len(r.marks) == grid.Columns && strings.Trim(r.marks, "-_ ") != "" && !moveMarks().MatchString(r.marks) ||
			len(r.marks) > longestList && cellList().MatchString(r.marks) {
			return true
		}
		if len(r.marks) >= grid.Columns-2 && !r.isDashes() || len(r.marks) == grid.Columns {
			wide++
		}
	}
	return wide > 3
}

var (
	moveMarks = pattern(`^(?:[\dB]+[-. ]? *)+$|^(?:[XORY][12])+[.*]?$`)
	cellList  = pattern(`[XORY][^12]|^[^-.]*0[^-.]*$`) // and not a list of moves, or a row of dots
)
