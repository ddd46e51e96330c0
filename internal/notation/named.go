package notation

import (
	"slices"
	"unicode/utf8"

	"connect4/internal/notation/scan"
)

// parseNamed takes lines of one shape, in which two players take turns: "Ann plays 4", "Bo plays 4".
func parseNamed(p *parser) bool {
	if !isPlayersName(p.next()) {
		return false
	}
	lines := byLine(p.items)
	if len(lines) < 2 || !isPlayersLine(lines[0]) || !isPlayersLine(lines[1]) {
		return false
	}
	p.players = [2]string{lines[0][0].Text, lines[1][0].Text}
	for i, line := range lines {
		if !isPlayersLine(line) || !haveOneShape(line, lines[0]) {
			const cause = "this line is unlike line %d, which ends in a column as the next does, so those may be moves or titles"
			return p.fail(cause, lines[0][0].Line)
		}
		name := line[0]
		if !name.Is(p.players[i%2]) || i > 0 && name.Is(lines[i-1][0].Text) {
			return p.fail("move %d: it is not the turn of %.20q", p.moveNumber(), name.Text)
		}
		p.moves = append(p.moves, line[len(line)-1].moves()...)
		p.at += len(line)
	}

	// Nothing in "Hall 4" and "Table 2" says that they are players, as no word repeats.
	if len(lines) == 2 && len(lines[0]) == 2 {
		return p.failOnLine(lines[0][0].Line, "these two lines each end in a column, so they may be moves or titles")
	}
	return true
}

func isPlayersName(it *item) bool {
	return it.Kind == scan.Word && it.side == "" && utf8.RuneCountInString(it.Text) > 1
}

// isPlayersLine reports whether a line is a name, any words, and one move.
func isPlayersLine(line []item) bool {
	if len(line) < 2 {
		return false
	}
	words := line[1 : len(line)-1]
	last := line[len(line)-1]
	mayBeMove := func(it item) bool {
		return it.Kind != scan.Word || it.side != "" || it.isOneMove() && last.isInLetters()
	}
	return isPlayersName(&line[0]) && !slices.ContainsFunc(words, mayBeMove) && last.isBare() && last.isOneMove()
}

// haveOneShape reports whether two players' lines have the same words between the name and the move.
func haveOneShape(a, b []item) bool {
	return slices.EqualFunc(a[1:len(a)-1], b[1:len(b)-1], func(a, b item) bool { return a.Is(b.Text) })
}
