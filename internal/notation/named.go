package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"connect4/internal/notation/scan"
)

// parseNamed takes lines of one shape, in which two players take turns: "Ann plays 4", "Bo plays 4".
func parseNamed(p *parser) bool {
	if !isPlayersName(p.next()) {
		return false
	}
	rows := byLine(p.items)
	if len(rows) < 2 || !isPlayersLine(rows[0]) || !isPlayersLine(rows[1]) {
		return false
	}
	giveUp := func() bool {
		const cause = "lines %d and %d each end in a column, so they are no title, but the lines are not all two players' moves in turn"
		return p.fail(cause, rows[0][0].Line, rows[1][0].Line)
	}

	first, second := rows[0][0], rows[1][0]
	// Of two lines alone, such as "Hall 4" and "Table 2", only a verb can say that they are moves.
	showsTurns := len(rows) > 2 || rows[0][1].Is("plays", "played")
	if !showsTurns || first.Is(second.Text) || namesField(first) || namesField(second) {
		return giveUp()
	}
	p.players = [2]string{first.Text, second.Text}
	for i, row := range rows {
		if !isPlayersLine(row) || !haveOneShape(row, rows[0]) {
			return giveUp()
		}
		if name := row[0]; !name.Is(p.players[i%2]) {
			return p.fail("move %d: it is not the turn of %.20q", p.moveNumber(), name.Text)
		}
		p.moves = append(p.moves, row[len(row)-1].moves()...)
		p.at += len(row)
	}
	return true
}

func isPlayersName(it *item) bool {
	return it.Kind == scan.Word && it.side == "" && utf8.RuneCountInString(it.Text) > 1
}

// namesField reports whether a word is one that a table's heading may have, such as "Column", and so is nobody's name.
func namesField(it item) bool {
	word := strings.ToLower(it.Text)
	return isNumberName(word) || isColumnName(word) || isOtherName(word)
}

// isPlayersLine reports whether a line is a name, any words, and one move.
func isPlayersLine(line []item) bool {
	if len(line) < 2 {
		return false
	}
	words := line[1 : len(line)-1]
	last := line[len(line)-1]
	mayBeMove := func(it item) bool {
		isLetterAmongLetters := it.isOneMove() && last.isInLetters()
		return it.Kind != scan.Word || it.side != "" || isLetterAmongLetters
	}
	return isPlayersName(&line[0]) && !slices.ContainsFunc(words, mayBeMove) && last.isBare() && last.isOneMove()
}

// haveOneShape reports whether two players' lines have the same words between the name and the move.
func haveOneShape(a, b []item) bool {
	return slices.EqualFunc(a[1:len(a)-1], b[1:len(b)-1], func(a, b item) bool { return a.Is(b.Text) })
}
