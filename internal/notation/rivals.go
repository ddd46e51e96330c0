package notation

import (
	"slices"
	"strconv"
	"strings"
)

// This file and pairs.go have the readings that only cause a refusal. They look at the list as a whole, and take all of it or nothing.

// rows returns a list of bare moves in its lines or, if it has one line, in the groups that are separated alike.
// It is nil for any other list, and for one whose numbers are marked as such.
func (l *list) rows() [][]item {
	items := l.items
	if len(items) < 2 || slices.ContainsFunc(items, func(it item) bool { return !it.isBare() }) || l.closerOfNumbers() != "" {
		return nil
	}
	if lines := byLine(items); len(lines) > 1 {
		return lines
	}
	return splitBefore(items, func(i int) bool { return items[i].gap != items[1].gap })
}

// parseNumberedRows takes rows that start with 1, 2, 3 and so on, or with 0.
func parseNumberedRows(p *parser) bool {
	rows := p.rows()
	if len(rows) < 2 || !rows[0][0].Is("0", "1") {
		return false
	}
	// Numbers alone on their lines are moves, unless the title is their heading, as in a table that has lost its moves.
	areHeaded := p.title != nil && isNumberName(p.title[0].Text) && !hasDigit(textOf(p.title))
	first, _ := strconv.Atoi(rows[0][0].Text)
	var moves []move
	for i, row := range rows {
		isLastOfMany := i == len(rows)-1 && i > 1 // which may have lost its move
		if row[0].Text != strconv.Itoa(first+i) || len(row) == 1 && !areHeaded && !isLastOfMany {
			// So many do not count up by chance. A row is lost or added, so the refusal offers no game for them.
			const noChance = 4
			return i >= noChance && p.takeAll(nil)
		}
		moves = append(moves, movesOf(row[1:])...)
	}
	return p.takeAll(moves)
}

// parseWithField takes a list whose first or last digit is set off from the others, which are all
// separated alike. Such a digit may be a game's number or its winner, as in the row 1,"4,4,5,3".
func parseWithField(p *parser) bool {
	const fewestMoves = 3 // with fewer, there are no separators to be alike
	if len(p.items) <= fewestMoves || !p.isSingleDigits() {
		return false
	}
	last := len(p.items) - 1
	withoutFirst, withoutLast := p.items[1:], p.items[:last]
	standsAbove := p.items[0].Line < p.items[1].Line && p.items[1].Line == p.items[last].Line
	switch {
	case areSeparatedAlike(p.items) && !standsAbove:
		return false
	case areSeparatedAlike(withoutFirst):
		return p.takeAll(movesOf(withoutFirst))
	case areSeparatedAlike(withoutLast):
		return p.takeAll(movesOf(withoutLast))
	}
	return false
}

// isSingleDigits reports whether a list is columns that each stand alone, and have no numbers before them.
func (l *list) isSingleDigits() bool {
	isOther := func(it item) bool { return !it.isOneMove() || it.isInLetters() }
	return l.rows() != nil && !slices.ContainsFunc(l.items, isOther)
}

// areSeparatedAlike reports whether the gaps between some items differ in no more than spaces and line ends.
func areSeparatedAlike(items []item) bool {
	isSpaceOrLineEnd := func(char rune) bool { return char == ' ' || char == '\n' }
	separator := func(it item) string { return strings.Join(strings.FieldsFunc(it.gap, isSpaceOrLineEnd), "") }
	return !slices.ContainsFunc(items[2:], func(it item) bool { return separator(it) != separator(items[1]) })
}

// parseMatchScore takes digits of which two are joined by a dash or a slash as their neighbours are not: 2-1, 1/2.
func parseMatchScore(p *parser) bool {
	items := p.items
	if len(items) < 3 || !p.isSingleDigits() || areInPairs(items) {
		return false
	}
	for second := len(items) - 1; second > 0; second-- {
		joint := items[second].gap
		isAlone := (second == 1 || items[second-1].gap != joint) && (second == len(items)-1 || items[second].after != joint)
		if (joint == "-" || joint == "/") && isAlone {
			return p.takeAll(movesOf(slices.Concat(items[:second-1], items[second+1:])))
		}
	}
	return false
}

// areInPairs reports whether every second item is joined to the one before by the same dash or slash: 4-4 5-3.
func areInPairs(items []item) bool {
	joint := items[1].gap
	for second := 1; second < len(items); second += 2 {
		startsNext := second+1 == len(items) || items[second+1].gap != joint
		if items[second].gap != joint || !startsNext {
			return false
		}
	}
	return joint == "-" || joint == "/"
}
