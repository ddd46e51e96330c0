package drawing

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"connect4/internal/grid"
)

// The characters of a drawn grid. A lesson marks an empty cell with a star.
const (
	emptyMarks = "._-0* "
	cellMarks  = emptyMarks + "XORBY12xorby"
	padding    = " \t,;|[]()\"'"
)

// A row is a line of text, seen as part of a drawn grid.
type row struct {
	marks string // one character for each cell; none for a border or a blank line
	line  int    // counting from 1
}

func areCells(marks string) bool { return marks != "" && strings.Trim(marks, cellMarks) == "" }

// mayBeCells reports whether a row may be a grid's, though it be the wrong length,
// between row numbers, or spoilt by a stray mark. Such a row gets an error that says so.
func (r row) mayBeCells() bool {
	width := utf8.RuneCountInString(r.marks)
	isMostlyDots := width == grid.Columns && strings.Count(r.marks, ".") > width/2
	hasRoomForNumbers := grid.Columns < width && width <= grid.Columns+2
	isNumbered := hasRoomForNumbers && areCells(strings.Trim(r.marks, "3456"))
	return areCells(r.marks) || isMostlyDots || isNumbered
}

func (r row) isWhole() bool { return r.mayBeCells() && len(r.marks) >= grid.Columns }

// isRule reports whether a row of empty cells could as well be a border.
func (r row) isRule() bool {
	return strings.Trim(r.marks, "-") == "" || strings.Trim(r.marks, "_") == ""
}

// isHeading reports whether a row names the columns, of one grid or of several side by side.
func (r row) isHeading() bool {
	names := strings.ToLower(strings.TrimSpace(r.marks))
	names = strings.TrimSuffix(names, "columnnumbers") // which the named game prints
	if names == "" {
		return false
	}
	for len(names) >= grid.Columns && slices.Contains(columnNames, names[:grid.Columns]) {
		names = names[grid.Columns:]
	}
	return names == ""
}

var columnNames = []string{"1234567", "0123456", "abcdefg"}

// rowOf returns the marks of a line, without any words that stand apart to the right of them.
func rowOf(line string) row {
	if isPlainlyNoRow(line) {
		return row{marks: wall}
	}
	for _, gap := range wideGaps(line) {
		if r, isParted := partedAt(line, gap); isParted {
			return r
		}
	}
	marks := marksOf(line)
	isSevenCells := len(marks) == grid.Columns && areCells(marks)
	if isBorder(line) && !isSevenCells && strings.TrimSpace(marks) != "" {
		return row{}
	}
	return row{marks: marks}
}

// wall stands for the marks of what is no part of a grid, and parts the rows above it from those below.
const wall = "wall"

// isPlainlyNoRow is a quick test that spares most prose the others.
// Of a row's first seven characters, at most three are letters that name neither a disc nor a column.
func isPlainlyNoRow(line string) bool {
	const looked, mostStrays = grid.Columns, 3
	seen, strays := 0, 0
	for _, char := range line {
		if seen == looked {
			break
		}
		if char < utf8.RuneSelf && strings.IndexByte(padding, byte(char)) >= 0 {
			continue
		}
		seen++
		isLetter := char == utf8.RuneError || unicode.IsLetter(char)
		if isLetter && !strings.ContainsRune(cellMarks+"acdefgACDEFG", char) {
			strays++
		}
	}
	return strays > mostStrays
}

// A gap is a tab, or two blanks or more.
type gap struct{ start, end int }

// wideGaps returns the gaps of a line at which a row can end: the first few, and none too near its start.
func wideGaps(line string) []gap {
	var gaps []gap
	for at := grid.Columns; at < len(line) && len(gaps) < 2*grid.Columns; at++ {
		start := at
		for at < len(line) && (line[at] == ' ' || line[at] == '\t') {
			at++
		}
		if at-start > 1 || line[start] == '\t' {
			gaps = append(gaps, gap{start: start, end: at})
		}
	}
	return gaps
}

// partedAt returns the row that ends at a gap, if one does. With a second grid's row beside it, it returns both as one.
func partedAt(line string, g gap) (r row, isParted bool) {
	left := row{marks: marksOf(line[:g.start])}
	isRow := len(left.marks) == grid.Columns && (areCells(left.marks) || left.isHeading())
	if !isRow {
		return row{}, false
	}
	right := marksOf(line[g.end:])
	if len(right) < 2 { // so it may be the row's number
		return row{}, false
	}
	both := left.marks + right[:min(len(right), grid.Columns)]
	if len(both) == 2*grid.Columns && areCells(both) {
		return row{marks: both}, true
	}
	cellsAreAsFarApart := strings.Contains(strings.TrimSpace(line[:g.start]), line[g.start:g.end])
	isOneLongRow := areCells(right) && cellsAreAsFarApart
	return left, !isOneLongRow
}

