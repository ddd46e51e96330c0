package notation

import (
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/scan"
)

// A parser is one format's way through a list. Its methods that return a bool report whether it can go on.
type parser struct {
	*list
	at int // the item that comes next

	moves   []move
	turns   []turn // for a format that numbers them
	note    string // what a person should know of the reading, after a space
	players [2]string

	complaint complaint
}

// A complaint is why a parser stopped. Most are never shown, so it is not yet put into words.
type complaint struct {
	line   int
	format string
	args   []any
}

func (p *parser) atEnd() bool { return p.at == len(p.items) }

// next returns the item that comes next, which there must be.
func (p *parser) next() *item { return &p.items[p.at] }

// moveNumber returns the number of the move that comes next.
func (p *parser) moveNumber() int { return len(p.moves) + 1 }

// fail stops the parser at the next item. One that merely returns false there has found no column in it.
func (p *parser) fail(format string, args ...any) bool {
	return p.failOnLine(p.next().Line, format, args...)
}

func (p *parser) failOnLine(line int, format string, args ...any) bool {
	p.complaint = complaint{line: line, format: format, args: args}
	return false
}

func (p *parser) hasComplaint() bool { return p.complaint.format != "" }

// whyItStopped words the error of a parser that has not taken every item.
func (p *parser) whyItStopped() *Refusal {
	if p.hasComplaint() {
		return refuse(p.complaint.line, p.complaint.format, p.complaint.args...)
	}
	line := p.next().Line
	written := textOf(p.items[p.at:p.endOfWord()])
	if strings.Contains(written, scan.Garbled) || strings.Contains(written, "\x00") {
		return refuse(line, "move %d: there are bytes here that are not UTF-8 text", p.moveNumber())
	}
	labels := labelsOf(p.moves, p.labels)
	return refuse(line, "move %d: %.20q is not a column from %c to %c", p.moveNumber(), written, labels[0], labels[grid.Columns-1])
}

// endOfWord returns where the next item ends for a person, with all that no separator parts from it: "D_Red", "4?4".
func (p *parser) endOfWord() int {
	end := p.at + 1
	for end < len(p.items) && consistsOf(p.items[end].gap, stops) {
		end++
	}
	return end
}

// take adds the moves of the next item, which must be a word of its own with only separators before it.
func (p *parser) take() bool { return p.takeAfter(p.next().gap) }

// takeAfter is take for a format that has accounted for some of the gap before the item, and gives the rest.
func (p *parser) takeAfter(gap string) bool {
	it := p.next()
	switch {
	case it.columns == "":
		return false
	case strings.ContainsAny(gap, stops):
		return p.fail("move %d: %.20q cannot stand before the move %.20s", p.moveNumber(), strings.Trim(gap, separators), it.columns)
	case hasHole(gap):
		return p.fail("move %d is missing: there is nothing before its comma", p.moveNumber())
	case p.at > 0 && strings.ContainsAny(gap, brackets):
		return p.fail("move %d: there are brackets between the moves, which may hold turns, cells, another game or a remark", p.moveNumber())
	case p.endOfWord() > p.at+1:
		return false
	}
	p.moves = append(p.moves, it.moves()...)
	p.at++
	return true
}

// takeAll ends the parse of a format that has judged the list as a whole, and found some moves in it.
func (p *parser) takeAll(moves []move) bool {
	p.moves = moves
	p.at = len(p.items)
	return true
}

// hasHole reports whether a gap ends in an empty field, as from a spreadsheet's empty cell.
func hasHole(gap string) bool {
	onLastLine := lastLineOf(gap)
	commas := strings.Count(onLastLine, ",") + strings.Count(onLastLine, ";")
	startsLine := len(onLastLine) < len(gap)
	return commas > 1 || commas == 1 && startsLine
}
