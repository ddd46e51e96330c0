package notation

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation/drawing"
)

// This file tells where a text ends when its lines arrive one at a time.

// ErrGrid refuses a grid where a game is wanted.
var ErrGrid = errors.New("a grid does not say in which order its discs fell, so there is no game to review; connect4 analyse takes a grid")

var (
	numberOne   = pattern(`(?:^|[\s"])1[.)]`) // a numbered list may go on for several lines
	laterNumber = pattern(`(?:^|\s)(?:[2-9]|\d\d)[.)] ?\w`)
	columnList  = pattern(`^[1-9][1-9 ,]*$`)
	rowNumber   = pattern(`^(\d+)[ ,]+\d.*|.*`) // all of any line, so that only its number is kept
)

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
		return g.start == 0 || yield(r.parseGame(string(g.text), g.start))
	}
	for {
		line, err := source.Next()
		if err == io.EOF {
			end()
			return nil
		} else if err != nil {
			return err
		} else if line = line[:min(len(line), MaxSize)]; len(line) < MaxSize { // else it is refused
			line = clean(line)
		}
		if !g.takes(line) && !end() || g.add(line, source.Number()) && !end() {
			return nil
		}
	}
}

// A gameText is the lines of one game so far.
type gameText struct {
	text     []byte
	start    int    // the number of its first line, or 0
	firstTag string // its name
	isBlock  bool   // it starts with a tag or a table's heading, and so runs to an empty line
	hasMoves bool
	isOpen   bool // its last line ends in a comma or a colon
	braces   int  // that are open
}

// takes reports whether a line belongs to the game.
func (g *gameText) takes(line string) bool {
	if name, _ := tagIn(line); name != "" {
		return !g.hasMoves && name != g.firstTag
	} else if g.isBlock || g.isOpen {
		return strings.TrimSpace(line) != "" || !g.hasMoves || g.braces > 0
	}
	return laterNumber().MatchString(line) && !numberOne().MatchString(line)
}

// add takes a line, and reports whether the game cannot go on after it.
func (g *gameText) add(line string, number int) (isOver bool) {
	name, _ := tagIn(line)
	moves := withoutComment(tagForm().ReplaceAllString(line, ""))
	if g.start == 0 && name+moves != "" {
		g.start, g.firstTag, g.isBlock = number, name, name != "" || isHeading(line)
	}
	if g.start > 0 && len(g.text) <= MaxSize {
		g.text = append(g.text, line+"\n"...)
	}
	g.hasMoves = g.hasMoves || moves != ""
	g.braces += strings.Count(moves, "{") - strings.Count(moves, "}")
	g.isOpen = strings.HasSuffix(moves, ":") || strings.HasSuffix(moves, ",") && strings.Contains(moves, ", ") // unlike a spreadsheet's row
	mayGoOn := g.isBlock || g.isOpen || numberOne().MatchString(line) || laterNumber().MatchString(line) && g.start < number
	tokens := scan(moves)
	return !mayGoOn || g.braces <= 0 && len(cutResults(tokens)) < len(tokens)
}

func (r Reader) parseGame(text string, start int) (Position, error) {
	p, err := r.parse(text)
	switch at := (lineError{}); {
	case err != nil:
		errors.As(err, &at)
		return Position{Line: start + at.line}, err
	case p.Drawn:
		return Position{Line: start}, ErrGrid
	case p.Game.Discs() == 0 || isOrdinal(scan(text)):
		return Position{Line: start}, errors.New("there are no moves in the text")
	case p.Note == readAs(&p.Game): // only a reading that may surprise keeps its note
		p.Note = ""
	}
	p.Line = start
	return p, nil
}

// A Paste collects a text that arrives a line at a time, and tells by the shape
// of the lines alone where it ends.
type Paste struct {
	Many bool // it holds games, with empty lines among them, so no line ends it

	text  []byte
	last  string // the latest line
	rows  int    // of a grid
	whole bool   // whether the text could end here
}

// Text returns the lines so far. Of too many, it has enough for a Reader to refuse.
func (p *Paste) Text() string { return string(p.text) }

// EndsAt reports whether a line is no part of the text: an empty line or a list
// of columns after a whole position, or else a second empty line.
func (p *Paste) EndsAt(line string) bool {
	if line = clean(line); strings.TrimSpace(line) == "" && !IsGridLine(line) {
		return !p.Many && (p.whole || p.last == "")
	}
	above, err := strconv.Atoi(rowNumber().ReplaceAllString(p.last, "$1"))
	isNextRow := err == nil && rowNumber().ReplaceAllString(line, "$1") == strconv.Itoa(above+1) // of a table
	return !p.Many && p.whole && columnList().MatchString(line) && !IsGridLine(line) && !isNextRow
}

// Add takes the next line.
func (p *Paste) Add(line string) {
	if len(p.text) > MaxSize {
		p.whole = true
		return
	}
	p.text, p.last = append(p.text, line+"\n"...), strings.TrimSpace(clean(line))
	p.rows += drawing.RowsIn(clean(line))
	tokens := scan(p.last)
	hasMoves := carried().MatchString(line) || (!isTitle(tokens) || isLabelled(tokens) && len(tokens) > 1) && !StartsGrid(p.last)
	if p.rows <= 1 && hasMoves && p.last != columnNumbers {
		p.whole = !strings.HasSuffix(p.last, ",")
	} else if p.rows > 0 {
		p.whole = p.rows >= grid.Rows
	}
}

// StartsGrid reports whether a line that is no list of columns is the top of a
// drawn grid, with more to come.
func StartsGrid(line string) bool {
	line = clean(line)
	return (drawing.MayStart(line) || len(toMove(line)) > 0 && isTitle(scan(line))) && !columnList().MatchString(line)
}

// IsGridLine reports whether a line is a whole row of a grid, or the columns' names.
func IsGridLine(line string) bool {
	return drawing.IsPart(clean(line))
}
