package notation

import (
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/scan"
)

// This file has the formats in which something follows a word of digits.

// parseWithWinner takes a finished game and who won it: 1, 2, or 0 for a draw.
func parseWithWinner(p *parser) bool {
	if len(p.items) != 2 || !p.isFinishedGame(p.items[0]) {
		return false
	}
	field := p.items[1]
	said, isWinner := winners[field.written]
	if !isWinner || !consistsOf(field.gap, blanks+`,;"`) || !p.take() {
		return false
	}
	p.at++
	if game, _ := play(p.moves, p.labels); game.Winner() != said {
		return p.failOnLine(field.Line, "the %s after the moves says that %s, but %s", field.written, outcomes[said], outcomes[game.Winner()])
	}
	return true
}

var (
	winners  = map[string]grid.Side{"0": grid.Nobody, "1": grid.X, "2": grid.O}
	outcomes = [...]string{grid.Nobody: "it is a draw", grid.X: "X won", grid.O: "O won"}
)

// isFinishedGame reports whether an item is digits after which no move can come.
func (l *list) isFinishedGame(it item) bool {
	if !it.isNumber() {
		return false
	}
	game, err := l.labels.Play(grid.Game{}, it.Text)
	return err == nil && game.Over()
}

// parseScored takes a line that solve printed, if the scores cannot be more moves.
func parseScored(p *parser) bool {
	if !isSolvesAnswer(p.items) || !p.areSurelyScores() || !p.take() {
		return false
	}
	p.at = len(p.items)
	p.note = " The numbers after the moves were taken for scores."
	return true
}

// parseMaybeScored is the rival for such a line whose scores can be more moves.
func parseMaybeScored(p *parser) bool {
	moves := p.items[0]
	if !isSolvesAnswer(p.items) || p.areSurelyScores() || moves.isOneMove() || p.isFinishedGame(moves) {
		return false
	}
	return p.takeAll(moves.moves())
}

// isSolvesAnswer reports whether some items are digits and then one score, or one for each column.
func isSolvesAnswer(items []item) bool {
	scores := len(items) - 1
	if scores != 1 && scores != grid.Columns || !items[0].isNumber() {
		return false
	}
	return !slices.ContainsFunc(items[1:], func(it item) bool { return !isScore(it) })
}

func isScore(it item) bool {
	size := strings.TrimPrefix(it.written, "-")
	isUnder20 := isDigits(size) && (len(size) == 1 || len(size) == 2 && size[0] == '1')
	const fullColumn = "1000"
	return consistsOf(it.gap, blanks) && (isUnder20 || size == fullColumn)
}

// areSurelyScores reports whether an answer's numbers have a minus or, after several moves counted from 1, a digit that is no column.
func (l *list) areSurelyScores() bool {
	mayShowByDigit := l.labels == grid.FromOne && !l.items[0].isOneMove()
	return slices.ContainsFunc(l.items[1:], func(score item) bool {
		return score.Kind == scan.Negative || mayShowByDigit && !consistsOf(score.Text, string(l.labels))
	})
}
