package cases

import (
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// This file has the answers that a program must refuse. They mostly come one at
// a time, as two lost turns would cancel out in the grid.

// Both dialogues have these two among their mistypes.
const (
	pastTheEdge = 1 // the index of a number that is just too large
	aWord       = 2 // the index of something that is no number
)

// mistypes are wrong columns: out of range, partly a column, and nothing like one.
// Their number is even, so that a shift by one gives each to the other player.
var mistypes = [...][]string{
	script.Menu:  {"0", "8", "x", "44", "9", "12", "3.5", "-1", "1x", "x2", "1 2", "04", "+4", "4.0", "-4", "/", "q", "99999999999999999999"},
	script.Named: {"0", "8", "one", "44", "9", "12", "3.5", "-1", "1x", "x2", "X", "10", "257", "4.0", "-4", "-", "%s", "2147483647"},
}

// mistypesNow returns the wrong columns to give before an example's next disc.
func mistypesNow(now *script.State, e example) []string {
	wrong := mistypes[now.Dialogue]
	discs := now.Game.Discs()
	fillsTheGrid := e.game.Discs() == grid.Cells
	switch {
	case !fillsTheGrid:
		return []string{wrong[(discs+e.number)%len(wrong)]}
	case discs < 2: // Each player gives many in a row, which must not count towards a draw.
		return wrong[discs:]
	}
	return nil
}

// fullColumnsNow returns the full columns to try before a game's next disc.
func fullColumnsNow(now *script.State) []string {
	column, discsAgo, found := latestFullColumn(&now.Game)
	if !found {
		return nil
	}
	full := column.String()
	wrong := mistypes[now.Dialogue]
	switch {
	case now.Game.Discs() == grid.Cells-3: // An answer after a refusal needs every check again.
		return []string{full, full, wrong[pastTheEdge], full, wrong[aWord], full, full}
	case discsAgo < 2: // Each side tries a column that has just filled.
		return []string{full}
	}
	return nil
}

// latestFullColumn returns the column that filled last, and how many discs have come since.
func latestFullColumn(game *grid.Game) (column grid.Column, discsAgo int, found bool) {
	for discsAgo := range game.Discs() {
		column := game.Move(game.Discs() - 1 - discsAgo)
		if !game.HasRoom(column) {
			return column, discsAgo, true
		}
	}
	return 0, 0, false
}

var (
	twoPlayers   = script.GameChoices[grid.Nobody]
	wrongChoices = []string{"0", "x", "6", "", "9", "12", "55", "-1", "1.5", "2x", "01", "+5", "q", "99999999999999999999"}
)

// wrongChoicesAndSpaces has discs after each answer, which show in the grid whether it did harm.
func wrongChoicesAndSpaces() Case {
	s := script.Menu.Follow()
	for _, choice := range wrongChoices {
		s.Say(choice, twoPlayers, "3", "6", script.Leave)
	}
	s.Say(" 1 ", " 3", "6 ", "  ")
	s.Say(twoPlayers, "2", script.Leave)
	s.Say(" 4 ", " 5")
	return caseOf(topic.BadInput, s)
}

// gamesLeft leaves one kind of game after no answer, after one and after two.
func gamesLeft(choice string) Case {
	s := script.Menu.Follow()
	s.Say(choice, script.Leave)
	s.Say(choice, "5", script.Leave)
	s.Say(choice, "6", "3", script.Leave)
	s.Say(script.ShowScore)
	return caseOf(topic.BadInput, s)
}
