package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/drawing"
)

// ParseLine reads one of many positions, each on a line of its own. Where the
// line's first word is digits, they are the position and the rest is a score or
// a comment, unless the line is 42 cells or a list of three or more single
// columns. Only a reading that may surprise has a Note.
func (r Reader) ParseLine(line string) (Position, error) {
	first, rest := strings.TrimLeft(line, " \t"), ""
	if end := strings.IndexAny(first, " \t"); end >= 0 {
		first, rest = first[:end], first[end:]
	}
	if strings.Trim(first, digits) != "" || isOnePosition(first, rest) {
		return r.parseWholeLine(line)
	}
	game, err := r.labels().Play(grid.Game{}, first)
	p := Position{Game: game}
	if err == nil && strings.TrimRight(line, " \t") == " 1" {
		p.Note = fmt.Sprintf("Read as %v, not as the empty grid and its score. An empty line is the empty grid.", &game)
	} else if err == nil && r.mayBeMoreMoves(first, rest) {
		p.Note = fmt.Sprintf("Read as %v, and the rest of the line ignored. If that is more moves, write them all without spaces.", &game)
	}
	return p, withAdvice(err)
}

func (r Reader) parseWholeLine(line string) (Position, error) {
	p, err := r.Parse(line)
	if err != nil && drawing.IsLoneRow(clean(line)) {
		err = errors.New("this is one row of a grid, and a position must fit on a line here; connect4 analyse reads a drawn grid")
	} else if !p.swapped {
		p.Note = ""
	}
	return p, err
}

// isOnePosition reports whether the digits that start a line are only the start of its position.
func isOnePosition(first, rest string) bool {
	if len(first) > 1 && strings.Trim(first, "012") != "" {
		return false
	}
	text := withoutComment(first + rest)
	return drawing.IsAllCells(text) || singles().MatchString(text)
}

// singles is three or more single columns. A 0 is one here, so that a list from
// 0 is refused and not cut short.
var singles = pattern(`^[0-7](?:(?:[\s,;]+|\s+(?:->|[-|/→])\s+)[0-7]){2,}[\s,;.]*$`)

// mayBeMoreMoves reports whether what follows the first word might have been meant as columns.
func (r Reader) mayBeMoreMoves(first, rest string) bool {
	if score, err := strconv.Atoi(strings.TrimSpace(rest)); rest == "" || err == nil && len(first) > 1 && score < 20 {
		return false // as in nearly every line of a long file, so this is quick
	}
	rest = withoutComment(rest)
	more := strings.TrimLeft(rest, separators)
	if answer().MatchString(first + " " + rest) {
		return len(first) == 1 && len(rest) == 1 && strings.Contains(string(r.labels()), rest)
	}
	return more != "" && strings.Contains(digits, more[:1]) && (len(first) == 1 || strings.Trim(more, string(r.labels())+separators+".") == "")
}

var comment = pattern(commentForm)

func withoutComment(text string) string {
	return strings.TrimSpace(comment().ReplaceAllString(clean(text), ""))
}
