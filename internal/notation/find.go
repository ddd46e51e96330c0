package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"connect4/internal/grid"
)

// The characters of a drawn grid. A lesson marks an empty cell with a star.
const (
	emptyMarks    = "._-0* "
	cellMarks     = emptyMarks + "XORBY12xorby"
	padding       = " \t,;|[]()\"'"
	columnNumbers = "1 2 3 4 5 6 7"
	fold          = "\r" // stands between rows that were written on one line
)

var (
	headingMarks = pattern(`^(?:1234567|0123456|abcdefg)+(?:columnnumbers)?$`)
	borderLine   = pattern(`^[-=_+~:|'/\\ \t\x{2500}-\x{257f}]+$`)
	fractions    = pattern(`^[\s\[]*(?:[012]\.0?[\s,]+){6}[012]\.0?[\s,\]]*$`) // as NumPy prints a row
	wideGap      = pattern(`\s{2,}|\t`)
	array        = pattern(`\[[-\[\]\s,"'._012XORBY]{42,}\]`)
	rowEnd       = pattern(`\]\s*,?\s*\[|/`)
	oneRow       = pattern(`.{7}`)
	emptyRun     = pattern(`^[._ -]|[xo][._]|\.\.|--|__|000.{19}|.{19}000`) // which no list of moves has
)

// A row is a line of text, seen as part of a drawn grid.
type row struct {
	marks string // one character for each cell; none for a border or a blank line
	line  int    // counting from 0
}

// isCells reports whether a row may be a grid's, though it be the wrong length, between row numbers, or spoilt by a stray mark.
func (r row) isCells() bool {
	width := utf8.RuneCountInString(r.marks)
	return areCells(r.marks) || width == grid.Columns && strings.Count(r.marks, ".") > width/2 ||
		width > grid.Columns && width <= grid.Columns+2 && areCells(strings.Trim(r.marks, "3456"))
}

func (r row) isWhole() bool { return r.isCells() && len(r.marks) >= grid.Columns }

// isRule reports whether a row of empty cells could as well be a border.
func (r row) isRule() bool {
	return strings.Trim(r.marks, "-") == "" || strings.Trim(r.marks, "_") == ""
}

func (r row) isHeading() bool { return headingMarks().MatchString(strings.TrimSpace(r.marks)) }

func areCells(marks string) bool { return marks != "" && strings.Trim(marks, cellMarks) == "" }

// rowOf returns the marks of a clean line, without any words that stand apart to the right of them.
func rowOf(line string) row {
	for _, at := range wideGap().FindAllStringIndex(line, 2*grid.Columns) {
		left, right := row{marks: marksOf(line[:at[0]])}, marksOf(line[at[1]:])
		if len(left.marks) != grid.Columns || len(right) < 2 || !areCells(left.marks) && !left.isHeading() {
			continue
		} else if both := left.marks + right[:min(len(right), grid.Columns)]; len(both) == 2*grid.Columns && areCells(both) {
			return row{marks: both} // of two grids
		} else if !areCells(right) || !strings.Contains(strings.TrimSpace(line[:at[0]]), line[at[0]:at[1]]) {
			return left
		}
	}
	marks := marksOf(line)
	if borderLine().MatchString(line) && strings.TrimSpace(marks) != "" && (len(marks) != grid.Columns || !areCells(marks)) {
		return row{}
	}
	return row{marks: marks}
}

// marksOf returns a line without its padding, but with a space for each cell that is left blank.
func marksOf(line string) string {
	if fractions().MatchString(line) {
		line = strings.NewReplacer(".0", "", ".", "").Replace(line)
	} else if quoted, isQuoted := strings.CutPrefix(line, ">"); isQuoted && len(squeeze(quoted)) != 1 {
		line = quoted // as in mail and Markdown, and unlike a column typed at a prompt
	}
	line = strings.ReplaceAll(line, "[ ]", "[.]")
	if fields := strings.Split(line, "|"); len(fields) > 3 {
		return squeeze(fields[0]) + joinFields(fields[1:len(fields)-1]) + squeeze(fields[len(fields)-1])
	}
	marks := squeeze(line)
	isShort := len(marks) == grid.Columns-1 && strings.ContainsAny(marks, "._-0") // and its last comma ends it
	for _, between := range []string{",", ";", "\t"} {                            // a spreadsheet's row, or JSON's
		if fields := strings.Split(strings.TrimSuffix(strings.TrimRight(line, " "), "],"), between); len(fields) == grid.Columns && !isShort {
			return joinFields(fields)
		}
	}
	return marks
}

