package notation

import (
	"strconv"
	"strings"

	"connect4/internal/grid"
)

var (
	columnList = pattern(`^[1-9][1-9 ,]*$`)
	rowNumber  = pattern(`^(\d+)[ ,]+\d`)
)

// StartsGrid reports whether a line that is no list of columns is the top of a
// drawn grid, with more to come.
func StartsGrid(line string) bool {
	line = clean(line)
	r := scan(line)
	isWide := len(r.marks) >= grid.Columns-1 || r.kind == border && len(line) >= grid.Columns || line == "["
	return unfold(line) == line && (r.kind != prose && isWide || turn().MatchString(line) && isTitle(line)) && !columnList().MatchString(line)
}

// A Paste collects a text that arrives a line at a time, and tells by the shape
// of the lines alone where it ends.
type Paste struct {
	Many bool // it holds games, with empty lines among them, so no line ends it

	text  strings.Builder
	last  string // the latest line
	rows  int    // of a grid
	whole bool   // whether the text could end here
}

// Text returns the lines so far. Of too many, it has enough for a Reader to refuse.
func (p *Paste) Text() string { return p.text.String() }

// EndsAt reports whether a line is no part of the text: an empty line or a list
// of columns after a whole position, or else a second empty line.
func (p *Paste) EndsAt(line string) bool {
	if line = clean(line); p.Many {
		return false
	} else if scan(line).kind == blank {
		return p.whole || p.last == ""
	}
	return p.whole && columnList().MatchString(line) && !IsGridLine(line) && !isNextRow(p.last, line)
}

// IsGridLine reports whether a line is a whole row of a grid, or the columns' names.
func IsGridLine(line string) bool {
	r := scan(clean(line))
	return r.kind == heading || r.kind == cells && len(r.marks) >= grid.Columns
}

// isNextRow reports whether two lines may be numbered rows of a table.
func isNextRow(above, line string) bool {
	first, second := rowNumber().FindStringSubmatch(above), rowNumber().FindStringSubmatch(line)
	if first == nil || second == nil {
		return false
	}
	number, _ := strconv.Atoi(first[1])
	return second[1] == strconv.Itoa(number+1)
}

// Add takes the next line.
func (p *Paste) Add(line string) {
	if p.text.Len() > MaxSize {
		p.whole = true
		return
	}
	p.text.WriteString(line + "\n")
	p.last = strings.TrimSpace(clean(line))
	for _, r := range scanAll(clean(line)) {
		if r.kind == cells && len(r.marks) >= grid.Columns {
			p.rows++
		}
	}
	switch {
	case p.rows > 1:
		p.whole = p.rows >= grid.Rows
	case hasMoves(p.last):
		p.whole = !strings.HasSuffix(p.last, ",")
	case p.rows == 1:
		p.whole = false
	}
}

// hasMoves tells a line of moves, right or wrong, from a title, a tag or a border.
func hasMoves(line string) bool {
	list, _ := cutLabel(remark().ReplaceAllString(comment().ReplaceAllString(line, ""), ""), false)
	return link().MatchString(line) || !isTitle(list) && !StartsGrid(line) && line != columnNumbers
}
