package notation

import (
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
)

// An attempt is what one format has made of a list.
type attempt struct {
	parser
	format *format

	isParsed bool      // the format has taken every item
	game     grid.Game // if the moves are also legal
	illegal  *Refusal  // if they are not
}

// try has a format parse a list, and plays the moves.
func (a *attempt) try(f *format, l *list) {
	*a = attempt{parser: parser{list: l}, format: f}
	a.isParsed = f.parse(&a.parser) && a.atEnd()
	if a.isParsed {
		a.game, a.illegal = play(a.moves, l.labels)
	}
}

func (a *attempt) isGame() bool { return a.isParsed && a.illegal == nil && len(a.moves) > 0 }

// progress is how many items the attempt took, and more if it took them all, and more again for a game.
func (a *attempt) progress() int {
	switch {
	case a.isGame():
		return a.at + 2
	case a.isParsed:
		return a.at + 1
	}
	return a.at
}

// refusal says why the attempt is no game. For a game it is nil.
func (a *attempt) refusal() *Refusal {
	if a.isParsed {
		return a.illegal
	}
	return a.whyItStopped()
}

// columns returns the attempt's moves as plain digits or letters, which count as the list's do.
func (a *attempt) columns() string {
	var columns strings.Builder
	for _, m := range a.moves {
		columns.WriteString(m.column)
	}
	return columns.String()
}

func (a *attempt) hasSeven() bool {
	return slices.ContainsFunc(a.moves, func(m move) bool { return m.column == "7" })
}

// labelsOf returns what some moves call the columns: letters if the first does, and otherwise the given digits.
func labelsOf(moves []move, inDigits grid.Labels) grid.Labels {
	if len(moves) > 0 && !isDigits(moves[0].column) {
		return letters
	}
	return inDigits
}

// play returns the game of some moves. If they are digits, the labels say how those count.
func play(moves []move, inDigits grid.Labels) (grid.Game, *Refusal) {
	labels := labelsOf(moves, inDigits)
	var game grid.Game
	for i, m := range moves {
		if refusal := checkSide(moves, i); refusal != nil {
			return grid.Game{}, refusal
		}
		var err error
		if game, err = labels.Play(game, m.column); err != nil {
			return grid.Game{}, refuse(m.line, "%v", err)
		}
		if landing := game.LastCell().Row + 1; m.row != "" && m.row != strconv.Itoa(landing) {
			return grid.Game{}, wrongRow(i+1, m, landing)
		}
	}
	return game, nil
}

// wrongRow refuses a move, which has a number, for naming another row than the one where its disc lands.
func wrongRow(number int, m move, landing int) *Refusal {
	refusal := refuse(m.line, "move %d: a disc in column %s lands on %[2]s%d, not %[2]s%.9[4]s", number, m.column, landing, m.row)
	fromTop := strconv.Itoa(grid.Rows + 1 - landing)
	if m.row == fromTop || m.row == "0" {
		refusal.Cause += ", as the rows count from 1 at the bottom"
	}
	return refusal
}

// checkSide checks that move i names its side if the first does, and that two sides take turns.
func checkSide(moves []move, i int) *Refusal {
	m := moves[i]
	if (m.side == "") != (moves[0].side == "") {
		return refuse(m.line, someNameTheirSide, i+1)
	}
	if m.side == "" || i == 0 {
		return nil
	}
	movesTwice := m.side == moves[i-1].side
	isThirdSide := m.side != moves[i%2].side
	if movesTwice || isThirdSide {
		return refuse(m.line, "move %d: it is not the turn of %s", i+1, strings.ToUpper(m.side))
	}
	return nil
}

const someNameTheirSide = "move %d: some moves name their side and some do not"