func joinFields(fields []string) string {
	for i, field := range fields {
		fields[i] = cmp.Or(squeeze(field), " ")
	}
	return strings.Join(fields, "")
}

func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(padding, char) }), "")
}

// unfold puts a fold after each row of a list of rows or of 42 cells, and leaves any other line as it is.
func unfold(line string) string {
	parts := rowEnd().Split(strings.TrimRight(line, "] "), -1)
	marks := squeeze(strings.Join(parts, ""))
	if first := rowOf(parts[0]); len(parts) > 2 && len(parts) <= 2*grid.Rows && first.isCells() && len(first.marks) >= grid.Columns-1 {
		return strings.Join(parts, fold)
	} else if areCells(marks) && (len(marks) == grid.Cells || strings.Index(marks, ".") == grid.Cells && len(marks) == grid.Cells+1) {
		return oneRow().ReplaceAllString(marks[:grid.Cells], "$0"+fold)
	}
	return line
}

// rowsOf returns a row for each line of a clean text, or for each row that is folded into it.
func rowsOf(text string) (rows []row) {
	text = array().ReplaceAllStringFunc(text, func(span string) string {
		if unfolded := unfold(strings.ReplaceAll(span, "\n", " ")); strings.Contains(unfolded, fold) {
			return fold + "array" + fold + unfolded + fold + "array" + strings.Repeat("\n", strings.Count(span, "\n")) + fold
		}
		return span
	})
	for i, line := range strings.Split(text, "\n") {
		// 42 dashes are a border, unless they are all that there is.
		if len(line) > 3*grid.Columns && !strings.Contains(line, fold) && (rowOf(line).marks != "" || strings.TrimSpace(line) == strings.TrimSpace(text)) {
			line = unfold(line)
		}
		for _, piece := range strings.Split(line, fold) {
			rows = append(rows, row{rowOf(piece).marks, i})
		}
	}
	return rows
}

// A drawing is a run of rows, which may yet prove to be no proper grid.
type drawing []row

// findDrawings returns the grids in a clean text. Borders and blank lines may
// stand between the whole rows of one, but after the sixth only as they did before it.
func findDrawings(text string) []drawing {
	runs := []drawing{nil}
	for _, r := range slices.DeleteFunc(rowsOf(text), func(r row) bool { return r.marks == "" }) {
		d := runs[len(runs)-1]
		last := len(d) - 1
		isApart := last >= 0 && r.line > d[last].line+1 && min(len(d[last].marks), len(r.marks)) < grid.Columns-1
		isAfter := len(d) >= grid.Rows && r.line-d[last].line > d[last].line-d[last-1].line
		if isApart || isAfter || !r.isCells() {
			runs = append(runs, nil)
		}
		if r.isCells() {
			runs[len(runs)-1] = append(runs[len(runs)-1], r)
		}
	}
	for i, d := range runs {
		runs[i] = d.withoutBorders()
	}
	return slices.DeleteFunc(runs, drawing.isNoGrid)
}

// withoutBorders removes the lines that looked like empty rows and are not.
func (d drawing) withoutBorders() drawing {
	uses := func(marks string) bool {
		return slices.ContainsFunc(d, func(r row) bool { return !r.isRule() && strings.ContainsAny(r.marks, marks) })
	}
	if isBorder := map[byte]bool{'-': !uses("-"), '_': !uses("_")}; uses(emptyMarks) {
		d = slices.DeleteFunc(d, func(r row) bool { return r.isRule() && isBorder[r.marks[0]] })
	}
	if len(d) > grid.Rows && d[len(d)-1].isRule() {
		d = d[:len(d)-1]
	}
	// A Markdown table must have a heading, if only a blank one, and rules it off.
	if len(d) == grid.Rows+1 && (d[0].isRule() || strings.TrimSpace(d[0].marks) == "" && d[1].line-d[0].line > d[2].line-d[1].line) {
		d = d[1:]
	}
	return d
}

// isNoGrid finds the lines of moves and words that only use the same characters, such as "1-2-1-2" and "Bobby".
func (d drawing) isNoGrid() bool {
	wide := slices.DeleteFunc(slices.Clone(d), func(r row) bool { return len(r.marks) < grid.Columns-2 })
	return len(wide) <= 3 && !slices.ContainsFunc(wide, func(r row) bool {
		isRow := (len(r.marks) == grid.Columns || len(r.marks) == 2*grid.Columns) && strings.Trim(r.marks, "-_ ") != ""
		isList := len(r.marks) > 3*grid.Columns && strings.Trim(r.marks, emptyMarks) != ""
		return (isRow || isList) && emptyRun().MatchString(r.marks)
	})
}
