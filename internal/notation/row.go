package notation

import (
	"strings"

	"connect4/internal/grid"
)

// The characters of a drawn grid. A lesson marks an empty cell with a star.
const (
	emptyMarks = "._-0* "
	cellMarks  = emptyMarks + "XORBY12xorby"
	padding    = " \t,;|[]()\"'"
)

// A kind is the part that a line may play in a drawn grid.
type kind uint8

const (
	prose   kind = iota
	blank        // only white space
	border       // a rule above, below or between the rows
	heading      // the columns' numbers or letters
	cells        // a row, though perhaps of the wrong length
)

// A row is a line of text, seen as part of a drawn grid.
type row struct {
	kind  kind
	line  int    // counting from 0
	marks string // one character for each cell; for prose, what would be the cells
	twin  bool   // a second row stands beside it
}

var (
	headingMarks = pattern(`(?i)^(?:1234567|0123456|abcdefg)+(?:columnnumbers)?$`)
	borderLine   = pattern(`^[-=_+~:|'/\\ \t\x{2500}-\x{257f}]+$`)
	fractions    = pattern(`^[\s\[]*(?:[012]\.0?[\s,]+){6}[012]\.0?[\s,\]]*$`) // as NumPy prints a row
	gap          = pattern(`\s{2,}|\t`)
)

// scan classifies a clean line.
func scan(line string) row {
	if strings.TrimSpace(line) == "" && strings.Count(line, "\t") != grid.Columns-1 {
		return row{kind: blank}
	}
	whole := scanWhole(line)
	if whole.kind != prose && len(whole.marks) != 2*grid.Columns {
		return whole
	}
	// Words or a second grid may stand to the right of a row.
	for _, at := range gap().FindAllStringIndex(line, 2*grid.Columns) {
		left := scanWhole(line[:at[0]])
		if left.kind == prose || len(left.marks) != grid.Columns {
			continue
		}
		right := marksOf(line[at[1]:])
		left.twin = len(right) >= grid.Columns && areCells(right[:grid.Columns])
		if left.twin || word().MatchString(line[at[1]:]) || left.kind == cells && len(right) > 1 {
			return left
		}
	}
	return whole
}

func scanWhole(line string) row {
	r := row{marks: marksOf(line)}
	unlabelled := strings.TrimLeft(r.marks, "3456") // a row's number may stand at either end
	switch {
	case headingMarks().MatchString(strings.ReplaceAll(r.marks, " ", "")):
		r.kind = heading
	case borderLine().MatchString(line) && (len(r.marks) != grid.Columns || !areCells(r.marks)) && !isEmptyRow(line, r.marks):
		r.kind = border
	case r.marks == "":
		r.kind = border // a lone bracket
	case areCells(r.marks):
		r.kind = cells
	case len(r.marks) > grid.Columns && len(r.marks) <= grid.Columns+2 && areCells(strings.TrimRight(unlabelled, "3456")):
		r.kind = cells
	}
	return r
}

// isEmptyRow tells blanks between bars, however many, from a border.
func isEmptyRow(line, marks string) bool {
	return marks != "" && strings.Trim(line, "| \t") == ""
}

func areCells(marks string) bool { return marks != "" && strings.Trim(marks, cellMarks) == "" }

// marksOf returns a line without its padding, but with a space for each cell that is left blank.
func marksOf(line string) string {
	if fractions().MatchString(line) {
		line = strings.NewReplacer(".0", "", ".", "").Replace(line)
	}
	line = strings.ReplaceAll(line, "[ ]", "[.]")
	if quoted, isQuoted := strings.CutPrefix(line, ">"); isQuoted && len(squeeze(quoted)) != 1 {
		line = quoted // as in mail and Markdown, and unlike a column typed at a prompt
	}
	if strings.Count(line, "|") > 2 {
		fields := strings.Split(strings.TrimSpace(line), "|")
		last := len(fields) - 1
		return squeeze(fields[0]) + joinFields(fields[1:last]) + squeeze(fields[last])
	}
	for _, between := range []string{",", ";", "\t"} { // a spreadsheet's row, or JSON's
		fields := strings.Split(strings.TrimSuffix(strings.TrimRight(line, " "), "],"), between)
		isRow := len(fields) == grid.Columns && (len(squeeze(line)) != grid.Columns-1 || !strings.ContainsAny(line, emptyMarks[:4]))
		if marks := joinFields(fields); isRow && len(marks) == grid.Columns {
			return marks
		}
	}
	return squeeze(line)
}

func joinFields(fields []string) string {
	var marks strings.Builder
	for _, field := range fields {
		if field = squeeze(field); field == "" {
			field = " "
		}
		marks.WriteString(field)
	}
	return marks.String()
}

func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(padding, char) }), "")
}

// isDashes reports whether a row could as well be a border.
func (r row) isDashes() bool {
	return r.marks != "" && (strings.Trim(r.marks, "-") == "" || strings.Trim(r.marks, "_") == "")
}
