// Package notation reads positions as people write them. Every digit and cell of a text is a move,
// or is recognised as something else. Any other text is refused, and so is one with two readings.
//
//	text -> tokens -> the frame comes off -> each format tries -> one game, or one refusal
//
// A text with a drawn grid in it goes to package drawing. Any other is a list of moves:
//
//   - Package scan cuts it into tokens. item.go makes an item of each that is no punctuation.
//   - frame.go takes off what stands around the moves: asides (aside.go), a link or JSON
//     (envelope.go), titles and a label (title.go), and results (result.go).
//   - formats.go has the table of formats. Each has a parser that takes every item or says where it
//     stopped. Some are rivals (rivals.go, pairs.go): readings that people may mean, and that cause a refusal.
//
// Where a game ends among other lines is decided in draft.go, for files (games.go) and pastes.
// line.go is how solve reads a line, which must not change. Every error about a text is a [Refusal].
package notation

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation/drawing"
	"connect4/internal/notation/scan"
)

// MaxSize is the most bytes that a position may take.
const MaxSize = 64 << 10

func tooLong() *Refusal {
	return refuse(noLine, "the text is longer than the limit of 64 KiB for a position")
}

// A Position is a game, and how it was read.
type Position struct {
	Game  grid.Game
	SetUp int    // how many of its discs were not played, so that their order means nothing
	Drawn bool   // it was a grid, and all its discs are set up
	Note  string // how it was read, in whole sentences; "" for plain digits

	// These are known of one of many games.
	Line    int       // on which it starts
	Players [2]string // X's name and O's, if the text has them
}

// A reading is a position, with more of how it was written.
type reading struct {
	Position
	isSwapped   bool // the side that is named second moved first
	maySurprise bool // its note says more than which moves were read
	isOrdinal   bool // the text is "Position 2"

	// These are known of a refused text too.
	hasMoves bool // some format has found one
	hasSeven bool // one is written 7, so the columns do not count from 0
}

// A Reader reads positions.
type Reader struct {
	Zero bool // the columns in a list of moves count from 0
}

// fromZero are the labels of a Reader with Zero set.
const fromZero grid.Labels = "0123456"

func (r Reader) labels() grid.Labels {
	if r.Zero {
		return fromZero
	}
	return grid.FromOne
}

// Read parses all of in, which may be in any encoding that [lines] reads. It
// stops as soon as the text is too long.
func (r Reader) Read(in io.Reader) (Position, error) {
	limited := &io.LimitedReader{R: in, N: MaxSize + 1}
	all, err := lines.All(limited)
	if err != nil {
		return Position{}, err
	}
	text := strings.Join(all, "\n")
	if limited.N == 0 {
		return Position{}, r.lookForGames(text, tooLong())
	}
	read, refusal := r.parse(text)
	if refusal != nil {
		return Position{}, r.lookForGames(text, refusal)
	}
	return read.Position, nil
}

// Parse reads the one position in a text of any number of lines. A blank text is the empty grid.
func (r Reader) Parse(text string) (Position, error) {
	read, refusal := r.parse(text)
	if refusal != nil {
		return Position{}, refusal
	}
	return read.Position, nil
}

// parse is Parse, with the types that this package uses.
func (r Reader) parse(text string) (reading, *Refusal) {
	if len(text) > MaxSize {
		return reading{}, tooLong()
	}
	text = scan.Clean(text)
	read, refusal := r.readGridOrList(text)
	isOneLine := !strings.Contains(strings.TrimRight(text, "\n"), "\n")
	if refusal != nil && isOneLine {
		refusal.Line = noLine
	}
	return read, refusal
}

func (r Reader) readGridOrList(text string) (reading, *Refusal) {
	drawn, err := drawing.Read(text)
	if err == nil {
		return r.preferMoves(drawn, text)
	}
	var fault *drawing.Error
	if errors.As(err, &fault) { // and otherwise there is no grid
		return reading{}, &Refusal{Line: fault.Line, Cause: fault.Cause, Advice: Advice(fault.Advice)}
	}

	read, refusal := r.readList(text)
	if refusal != nil && read.hasMoves && r.wouldReadFromZero(text) {
		refusal.Advice = UseZero
	}
	return read, refusal
}

// wouldReadFromZero reports whether a list that is refused is read once its columns count from 0.
func (r Reader) wouldReadFromZero(text string) bool {
	if r.Zero || !strings.Contains(text, "0") {
		return false
	}
	_, refusal := Reader{Zero: true}.readList(text)
	return refusal == nil
}

// preferMoves looks for a grid's moves on the lines around it, as they say more than it does.
func (r Reader) preferMoves(drawn drawing.Position, text string) (reading, *Refusal) {
	best := reading{
		Position:  Position{Game: drawn.Game, SetUp: drawn.Game.Discs(), Drawn: true, Note: drawn.Note},
		isSwapped: drawn.IsSwapped,
	}
	for i, line := range strings.Split(text, "\n") {
		if !announcesMoves(line) {
			continue
		}
		played, refusal := r.readList(line)
		if refusal != nil || played.Game.Discs() == 0 {
			continue
		}
		if played.Game.Grid() != drawn.Game.Grid() {
			return reading{}, refuse(noLine, "the grid and the moves on line %d are different positions", i+1)
		}
		best = played
		best.Note = cmp.Or(played.Note, readAs(&played.Game))
	}
	return best, nil
}

// announcesMoves reports whether a line beside a grid is plainly a game: digits alone, or with a label, or a link.
func announcesMoves(line string) bool {
	if bare := strings.TrimSpace(line); isDigits(bare) {
		return len(bare) > 1 && !drawing.MayBeCells(line) && !drawing.IsHeading(line)
	}
	tokens := scan.Text(line, 1)
	bare, _ := cutAsides(tokens)
	return isLabelled(itemsOf(bare)) || envelopesIn(tokens) != nil
}

func readAs(game *grid.Game) string {
	return "Read as " + cmp.Or(game.String(), "the empty grid") + "."
}
