package drawing

import (
	"strings"

	"connect4/internal/grid"
)

// This file finds the rows of a text, also where they do not have a line each.

// rowsOf returns a row for each line of a text, and for each that is folded into a line or an array.
func rowsOf(text string) []row {
	var rows []row
	line := 1
	for {
		before, array, after := cutArray(text)
		rows = append(rows, rowsOnLines(before, line)...)
		if array == "" {
			return rows
		}
		line += strings.Count(before, "\n")
		rows = append(rows, row{marks: wall}) // no row outside an array belongs to its grid
		rows = appendRows(rows, unfoldArray(array), line)
		rows = append(rows, row{marks: wall})
		line += strings.Count(array, "\n")
		text = after
	}
}

// rowsOnLines is rowsOf for a text with no array, whose first line has a number.
func rowsOnLines(text string, firstLine int) []row {
	var rows []row
	isOneLine := !strings.Contains(strings.TrimSpace(text), "\n")
	for i, line := range strings.Split(text, "\n") {
		whole := rowOf(line)
		whole.line = firstLine + i

		// 42 dashes are a border, unless they are all that there is.
		mayBeFolded := len(line) > 3*grid.Columns && whole.marks != wall && (whole.marks != "" || isOneLine)
		var pieces []string
		if mayBeFolded {
			pieces = unfold(line)
		}
		if pieces == nil {
			rows = append(rows, whole)
		}
		rows = appendRows(rows, pieces, whole.line)
	}
	return rows
}

func appendRows(rows []row, pieces []string, line int) []row {
	for _, piece := range pieces {
		rows = append(rows, row{marks: rowOf(piece).marks, line: line})
	}
	return rows
}

// cutArray cuts a text around the first grid that is a program's array, on any number of lines. The array may be empty.
func cutArray(text string) (before, array, after string) {
	const arrayCharacters = "[] \t\n,\"'._-012XORBYxorby"
	for at := 0; ; {
		skipped := strings.IndexByte(text[at:], '[')
		if skipped < 0 {
			return text, "", ""
		}
		start := at + skipped
		at = len(text) - len(strings.TrimLeft(text[start:], arrayCharacters))
		end := start + strings.LastIndexByte(text[start:at], ']') + 1
		if end-start >= len("[]")+grid.Cells && unfoldArray(text[start:end]) != nil {
			return text[:start], text[start:end], text[end:]
		}
	}
}

func unfoldArray(array string) []string { return unfold(strings.ReplaceAll(array, "\n", " ")) }

// unfold returns the rows of a line that is a list of rows or 42 cells, and nil for any other.
func unfold(line string) []string {
	pieces := splitAtRowEnds(strings.TrimRight(line, "] "))
	if len(pieces) > 2 && len(pieces) <= 2*grid.Rows {
		first := rowOf(pieces[0])
		if first.mayBeCells() && len(first.marks) >= grid.Columns-1 {
			return pieces
		}
	}

	marks := squeeze(strings.Join(pieces, ""))
	endsInFullStop := len(marks) == grid.Cells+1 && strings.Index(marks, ".") == grid.Cells
	if !areCells(marks) || len(marks) != grid.Cells && !endsInFullStop {
		return nil
	}
	var rows []string
	for start := 0; start < grid.Cells; start += grid.Columns {
		rows = append(rows, marks[start:start+grid.Columns])
	}
	return rows
}

// splitAtRowEnds splits a line at each slash, and wherever one list in brackets follows another.
func splitAtRowEnds(line string) []string {
	var pieces []string
	start := 0
	for at := 0; at < len(line); at++ {
		if length := rowEndLength(line[at:]); length > 0 {
			pieces = append(pieces, line[start:at])
			start = at + length
			at = start - 1
		}
	}
	return append(pieces, line[start:])
}

// rowEndLength returns the length of the "/" or "], [" that starts a text, or 0.
func rowEndLength(text string) int {
	if text[0] == '/' {
		return 1
	}
	if text[0] != ']' {
		return 0
	}
	rest := strings.TrimLeft(text[1:], " \t")
	rest = strings.TrimLeft(strings.TrimPrefix(rest, ","), " \t")
	rest, opensAnother := strings.CutPrefix(rest, "[")
	if !opensAnother {
		return 0
	}
	return len(text) - len(rest)
}