func isBorder(line string) bool {
	isOther := func(char rune) bool {
		drawsBoxes := '\u2500' <= char && char <= '\u257f'
		return !drawsBoxes && !strings.ContainsRune("-=_+~:|'/\\ \t", char)
	}
	return !strings.ContainsFunc(line, isOther)
}

// marksOf returns a line without its padding, but with a space for each cell that is left blank.
func marksOf(line string) string {
	if marks, areFractions := marksOfFractions(line); areFractions {
		return marks
	}
	line = withoutQuoteMark(line)
	line = strings.ReplaceAll(line, "[ ]", "[.]")

	bars := strings.Count(line, "|")
	if bars > 2 {
		fields := strings.Split(line, "|")
		last := len(fields) - 1
		return squeeze(fields[0]) + joinFields(fields[1:last]) + squeeze(fields[last])
	}

	if bars == 2 {
		if marks, hasBlankCells := marksBetweenBars(line); hasBlankCells {
			return marks
		}
	}

	marks := squeeze(line)
	// Six cells with their empty ones marked are a short row, even if a last comma makes seven fields.
	isShort := len(marks) == grid.Columns-1 && strings.ContainsAny(marks, "._-0")
	if fields := spreadsheetFields(line); fields != nil && !isShort {
		return joinFields(fields)
	}
	return marks
}

// marksBetweenBars reads a row that has a bar only at each side, and blanks for its empty cells: "|  OX   |".
// If the cells cannot be told apart, all the characters count, which makes a row of the wrong length.
func marksBetweenBars(line string) (marks string, hasBlankCells bool) {
	left, rest, _ := strings.Cut(line, "|")
	inside, right, _ := strings.Cut(rest, "|")
	discs := squeeze(inside)
	isDiscsAndBlanks := areCells(inside) && !strings.ContainsAny(discs, emptyMarks)
	if !isDiscsAndBlanks || len(discs) >= grid.Columns || len(inside) < grid.Columns {
		return "", false
	}

	// There may be a blank between the cells, and another at each bar.
	const spaced = 2*grid.Columns - 1
	if len(inside) == spaced+2 && inside[0] == ' ' && inside[spaced+1] == ' ' {
		inside = inside[1 : spaced+1]
	}
	if len(inside) == spaced {
		var cells []byte
		for at := 0; at < spaced; at += 2 {
			cells = append(cells, inside[at])
		}
		if squeeze(string(cells)) == discs {
			inside = string(cells)
		}
	}
	return squeeze(left) + inside + squeeze(right), true
}

// marksOfFractions reads a row as NumPy prints it: [0. 0. 2. 1. 1. 0. 0.].
func marksOfFractions(line string) (marks string, areFractions bool) {
	if strings.Count(line, ".") != grid.Columns {
		return "", false
	}
	fields := strings.FieldsFunc(line, func(char rune) bool { return strings.ContainsRune(" \t,[]", char) })
	for _, field := range fields {
		if !slices.Contains([]string{"0.", "1.", "2.", "0.0", "1.0", "2.0"}, field) {
			return "", false
		}
		marks += field[:1]
	}
	return marks, true
}

// withoutQuoteMark takes off the > of mail and Markdown, but not that of a prompt with a column typed at it.
func withoutQuoteMark(line string) string {
	quoted, isQuoted := strings.CutPrefix(line, ">")
	if !isQuoted || len(squeeze(quoted)) == 1 {
		return line
	}
	return quoted
}

// spreadsheetFields returns the seven fields of a spreadsheet's row, or of JSON's, or nil if there are not seven.
func spreadsheetFields(line string) []string {
	line = strings.TrimSuffix(strings.TrimRight(line, " "), "],")
	for _, between := range []string{",", ";", "\t"} {
		if strings.Count(line, between) == grid.Columns-1 {
			return strings.Split(line, between)
		}
	}
	return nil
}

func joinFields(fields []string) string {
	var marks strings.Builder
	for _, field := range fields {
		marks.WriteString(cmp.Or(squeeze(field), " "))
	}
	return marks.String()
}

// squeeze returns a text without its padding.
func squeeze(text string) string {
	squeezed := make([]byte, 0, len(text))
	for i := range len(text) {
		if strings.IndexByte(padding, text[i]) < 0 {
			squeezed = append(squeezed, text[i])
		}
	}
	return string(squeezed)
}
