package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/notation/scan"
)

// rowText returns a line of items as it was written, from its start.
func rowText(line []item) string { return lastLineOf(line[0].gap) + textOf(line) }

// startsTable reports whether some lines start with a heading that we understand, and then a row of several fields.
func startsTable(lines [][]item) bool {
	if len(lines) < 2 || headingOf(rowText(lines[0])) == nil {
		return false
	}
	fields, _ := fieldsOf(rowText(lines[1]))
	return len(fields) > 1
}

func (l *list) isTable() bool { return l.heading() != nil }

// hasFieldForNotes reports whether a list is a table with a field that may hold any words.
func (l *list) hasFieldForNotes() bool {
	h := l.heading()
	isForNotes := func(name string) bool { return strings.Contains(name, "note") || strings.Contains(name, "comment") }
	return h != nil && slices.ContainsFunc(h.names, isForNotes)
}

// heading returns the heading of a list that is a table, and otherwise nil.
func (l *list) heading() *heading {
	if l.items[0].columns != "" || l.items[0].Line == l.items[len(l.items)-1].Line {
		return nil
	}
	lines := byLine(l.items)
	holdsMoves := hasDigit(textOf(lines[0])) && !l.isTitle(lines[0])
	if holdsMoves || !startsTable(lines) {
		return nil
	}
	return headingOf(rowText(lines[0]))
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
			return p.fail("move %d is missing: its field is empty", p.moveNumber())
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
		if !inField.takeAfter(inField.next().gap) {
			return p.fail("%s", inField.whyItStopped().Cause)
		}
	}
	p.moves = inField.moves
	return true
}

// checkTitleIsNoHeading refuses rows of numbers under a title that is parted as they are.
// That is a heading which we do not understand, so any of the fields may be something other than moves.
func (l *list) checkTitleIsNoHeading() *Refusal {
	if l.title == nil || namesSides(l.title) || slices.ContainsFunc(l.items, func(it item) bool { return !it.isNumber() }) {
		return nil
	}
	rows := byLine(l.items)
	title, firstRow := rowText(l.title), rowText(rows[0])
	if !headsRow(title, firstRow) {
		return nil
	}

	refusal := refuse(l.title[0].Line, "the heading %.40q is not understood, so the first field may be the player or a move's number", textOf(l.title))
	refusal.hasTwoReadings = true
	names, _ := fieldsOf(title)
	if l.lastFieldIsGame(names, rows) {
		refusal.Advice = Advice(fmt.Sprintf(`if %.20q holds the moves, call it "column"`, names[len(names)-1]))
	}
	return refusal
}

// headsRow reports whether a title has fields, and a row has the same separator between its own.
func headsRow(title, row string) bool {
	names, _ := fieldsOf(title)
	fields, _ := fieldsOf(row)
	// Prose has commas too, but with a space after them, and seldom as many as the row.
	isLikeProse := strings.Contains(title, ", ") && (len(names) != len(fields) || hasDigit(title))
	for _, separator := range strings.Split(fieldEnds, "") {
		mayBeProse := separator == "," && isLikeProse
		isInBoth := strings.Contains(strings.Trim(title, fieldEnds), separator) && strings.Contains(row, separator)
		if isInBoth && len(fields) > 1 && !mayBeProse {
			return true
		}
	}
	return false
}

// lastFieldIsGame reports whether some rows are read once the last name of their heading is "column".
func (l *list) lastFieldIsGame(names []string, rows [][]item) bool {
	h := headingOf(strings.Join(names[:len(names)-1], ",") + ",column")
	p := parser{list: l}
	if h == nil || !p.takeRows(h, rows) {
		return false
	}
	_, illegal := play(p.moves, l.labels)
	return illegal == nil
}
