// Package notation reads positions as people write them.
//
// A position is a list of moves (4453, "4, 4, 5, 3", "1. d1 d2 2. e1 c1", a
// solver's link) or a grid, drawn top row first or given as 42 cells. Every digit
// and cell is a move or is recognised as something else, such as a title, a move
// number or a result; any other text is refused, as is one with two readings,
// and the error names the cause and its place.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation/drawing"
	scanner "connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// MaxSize is the most bytes that a position may take.
const MaxSize = 64 << 10

var errTooLong = errors.New("the text is longer than the limit of 64 KiB for a position")

// A Position is a game, and how it was read.
type Position struct {
	Game  grid.Game
	SetUp int    // how many of its discs were not played, so that their order means nothing
	Drawn bool   // it was a grid, and all its discs are set up
	Note  string // how it was read, in whole sentences; "" for plain digits

	// These are known of one of many games.
	Line    int       // on which it starts
	Players [2]string // X's name and O's, from its tags

	swapped bool // the side that is named second moved first
}

// A lineError is a refusal, and the line that it is about, counting from 0.
type lineError struct {
	line int
	error
}

func errorAt(line int, format string, args ...any) error {
	return lineError{line, fmt.Errorf(format, args...)}
}

// A Reader reads positions.
type Reader struct {
	Zero bool // the columns in a list of moves count from 0
}

// Read parses all of in, which may be in any encoding that [lines] reads. It
// stops as soon as the text is too long.
func (r Reader) Read(in io.Reader) (Position, error) {
	limited := &io.LimitedReader{R: in, N: MaxSize + 1}
	all, err := lines.All(limited)
	if limited.N == 0 {
		return Position{}, errTooLong
	} else if err != nil {
		return Position{}, err
	}
	return r.Parse(strings.Join(all, "\n"))
}

// Parse reads the one position in a text of any number of lines. A blank text
// is the empty grid.
func (r Reader) Parse(text string) (Position, error) {
	p, err := r.parse(text)
	if at := (lineError{}); errors.As(err, &at) && strings.ContainsAny(strings.TrimRight(text, "\r\n"), "\r\n") {
		return Position{}, fmt.Errorf("line %d: %w", at.line+1, at.error)
	} else if err != nil {
		return Position{}, err
	}
	return p, nil
}

func (r Reader) parse(text string) (Position, error) {
	if len(text) > MaxSize {
		return Position{}, errTooLong
	}
	text = clean(text)
	drawn, err := drawing.Read(text)
	var fault *drawing.Error
	if errors.As(err, &fault) {
		err = errors.New(strings.TrimSuffix(fault.Cause+"; "+fault.Advice, "; "))
		if fault.Line > 0 {
			err = lineError{fault.Line - 1, err}
		}
		return Position{}, err
	} else if err != nil {
		return r.parseMoves(text)
	}
	p := Position{Game: drawn.Game, SetUp: drawn.Game.Discs(), Drawn: true, Note: drawn.Note, swapped: drawn.IsSwapped}
	// The moves beside a grid say more than it does.
	for i, line := range strings.Split(text, "\n") {
		isDigits := len(strings.TrimSpace(line)) > 1 && strings.Trim(strings.TrimSpace(line), digits) == "" && !drawing.MayBeCells(line) && !IsGridLine(line)
		if !isDigits && !carried().MatchString(line) && !isLabelled(scan(line)) {
			continue
		} else if played, err := r.parseMoves(line); err == nil && played.Game.Discs() > 0 {
			if played.Game.Grid() != p.Game.Grid() {
				return p, fmt.Errorf("the grid and the moves on line %d are different positions: give only one", i+1)
			}
			p, p.Note = played, cmp.Or(played.Note, readAs(&played.Game))
		}
	}
	return p, nil
}

// pattern matches in either case, and ^ and $ at every line.
func pattern(expression string) func() *regexp.Regexp { return lines.Pattern("(?im)" + expression) }

func clean(text string) string { return scanner.Clean(text) }

const columnNumbers = "1 2 3 4 5 6 7"

// toMove returns the words of which a text says that it is their turn.
func toMove(text string) []string { return slices.Compact(sides.ToMove(scanner.Text(text, 1))) }
