// Package notation reads positions as people write them.
//
// A position is a list of moves (4453, "4, 4, 5, 3", "1. d1 d2 2. e1 c1", a
// solver's link) or a grid, drawn top row first or given as 42 cells. Text that
// has two readings is refused, and every error names its cause and place.
package notation

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// maxSize is the most bytes that a position may take.
const maxSize = 64 << 10

var errTooLong = errors.New("the text is longer than the limit of 64 KiB for a position")

// A Position is a game, and how it was read.
type Position struct {
	Game  grid.Game
	Drawn bool   // it was a grid: the order of Game's moves was found, not played
	Note  string // how it was read, in whole sentences; "" for plain digits

	swapped bool // the side that is named second moved first
}

// A Reader reads positions.
type Reader struct {
	Zero bool // the columns in a list of moves count from 0
}

// Read parses all of in, which may be in any encoding that [lines] reads. It
// stops as soon as the text is too long.
func (r Reader) Read(in io.Reader) (Position, error) {
	limited := &io.LimitedReader{R: in, N: maxSize + 1}
	all, err := lines.All(limited)
	switch {
	case limited.N == 0:
		return Position{}, errTooLong
	case err != nil:
		return Position{}, err
	}
	return r.Parse(strings.Join(all, "\n"))
}

// Parse reads the one position in a text of any number of lines. A blank text
// is the empty grid.
func (r Reader) Parse(text string) (Position, error) {
	if len(text) > maxSize {
		return Position{}, errTooLong
	}
	text = clean(text)
	drawings, err := findDrawings(text)
	switch {
	case err != nil:
		return Position{}, err
	case len(drawings) == 0:
		return r.parseMoves(text)
	case len(drawings) > 1:
		return Position{}, fmt.Errorf("there are %d grids, the first two at lines %d and %d: give only one",
			len(drawings), drawings[0].rows[0].line, drawings[1].rows[0].line)
	}
	drawn, err := drawings[0].position()
	if err != nil {
		return Position{}, err
	}
	return r.preferMoves(drawn, text)
}

// preferMoves looks beside a grid for its moves, which say more than it does.
func (r Reader) preferMoves(drawn Position, text string) (Position, error) {
	best := drawn
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		isDigits := len(line) > 1 && strings.Trim(line, digits) == "" && scan(line).kind == prose
		if !isDigits && !label().MatchString(line) && !link().MatchString(line) {
			continue
		}
		played, err := r.parseMoves(line)
		if err != nil || played.Game.Discs() == 0 {
			continue
		}
		if played.Game.Grid() != drawn.Game.Grid() {
			return Position{}, fmt.Errorf("the grid and the moves on line %d are different positions: give only one", i+1)
		}
		best = Position{Game: played.Game, Note: readAs(&played.Game)}
	}
	return best, nil
}

// pattern compiles an expression at its first use, so that a plain game starts without it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// escape matches what sets a terminal's colours or moves its cursor.
var escape = pattern(`\x1b\[[0-9;:?]*[A-Za-z]`)

// lookalikes are what word processors, web pages and chats put for plain characters.
var lookalikes = map[rune]rune{
	'‐': '-', '‑': '-', '–': '-', '—': '-', '−': '-',
	'“': '"', '”': '"', '‘': '\'', '’': '\'',
	'│': '|', '┃': '|', '║': '|', '、': ',', '。': '.',
	'·': '.', '⚪': '.', '⚫': '.', '🔴': 'R', '🟡': 'Y',
}

// clean returns text as it looks on a screen, in plain characters where there are any.
func clean(text string) string {
	const wideToPlain = '！' - '!'
	text = strings.ReplaceAll(escape().ReplaceAllString(text, ""), "\r\n", "\n")
	return strings.Map(func(char rune) rune {
		switch {
		case char == '\r':
			return '\n'
		case char <= unicode.MaxASCII:
			return char
		case unicode.IsSpace(char):
			return ' '
		case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
			return -1
		case '！' <= char && char <= '～':
			return char - wideToPlain
		case lookalikes[char] != 0:
			return lookalikes[char]
		}
		return char
	}, strings.ReplaceAll(text, "…", "..."))
}
