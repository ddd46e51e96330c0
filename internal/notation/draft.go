package notation

import (
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/drawing"
)

// This file decides where a game ends when its lines arrive one at a time. It goes by their
// shape alone, so that a game with a mistake in it ends where it would have without.
// In a file, a line is a new game unless it shows otherwise. In a paste it is the other way round.

// A draft is the lines of one game so far.
type draft struct {
	text  []byte
	start int // the number of its first line, or 0 while it has only had empty lines and comments
	last  inputLine

	firstTag string
	isBlock  bool // it starts with a tag or a table's heading, and so runs to an empty line
	hasText  bool // other than tags and comments
	braces   int  // that are open
	rows     int  // of a drawn grid
}

// add takes the next line, which has a number. Of too many, it keeps enough for a Reader to refuse.
func (d *draft) add(l inputLine, number int) {
	if d.start == 0 {
		if l.firstTag == "" && len(l.tokens) == 0 {
			return
		}
		d.start = number
		d.firstTag = l.firstTag
		d.isBlock = l.firstTag != "" || l.isHeading()
	}
	if d.start < number && d.last.mayHeadRows() { // the line is the first row under a heading
		d.isBlock = true
	}
	if len(d.text) <= MaxSize {
		d.text = append(append(d.text, l.text...), '\n')
	}
	d.last = l
	d.hasText = d.hasText || len(l.tokens) > 0
	for _, token := range l.tokens {
		switch token.Text {
		case "{":
			d.braces++
		case "}":
			d.braces--
		}
	}
	continuesGrid := d.rows > 0 && drawing.IsPart(l.text) && !drawing.IsHeading(l.text)
	if continuesGrid || drawing.IsLoneRow(l.text) {
		d.rows++
	}
}

// mayGoOn reports whether the next line must be seen, to tell where a game of a file ends.
// Otherwise it has ended, and is answered before more input is waited for.
func (d *draft) mayGoOn(number int) bool {
	hasFirst, hasLater := d.last.moveNumbers()
	isNumbered := hasFirst || hasLater && number > d.start
	if !d.isBlock && !d.last.isOpen() && !isNumbered {
		return d.rows > 0 || drawing.IsHeading(d.last.text) || d.last.mayHeadRows()
	}
	return d.braces > 0 || !d.last.endsInResult()
}

// takes reports whether the next line of a file belongs to a game that may go on.
func (d *draft) takes(next inputLine) bool {
	switch {
	case next.firstTag != "":
		return !d.hasText && next.firstTag != d.firstTag
	case d.isBlock || d.last.isOpen():
		return !next.isBlank() || !d.hasText || d.braces > 0
	case d.last.mayHeadRows() && isUnknownHeading(d.last.items(), next.items()):
		return true
	case d.rows > 0:
		return drawing.IsHeading(next.text) || d.rows < grid.Rows && drawing.IsPart(next.text)
	case drawing.IsHeading(d.last.text):
		return drawing.IsLoneRow(next.text)
	}
	hasFirst, hasLater := next.moveNumbers()
	return hasLater && !hasFirst
}

// A Paste collects a text that arrives a line at a time. Unlike a game of a file, it takes
// every line that is no answer to the prompt, as a whole screen may have been copied.
type Paste struct {
	Many bool // it holds games, with empty lines among them, so no line ends it

	text        []byte
	last        inputLine
	rows        int  // of a drawn grid, however like moves they look
	playerLines int  // lines of words that end in a column
	isWhole     bool // whether the text could end here
}

// Text returns the lines so far. Of too many, it has enough for a Reader to refuse.
func (p *Paste) Text() string { return string(p.text) }

// EndsAt reports whether a line is no part of the text: an empty line or
// typed columns after a whole position, or else a second empty line.
func (p *Paste) EndsAt(text string) bool {
	next := lineOf(text)
	if p.Many || drawing.IsPart(next.text) {
		return false
	}
	if next.isBlank() {
		return p.isWhole || p.last.isBlank()
	}
	return p.isWhole && next.isColumns() && !p.goesOnWith(next)
}

// goesOnWith reports whether numbers belong to a paste that is whole: as one more row under a row, or as whose turn it is.
func (p *Paste) goesOnWith(numbers inputLine) bool {
	// Under a grid whose sides are 1 and 2, that number is likelier a side than a column to play.
	isUnderDigits := p.rows == grid.Rows && drawing.IsPart(p.last.text) && consistsOf(p.last.text, "012._"+separators)
	if isUnderDigits && len(numbers.tokens) == 1 && numbers.tokens[0].Is("1", "2") {
		return true
	}
	isRow := func(l inputLine) bool { return l.isNumbers() && len(l.items()) > 1 && !drawing.IsPart(l.text) }
	return isRow(p.last) && isRow(numbers)
}

// Add takes the next line.
func (p *Paste) Add(text string) {
	if len(p.text) > MaxSize {
		p.isWhole = true
		return
	}
	p.text = append(p.text, text+"\n"...)
	if p.Many { // no line ends it, so their shapes do not matter
		return
	}
	p.last = lineOf(text)
	p.rows += drawing.RowsIn(p.last.text)

	items := p.last.items()
	if hasWord(items) && endsInColumn(items) {
		p.playerLines++
	}
	mayBeList := p.rows <= 1 // one row may be moves, such as 1212121
	if mayBeList && (p.last.holdsMoves() || p.playerLines > 1) {
		p.isWhole = !strings.HasSuffix(strings.TrimSpace(p.last.text), ",")
	} else if p.rows > 0 {
		p.isWhole = p.rows >= grid.Rows
	}
}
