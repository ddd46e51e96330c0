package notation

import (
	"slices"
	"strconv"
	"strings"
)

// This file has the rivals in which each disc is two digits, and only one of them is its column.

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
	if len(l.items) < 2 {
		return nil
	}
	var groups [][]move
	for _, row := range l.rows() {
		groups = append(groups, movesOf(row))
	}
	if groups == nil {
		groups = l.doubtfulTurns()
	}
	return pairsIn(groups)
}

// doubtfulTurns returns the moves of a list two by two, if its format only takes them for the two sides' moves, and otherwise nil.
func (l *list) doubtfulTurns() [][]move {
	p := &parser{list: l}
	var isDoubtful bool
	h := l.heading()
	closer := l.closerOfNumbers()
	switch {
	case h != nil:
		isDoubtful = h.namesAreGuessed && parseTable(p)
	case closer != "": // chess players have only a blank between a turn's moves
		firstMove := l.items[numberLength(l.items, closer)]
		isSpaced := firstMove.isOneMove() && consistsOf(firstMove.after, blanks)
		isDoubtful = !isSpaced && parseNumbered(p) && len(p.movesOfTurn(0)) == 2
	default: // with no verb, the names may be those of fields in another language
		hasVerb := l.items[1].columns == ""
		isDoubtful = !hasVerb && parseNamed(p)
	}
	if !isDoubtful {
		return nil
	}
	var turns [][]move
	for start := 0; start < len(p.moves); start += 2 {
		turns = append(turns, p.moves[start:min(start+2, len(p.moves))])
	}
	return turns
}

// half returns the first or the second digit of each pair.
func half(pairs []pair, which int) []move {
	var moves []move
	for _, p := range pairs {
		moves = append(moves, p[which])
	}
	return moves
}

// takeOtherHalf takes the digits of some pairs that are columns, if the others fit a test as something else.
// Two pairs fit by chance too often for more than the usual way, in which that other digit is the given one.
func (p *parser) takeOtherHalf(pairs []pair, usual int, fit func(others, columns []move) bool) bool {
	if pairs == nil {
		return false
	}
	for _, which := range []int{usual, 1 - usual} {
		columns := half(pairs, 1-which)
		if (which == usual || len(pairs) > 2) && fit(half(pairs, which), columns) {
			return p.takeAll(columns)
		}
	}
	return false
}

// parseNumberAndColumn takes pairs in which one digit counts 1, 2, 3 and so on.
func parseNumberAndColumn(p *parser) bool {
	return p.takeOtherHalf(p.fieldPairs(), 0, func(numbers, _ []move) bool {
		for i, number := range numbers {
			if number.column != strconv.Itoa(i+1) {
				return false
			}
		}
		return true
	})
}

// parsePlayerAndColumn takes pairs in which one digit is 1 and 2 by turns, or 0 and 1.
func parsePlayerAndColumn(p *parser) bool {
	return p.takeOtherHalf(p.fieldPairs(), 0, func(players, _ []move) bool {
		for i, player := range players {
			if player.column != players[i%2].column {
				return false
			}
		}
		comeAgain := len(players) > 2
		return comeAgain && slices.Contains([]string{"12", "21", "01", "10"}, players[0].column+players[1].column)
	})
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
	return p.takeOtherHalf(pairs, 1, func(rows, columns []move) bool {
		countUp := landOn(columns, rows, "123456") || landOn(columns, rows, "012345")
		countDown := landOn(columns, rows, "654321") || landOn(columns, rows, "543210")
		return countUp || countDown && len(rows) > 2
	})
}

// landOn reports whether discs in some columns land on some rows, whose names are given from the bottom.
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
