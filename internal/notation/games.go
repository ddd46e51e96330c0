package notation

import (
	"errors"
	"io"
	"slices"
	"strings"

	"connect4/internal/lines"
)

// ErrGrid refuses a grid where a game is wanted.
var ErrGrid = errors.New("a grid does not say in which order its discs fell, so there is no game to review; connect4 analyse takes a grid")

// sideTags are the tags that name X's player and O's.
var sideTags = [2][]string{{"x", "red", "white", "first", "player1"}, {"o", "yellow", "black", "blue", "second", "player2"}}

// A numbered list may go on for several lines.
var numberOne, laterNumber = pattern(`(?:^|[\s"])1[.)]`), pattern(`(?:^|\s)(?:[2-9]|\d\d)[.)] ?\w`)

// Games reads a game on each line, or tagged games one after another, and hands
// each to yield as soon as it has ended, until that returns false. A game that
// is refused has only its Line, which is that of the fault. Empty lines and
// comments are skipped, and the error returned is that of reading.
func (r Reader) Games(in io.Reader, yield func(Position, error) bool) error {
	source := lines.NewReader(in)
	source.CutLong = true
	var g gameText
	end := func() bool {
		defer func() { g = gameText{} }()
		return g.start == 0 || yield(r.parseGame(g.text.String(), g.start))
	}
	for {
		line, err := source.Next()
		if err == io.EOF {
			end()
			return nil
		} else if err != nil {
			return err
		}
		if line = line[:min(len(line), MaxSize)]; len(line) < MaxSize { // else it is refused
			line = clean(line)
		}
		if !g.takes(line) && !end() || g.add(line, source.Number()) && !end() {
			return nil
		}
	}
}

// A gameText is the lines of one game so far.
type gameText struct {
	text     strings.Builder
	start    int    // the number of its first line, or 0
	firstTag string // its name
	isBlock  bool   // it starts with a tag or a table's heading, and so runs to an empty line
	hasMoves bool
	isOpen   bool // its last line ends in a comma or a colon
	braces   int  // that are open
}

// takes reports whether a line belongs to the game.
func (g *gameText) takes(line string) bool {
	if t := tag().FindStringSubmatch(line); t != nil {
		return !g.hasMoves && t[1] != g.firstTag
	} else if g.isBlock || g.isOpen {
		return strings.TrimSpace(line) != "" || !g.hasMoves || g.braces > 0
	}
	return laterNumber().MatchString(line) && !numberOne().MatchString(line)
}

// add takes a line, and reports whether the game cannot go on after it.
func (g *gameText) add(line string, number int) (isOver bool) {
	t, moves := tag().FindStringSubmatch(line), strings.TrimSpace(comment().ReplaceAllString(tag().ReplaceAllString(line, ""), ""))
	if g.start == 0 && t == nil && moves == "" {
		return false
	} else if g.start == 0 {
		if g.start, g.isBlock = number, t != nil || untable(line) != line; t != nil {
			g.firstTag = t[1]
		}
	}
	if g.text.Len() <= MaxSize {
		g.text.WriteString(line + "\n")
	}
	g.hasMoves = g.hasMoves || moves != ""
	g.braces += strings.Count(moves, "{") - strings.Count(moves, "}")
	g.isOpen = strings.HasSuffix(moves, ":") || strings.HasSuffix(moves, ",") && strings.Contains(moves, ", ") // unlike a spreadsheet's row
	mayGoOn := g.isBlock || g.isOpen || numberOne().MatchString(line) || laterNumber().MatchString(line) && g.start < number
	return !mayGoOn || g.braces <= 0 && result().MatchString(moves)
}

func (r Reader) parseGame(text string, start int) (Position, error) {
	p, err := r.parse(text)
	at := lineError{}
	switch errors.As(err, &at); {
	case err == nil && p.Drawn:
		err = ErrGrid
	case err == nil && (p.Game.Discs() == 0 || ordinal().MatchString(strings.TrimSpace(text))):
		err = errors.New("there are no moves in the text")
	}
	if err != nil {
		return Position{Line: start + at.line}, err
	}
	for _, t := range tag().FindAllStringSubmatch(text, -1) {
		for side, names := range sideTags {
			if slices.Contains(names, strings.ToLower(t[1])) {
				p.Players[side] = t[2]
			}
		}
	}
	if p.Line = start; p.swapped {
		slices.Reverse(p.Players[:])
	} else if p.Note == readAs(&p.Game) { // only a reading that may surprise keeps its note
		p.Note = ""
	}
	return p, nil
}
