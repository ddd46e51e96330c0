package notation

import (
	"strconv"
	"strings"

	"connect4/internal/lines"
)

// A turn is a number, and the one or two moves after it.
type turn struct {
	number string
	line   int
	start  int    // the index of its first move
	player string // if a table names one
}

// parseNumbered takes "1. 4 4 2. 5 3", "(1) 4 (2) 4", "Move 1: 4" and the like.
func parseNumbered(p *parser) bool {
	closer := p.closerOfNumbers()
	if closer == "" {
		return false
	}
	isInBrackets := false // as in "1. [4,4] 2. [5,3]"
	for !p.atEnd() {
		gap := p.next().gap
		if length := numberLength(p.items[p.at:], closer); length > 0 {
			if p.at > 0 && !isGapBeforeNumber(gap, closer, isInBrackets) {
				return p.fail("move %d: %.20q cannot stand before the number %.9s", p.moveNumber(), strings.TrimSpace(gap), p.items[p.at+length-1].Text)
			}
			p.at += length
			p.startTurn(&p.items[p.at-1])
			if numberLength(p.items[p.at:], closer) > 0 {
				continue
			}
			gap, isInBrackets = cutGapAfterNumber(p.next().gap, closer)
		}
		if !p.takeAfter(gap) {
			return false
		}
	}
	return p.checkTurns()
}

// closerOfNumbers returns the mark that closes a list's first number, and so all its numbers. It is "" if the list starts with none.
func (l *list) closerOfNumbers() string {
	for _, closer := range []string{".", ":", ")", "]"} {
		length := numberLength(l.items, closer)
		if length == 0 {
			continue
		}
		// Any first number but 1 must stand apart, so that 4.4 and 4:30 are not taken for numbered moves.
		number := l.items[length-1]
		standsApart := strings.IndexAny(number.after, blanks+"\n") == len(closer)
		if number.Is("1") || len(number.Text) <= 2 && standsApart {
			return closer
		}
	}
	return ""
}

// numberLength returns how many of some items are a move's number with a closer: 1, or 2 with "Move" before it, or else 0.
func numberLength(items []item, closer string) int {
	length := 1
	if items[0].Is("move", "turn") {
		length++
	}
	if len(items) <= length { // the last item is no number, whatever follows it
		return 0
	}
	number := items[length-1]
	if !number.isNumber() || !strings.HasPrefix(number.after, closer) {
		return 0
	}
	return length
}

// isGapBeforeNumber reports whether a gap has only separators, and the brackets that belong to the number or end the turn before.
func isGapBeforeNumber(gap, closer string, endsBrackets bool) bool {
	if strings.Contains(brackets, closer) {
		gap = strings.TrimRight(gap, "([")
	}
	if endsBrackets {
		gap = strings.TrimLeft(gap, ")]")
	}
	return !strings.ContainsAny(gap, brackets+stops)
}

// cutGapAfterNumber returns a gap without a number's closer, and without a bracket that opens the turn.
func cutGapAfterNumber(gap, closer string) (rest string, opensBrackets bool) {
	rest = strings.TrimLeft(strings.TrimPrefix(gap, closer), ".")
	withoutBracket := strings.TrimRight(rest, "([")
	return "\n" + withoutBracket, len(withoutBracket) < len(rest) // as at the start of a line, no comma may follow
}

// startTurn notes a number, unless it goes on with the turn before, as "1..." does.
func (p *parser) startTurn(number *item) {
	isRepeated := len(p.turns) > 0 && p.turns[len(p.turns)-1].number == number.Text
	if isRepeated && strings.HasPrefix(number.after, "...") {
		return
	}
	p.turns = append(p.turns, turn{number: number.Text, line: number.Line, start: len(p.moves)})
}

// movesOfTurn returns the moves after one of the numbers.
func (p *parser) movesOfTurn(i int) []move {
	if i == len(p.turns)-1 {
		return p.moves[p.turns[i].start:]
	}
	return p.moves[p.turns[i].start:p.turns[i+1].start]
}

// checkTurns checks that the numbers count single discs throughout, or pairs
// throughout, so that a move which was left out does not go unnoticed.
func (p *parser) checkTurns() bool {
	first := 1
	if p.turns[0].number == "0" {
		first = 0
	}
	size := len(p.movesOfTurn(0))
	for i, t := range p.turns {
		has := len(p.movesOfTurn(i))
		isLast := i == len(p.turns)-1
		switch {
		case t.number != strconv.Itoa(first+i):
			return p.failOnLine(t.line, "move number %.9s stands where number %d is due", t.number, first+i)
		case has < 1 || has > 2:
			return p.failOnLine(t.line, "number %s has %s after it, not one or two", t.number, lines.Count(has, "move"))
		case has > size || has < size && !isLast:
			return p.failOnLine(t.line, "number %s has %s after it, but number %d has %d", t.number, lines.Count(has, "move"), first, size)
		}
	}
	return true
}
