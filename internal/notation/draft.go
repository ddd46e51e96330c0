package notation

import (
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/drawing"
	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// This file decides where a game ends when its lines arrive one at a time. It goes by their
// shape alone, so that a game with a mistake in it ends where it would have without.

// A line is one that has arrived.
type line struct {
	text     string      // clean
	firstTag string      // its name, or ""
	tokens   scan.Tokens // without tags and a # comment
}

func lineOf(raw string) line {
	if len(raw) >= MaxSize { // it will be refused, so it only has to count as something
		return line{text: raw[:MaxSize], tokens: scan.Tokens{{Kind: scan.Word}}}
	}
	l := line{text: scan.Clean(raw)}
	l.tokens = scan.Text(l.text, 1)
	for i, token := range l.tokens {
		if startsComment(l.tokens, i) {
			l.tokens = l.tokens[:i]
			break
		}
		if token.Kind == scan.Tag && l.firstTag == "" {
			l.firstTag, _ = token.NameAndValue()
		}
	}
	l.tokens = slices.DeleteFunc(l.tokens, func(t scan.Token) bool { return t.Kind == scan.Tag })
	return l
}

func (l *line) isBlank() bool { return strings.TrimSpace(l.text) == "" }

// items returns the line's items, without any aside.
func (l *line) items() []item {
	tokens, _ := cutAsides(l.tokens)
	return itemsOf(tokens)
}

// isHeading reports whether the line is one of a table.
func (l *line) isHeading() bool {
	if len(l.tokens) < 2 || l.tokens[0].Kind == scan.Number || headingOf(l.tokens.String()) == nil {
		return false
	}
	return !hasDigit(l.text) || anyList.isTitle(l.items())
}

// mayHeadRows reports whether the line may be a heading that is not understood: a title with a separator in it.
// The rows under that are one game or none, and must not pass for a game each.
func (l *line) mayHeadRows() bool {
	const longest = 200
	isShort := len(l.text) <= longest && l.tokens.At(0).Kind != scan.Number
	return isShort && strings.ContainsAny(l.text, fieldEnds) && anyList.isTitle(l.items())
}

// anyList stands for the list that lines will make, where it matters little how its columns count.
var anyList = &list{labels: grid.FromOne}

// moveNumbers reports whether the line has the "1." that starts a numbered list, and whether it has a later number.
func (l *line) moveNumbers() (hasFirst, hasLater bool) {
	for i, token := range l.tokens {
		closer := l.tokens.At(i + 1)
		if token.Kind != scan.Number || len(token.Text) > 2 || closer.Blanks != "" || !closer.Is(".", ")") {
			continue
		}
		standsApart := l.tokens.StandsApart(i)
		if token.Is("1") {
			hasFirst = hasFirst || standsApart || l.tokens.At(i-1).Is(`"`)
			continue
		}
		next := l.tokens.At(i + 2).Kind
		isBeforeMove := next == scan.Number || next == scan.Word || next == scan.Mixed
		hasLater = hasLater || standsApart && isBeforeMove && !token.Is("0")
	}
	return hasFirst, hasLater
}

// isOpen reports whether the line ends in a colon, or in a comma that is not a spreadsheet's.
func (l *line) isOpen() bool {
	last := l.tokens.At(len(l.tokens) - 1)
	return last.Is(":") || last.Is(",") && strings.Contains(l.tokens.String(), ", ")
}

func (l *line) endsInResult() bool {
	items := l.items()
	return len(cutResults(items)) < len(items)
}

// isNumbers reports whether the line is numbers, with blanks or commas between them.
func (l *line) isNumbers() bool {
	return l.tokens.At(0).Kind == scan.Number && consistsOf(l.text, digits+" ,")
}

// A draft is the lines of one game so far.
type draft struct {
	text  []byte
	start int // the number of its first line, or 0 while it has only had empty lines and comments
	last  line

	firstTag string
	isBlock  bool // it starts with a tag or a table's heading, and so runs to an empty line
	hasText  bool // other than tags and comments
	braces   int  // that are open
	rows     int  // of a drawn grid
}

// add takes the next line, which has a number. Of too many, it keeps enough for a Reader to refuse.
func (d *draft) add(l line, number int) {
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
	if drawing.IsLoneRow(l.text) || d.rows > 0 && !drawing.IsHeading(l.text) && drawing.IsPart(l.text) {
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
func (d *draft) takes(next line) bool {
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

	text    []byte
	last    line
	rows    int  // of a drawn grid, however like moves they look
	enders  int  // lines of words that end in a column
	isWhole bool // whether the text could end here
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
	areColumns := next.isNumbers() && !strings.Contains(next.text, "0")
	return p.isWhole && areColumns && !p.goesOnWith(next)
}

// goesOnWith reports whether numbers belong to a paste that is whole: as one more row under a row, or as whose turn it is.
func (p *Paste) goesOnWith(numbers line) bool {
	// Under a grid whose sides are 1 and 2, that number is likelier a side than a column to play.
	isUnderDigits := p.rows == grid.Rows && drawing.IsPart(p.last.text) && consistsOf(p.last.text, "012._"+separators)
	if isUnderDigits && len(numbers.tokens) == 1 && numbers.tokens[0].Is("1", "2") {
		return true
	}
	isRow := func(l line) bool { return l.isNumbers() && len(l.items()) > 1 && !drawing.IsPart(l.text) }
	return isRow(p.last) && isRow(numbers)
}

// Add takes the next line.
func (p *Paste) Add(text string) {
	if len(p.text) > MaxSize {
		p.isWhole = true
		return
	}
	p.text = append(p.text, text+"\n"...)
	p.last = lineOf(text)
	p.rows += drawing.RowsIn(p.last.text)

	items := p.last.items()
	if hasWord(items) && endsInColumn(items) {
		p.enders++
	}
	if p.rows <= 1 && (p.last.holdsMoves() || p.enders > 1 && p.rows == 0) { // one row may be moves, such as 1212121
		p.isWhole = !strings.HasSuffix(strings.TrimSpace(p.last.text), ",")
	} else if p.rows > 0 {
		p.isWhole = p.rows >= grid.Rows
	}
}

// holdsMoves reports whether a line is more than a title, a label or the start of a grid.
func (l *line) holdsMoves() bool {
	if envelopesIn(scan.Text(l.text, 1)) != nil {
		return true
	}
	items := l.items()
	if label := labelLength(items); label > 0 {
		return len(items) > label
	}
	text := strings.TrimSpace(l.text)
	return len(items) > 0 && !anyList.isTitle(items) && !StartsGrid(text) && text != "1 2 3 4 5 6 7"
}

// StartsGrid reports whether a line that is no list of columns is the top of a drawn grid, with more to come.
func StartsGrid(text string) bool {
	l := lineOf(text)
	if l.isNumbers() && !strings.Contains(l.text, "0") {
		return false
	}
	items := l.items()
	namesSideToMove := slices.ContainsFunc(sides.ToMove(l.tokens), func(word string) bool {
		return sides.IsName(word) || slices.Contains([]string{"b", "1", "2"}, word)
	})
	return drawing.MayStart(l.text) || namesSideToMove && (len(items) == 0 || anyList.isTitle(items))
}

// IsGridLine reports whether a line is a whole row of a grid, or the columns' names.
func IsGridLine(text string) bool { return drawing.IsPart(scan.Clean(text)) }
