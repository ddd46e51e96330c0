package notation

import (
	"slices"
	"strconv"
	"strings"
)

// This file has the readings that only cause a refusal. They look at the list as a whole, and take all of it or nothing.

// takeAll ends a rival's parse with some moves.
func (p *parser) takeAll(moves []move) bool {
	p.moves = moves
	p.at = len(p.items)
	return true
}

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

func movesOf(items []item) []move {
	var moves []move
	for _, it := range items {
		moves = append(moves, it.moves()...)
	}
	return moves
}

// parseNumberedRows takes rows that start with 1, 2, 3 and so on, or with 0.
func parseNumberedRows(p *parser) bool {
	rows := p.rows()
	if len(rows) < 2 || !rows[0][0].Is("0", "1") {
		return false
	}
	// Numbers alone on their lines are moves, unless the title is their heading, as in a table that has lost its moves.
	areHeaded := p.title != nil && isNumberName(p.title[0].Text)
	first, _ := strconv.Atoi(rows[0][0].Text)
	var moves []move
	for i, row := range rows {
		isLastOfMany := i == len(rows)-1 && i > 1 // which may have lost its move
		if row[0].written != strconv.Itoa(first+i) || len(row) == 1 && !areHeaded && !isLastOfMany {
			// So many do not count up by chance. A row has been lost or added, and with it the game.
			const noChance = 4
			return i >= noChance && p.takeAll(nil)
		}
		moves = append(moves, movesOf(row[1:])...)
	}
	return p.takeAll(moves)
}

// A pair is two digits that are written as belonging together.
type pair [2]move

// pairsIn returns groups of moves as pairs, or nil unless there are several and all are.
func pairsIn(groups [][]move) []pair {
	var pairs []pair
	for _, group := range groups {
		if len(group) != 2 || group[0].side != "" || !isDigits(group[0].column+group[1].column) {
			return nil
		}
		pairs = append(pairs, pair(group))
	}
	if len(pairs) < 2 {
		return nil
	}
	return pairs
}

// fieldPairs returns the list's rows or turns, if each is two digits and nothing says that both are moves.
func (l *list) fieldPairs() []pair {
	var groups [][]move
	for _, row := range l.rows() {
		groups = append(groups, movesOf(row))
	}
	if groups != nil {
		return pairsIn(groups)
	}

	p := &parser{list: l}
	if !p.parseDoubtfulTurns() {
		return nil
	}
	for i := range p.turns {
		groups = append(groups, p.movesOfTurn(i))
	}
	return pairsIn(groups)
}

// parseDoubtfulTurns parses a table whose two fields are only taken for players' names,
// or numbered moves that are joined by more than a blank, as chess players do not write them.
func (p *parser) parseDoubtfulTurns() bool {
	if p.isTable() {
		return p.heading().namesAreGuessed && parseTable(p)
	}
	closer := p.closerOfNumbers()
	if closer == "" {
		return false
	}
	firstMove := p.items[numberLength(p.items, closer)]
	isSpaced := firstMove.isOneMove() && consistsOf(firstMove.after, blanks)
	return !isSpaced && parseNumbered(p)
}

// half returns the first or the second digit of each pair.
func half(pairs []pair, which int) []move {
	var moves []move
	for _, p := range pairs {
		moves = append(moves, p[which])
	}
	return moves
}

// parsePlayerAndColumn takes pairs in which one digit is 1 and 2 by turns, or 0 and 1.
func parsePlayerAndColumn(p *parser) bool {
	pairs := p.fieldPairs()
	if pairs == nil {
		return false
	}
	for player := range 2 {
		// Two pairs fit by chance too often for more than the usual way: the player first, and 1 before 2.
		isUsual := player == 0 && pairs[0][0].column == "1"
		if (isUsual || len(pairs) > 2) && takeTurns(half(pairs, player)) {
			return p.takeAll(half(pairs, 1-player))
		}
	}
	return false
}

func takeTurns(players []move) bool {
	for i, player := range players {
		if player.column != players[i%2].column {
			return false
		}
	}
	return slices.Contains([]string{"12", "21", "01", "10"}, players[0].column+players[1].column)
}

// parseColumnAndRow takes pairs in which one digit is always the row where a disc in the other lands.
func parseColumnAndRow(p *parser) bool {
	pairs := p.fieldPairs()
	if pairs == nil && p.rows() != nil { // they may be written together: 41 42
		var groups [][]move
		for _, it := range p.items {
			groups = append(groups, it.moves())
		}
		pairs = pairsIn(groups)
	}
	if pairs == nil {
		return false
	}
	for column := range 2 {
		for _, rowNames := range []string{"123456", "012345", "654321", "543210"} { // from the bottom
			// Two pairs fit by chance too often for more than the usual way: the column first, and the rows counting up.
			isUsual := column == 0 && rowNames < "2"
			columns := half(pairs, column)
			if (isUsual || len(pairs) > 2) && landOn(columns, half(pairs, 1-column), rowNames) {
				return p.takeAll(columns)
			}
		}
	}
	return false
}

// landOn reports whether discs in some columns land on some rows, which have the given names.
func landOn(columns, rows []move, rowNames string) bool {
	heights := map[string]int{}
	for i, m := range columns {
		if strings.Index(rowNames, rows[i].column) != heights[m.column] {
			return false
		}
		heights[m.column]++
	}
	return true
}

// parseMatchScore takes digits of which two are joined by a dash or a slash as their neighbours are not: 2-1, 1/2.
func parseMatchScore(p *parser) bool {
	items := p.items
	isDigit := func(it item) bool { return it.isOneMove() && !it.isInLetters() }
	if len(items) < 3 || p.rows() == nil || slices.ContainsFunc(items, func(it item) bool { return !isDigit(it) }) {
		return false
	}
	if areInPairs(items) {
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
