package notation

import (
	"slices"
	"strings"

	"connect4/internal/notation/scan"
)

// This file has the formats that are nothing but moves.

// parseSeparated takes columns, letters or cells, with any separators between them.
func parseSeparated(p *parser) bool {
	for !p.atEnd() {
		it := p.next()
		switch {
		case it.side != "":
			return p.failSides()
		case it.columns != "" && !it.isOneMove() && !areCells(it):
			return p.failGrouping()
		case !p.take():
			return false
		}
	}
	return true
}

// areCells reports whether an item's moves all have their rows, which vouch for them however they are grouped.
func areCells(it *item) bool {
	return it.isInLetters() && !slices.ContainsFunc(it.moves(), func(m move) bool { return m.row == "" })
}

// parseTogether takes one word of columns, letters or cells.
func parseTogether(p *parser) bool {
	word := p.next()
	if isMistypedNumber(word) && len(p.items) == 1 { // playing it says which of its characters is at fault
		for _, char := range word.written {
			p.moves = append(p.moves, move{column: string(char), line: word.Line})
		}
		p.at++
		return true
	}
	if !word.isBare() || !p.take() {
		return false
	}
	if !p.atEnd() && len(p.moves) > 1 {
		return p.failGrouping()
	}
	return true
}

// isMistypedNumber reports whether an item starts with a digit and has a letter in it, such as 44x3.
func isMistypedNumber(it *item) bool {
	return it.Kind == scan.Mixed && isDigits(it.Text[:1]) && !strings.Contains(it.Text, scan.Garbled)
}

// parsePairs takes two moves at a time, and perhaps one at the end.
// Digits must have only blanks between them: on lines of their own or after commas, pairs may be games or numbers.
func parsePairs(p *parser) bool {
	for !p.atEnd() {
		it := p.next()
		if !it.isBare() {
			return false
		}
		isLast := p.at == len(p.items)-1
		isPair := len(it.columns) <= len("d1d2") && len(it.moves()) == 2 || isLast && it.isOneMove()
		isSpaced := p.at == 0 || it.isInLetters() || consistsOf(it.gap, blanks)
		if !isPair || !isSpaced {
			return p.failGrouping()
		}
		if !p.take() {
			return false
		}
	}
	return true
}

// parseDotted takes three digits or more with a full stop between them. Two would be a move and its number.
func parseDotted(p *parser) bool {
	if !isDotted(p.items) {
		return false
	}
	return p.takeAll(movesOf(p.items))
}

func isDotted(items []item) bool {
	for i, it := range items {
		isJoined := it.gap == "." || i == 0 && !strings.ContainsAny(it.gap, stops)
		if !it.isNumber() || !it.isOneMove() || !isJoined {
			return false
		}
	}
	return len(items) > 2
}

// failGrouping stops at moves that are grouped unlike those before them. With none before, it has nothing to say.
func (p *parser) failGrouping() bool {
	it := p.next()
	if p.at == 0 || !it.isBare() || it.isInLetters() != p.items[0].isInLetters() || p.endOfWord() > p.at+1 {
		return false
	}
	const cause = "move %d: %.42s may be another game or some other number, as a game's moves stand all together (4453) or all apart (4 4 5 3)"
	return p.fail(cause, p.moveNumber(), it.written)
}

// failSides stops at a move that names its side where those before it do not, or the other way round.
func (p *parser) failSides() bool {
	if p.at == 0 {
		return false
	}
	return p.fail(someNameTheirSide, p.moveNumber())
}

// parseSided takes moves that each name their side.
func parseSided(p *parser) bool {
	for !p.atEnd() {
		it := p.next()
		if it.isBare() {
			return p.failSides()
		}
		if !p.take() {
			return false
		}
	}
	return true
}
