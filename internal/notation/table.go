package notation

import (
	"slices"
	"strconv"
	"strings"

	"connect4/internal/notation/scan"
)

// rowText returns a line of items as it was written, from its start.
func rowText(line []item) string { return lastLineOf(line[0].gap) + textOf(line) }

// headingAtop returns the heading that some lines start with, if we understand it and a row of several fields follows. Otherwise it is nil.
func headingAtop(lines [][]item) *heading {
	if len(lines) < 2 {
		return nil
	}
	if fields, _ := fieldsOf(rowText(lines[1])); len(fields) < 2 {
		return nil
	}
	return headingOf(rowText(lines[0]))
}

func startsTable(lines [][]item) bool { return headingAtop(lines) != nil }

// heading returns the heading of a list that is a table, and otherwise nil.
func (l *list) heading() *heading {
	if l.items[0].columns != "" || l.items[0].Line == l.items[len(l.items)-1].Line {
		return nil
	}
	lines := byLine(l.items)
	holdsMoves := hasDigit(textOf(lines[0])) && !l.isTitle(lines[0])
	if holdsMoves {
		return nil
	}
	return headingAtop(lines)
}

// parseTable takes a heading and its rows. Fields other than the moves and their numbers may hold anything.
func parseTable(p *parser) bool {
	h := p.heading()
	if h == nil {
		return false
	}
	lines := byLine(p.items)
	p.at = len(lines[0])
	return p.takeRows(h, lines[1:])
}

func (p *parser) takeRows(h *heading, rows [][]item) bool {
	for i, row := range rows {
		isLast := i == len(rows)-1
		if !p.takeRow(h, row, isLast) {
			return false
		}
		p.at += len(row)
	}
	return p.checkTurns()
}

func (p *parser) takeRow(h *heading, row []item, isLast bool) bool {
	fields, isSeparated := fieldsOf(rowText(row))
	switch {
	case len(fields) > 1 && h.isSeparated && !isSeparated:
		return p.fail("only spaces part the fields of this row, but those of the heading have a separator")
	case len(fields) > 1 && !h.isSeparated && isSeparated:
		return p.fail("a separator parts the fields of this row, but those of the heading have only spaces")
	case len(fields) > len(h.names):
		return p.fail("this row has %d fields, but the heading has %d", len(fields), len(h.names))
	}

	number := strconv.Itoa(len(p.turns) + 1)
	if h.number >= 0 {
		number = fieldAt(fields, h.number)
	}
	if !isDigits(number) {
		return p.fail("%.20q is not the number of a move", number)
	}
	p.turns = append(p.turns, turn{number: number, line: row[0].Line, start: len(p.moves), player: fieldAt(fields, h.player)})
	if len(h.moves) == 1 && p.movesTwice() {
		return p.fail("move %d: it is not the turn of %.20q", p.moveNumber(), fieldAt(fields, h.player))
	}

	for i, index := range h.moves {
		mayBeEmpty := isLast && i > 0
		field := fieldAt(fields, index)
		if field == "" && !mayBeEmpty {
			return p.fail("move %d is missing: this row has nothing under %.20q", p.moveNumber(), h.names[index])
		}
		if !p.takeField(field, row[0].Line) {
			return false
		}
	}
	return true
}

// movesTwice reports whether the last two rows name the same player, so that one between them is lost.
func (p *parser) movesTwice() bool {
	last := len(p.turns) - 1
	return last > 0 && p.turns[last].player != "" && p.turns[last].player == p.turns[last-1].player
}

// fieldAt returns one of a row's fields, or "" if it has no such field. A spreadsheet may have made 4.0 of 4.
func fieldAt(fields []string, index int) string {
	if index < 0 || index >= len(fields) {
		return ""
	}
	if whole, fraction, _ := strings.Cut(fields[index], "."); isDigits(whole) && consistsOf(fraction, "0") {
		return whole
	}
	return fields[index]
}

// takeField adds the moves in a field, which is a little list of its own.
func (p *parser) takeField(field string, line int) bool {
	if strings.ContainsAny(field, brackets) {
		return p.fail("move %d: the brackets in %.20q may be a remark", p.moveNumber(), field)
	}
	inField := parser{list: &list{items: itemsOf(scan.Text(field, line)), labels: p.labels}, moves: p.moves}
	for !inField.atEnd() {
		if !inField.take() {
			return p.fail("%s", inField.whyItStopped().Cause)
		}
	}
	p.moves = inField.moves
	return true
}

// checkTitleIsNoHeading refuses rows of numbers under a title that is parted as they are. That is a heading
// which we do not understand, so any field may be something other than moves. The attempt is the best one.
func (l *list) checkTitleIsNoHeading(best *attempt) *Refusal {
	if l.title == nil {
		return nil
	}
	rows := byLine(l.items)
	if !isUnknownHeading(l.title, rows[0]) {
		return nil
	}
	const cause = "the heading %.40q is not understood, so a field may be the player, or something else that is no move"
	refusal := refuse(l.title[0].Line, cause, textOf(l.title))
	refusal.hasTwoReadings = true

	var ways []string
	if l.someFieldIsGame(rows) {
		ways = append(ways, `if one field holds the moves, call it "column"`)
	}
	if best.isGame() {
		ways = append(ways, "if all fields are moves, write "+best.columns())
	}
	refusal.Advice = Advice(strings.Join(ways, "; "))
	return refusal
}

// isUnknownHeading reports whether a title has fields, and a row of small numbers has the same separator between its own.
func isUnknownHeading(title, row []item) bool {
	const mostDigits = 2 // a longer number is a whole game
	isOther := func(it item) bool { return !it.isNumber() || len(it.Text) > mostDigits }
	if len(row) < 2 || namesSides(title) || slices.ContainsFunc(row, isOther) {
		return false
	}
	titleText := strings.Trim(rowText(title), fieldEnds)
	names, _ := fieldsOf(titleText)

	// Prose has commas too, but with a space after them, and seldom one for each number of the row.
	isLikeProse := strings.Contains(titleText, ", ") && (len(names) != len(row) || hasDigit(titleText))
	for _, separator := range strings.Split(fieldEnds, "") {
		isInBoth := strings.Contains(titleText, separator) && strings.Contains(textOf(row), separator)
		if isInBoth && (separator != "," || !isLikeProse) {
			return true
		}
	}
	return false
}

// someFieldIsGame reports whether some rows are read once one of the names in the list's title is "column".
func (l *list) someFieldIsGame(rows [][]item) bool {
	const mostFields = 8
	names, _ := fieldsOf(rowText(l.title))
	for field := range min(len(names), mostFields) {
		renamed := slices.Clone(names)
		renamed[field] = "column"
		h := headingOf(strings.Join(renamed, ","))
		p := parser{list: l}
		if h == nil || !p.takeRows(h, rows) {
			continue
		}
		if _, illegal := play(p.moves, l.labels); illegal == nil {
			return true
		}
	}
	return false
}
