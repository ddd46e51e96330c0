package explain

import (
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/reason"
)

// follow is a plain reading of each sentence to remember: whether a column does as it says.
// It uses the rules of the game alone.
func follow(t *testing.T, sentence string, game *grid.Game, c grid.Column) bool {
	me, after := game.Turn(), game.After(c)
	says := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(sentence, part) })
	}
	winsIn := func(n int) bool { // whatever the answer is
		holds := func(reply grid.Column) bool { return !gridtest.WinsWithin(*after.After(reply), n-1) }
		givesFourAway := gridtest.WinsWithin(*after, 1)
		return !givesFourAway && !slices.ContainsFunc(after.OpenColumns(), holds)
	}
	cells := game.Grid()
	above := grid.Cell{Column: c, Row: after.LastCell().Row + 1}
	_, isOwnThreat := cells.Completes(above, me)
	switch threats := len(after.WinningColumns(me)); {
	case says("Make four if you can"):
		return after.Winner() == me
	case says("block the fourth cell", "need blocking too", "check the diagonals"):
		return slices.Contains(game.WinningColumns(me.Other()), c)
	case says("Look at the cell above yours"):
		return !after.CanWin(me.Other())
	case says("under your own threat"):
		return !above.OnGrid() || !isOwnThreat
	case says("block two discs on one row", "give your opponent two threats", "guard against two threats"):
		return !gridtest.WinsWithin(*after, 2)
	case says("opens the cell above", "count the safe cells", "would force you to play", "lines meet"):
		return !gridtest.WinsWithin(*after, coach.Horizon)
	case says("makes two threats at once"):
		return threats > 1
	case says("win on top of it"):
		return threats == 1 && winsIn(2)
	case says("a threat that must be blocked"):
		return threats == 1 && winsIn(coach.Horizon)
	case says("short of safe cells", "makes none yet"):
		return threats == 0 && winsIn(coach.Horizon)
	}
	for _, ch := range course.Chapters {
		if says(ch.RuleAt(game)) {
			return slices.Contains(ch.Columns(game), c)
		}
	}
	t.Fatalf("there is no reading of %q", sentence)
	return false
}

func TestFollowingTheSentenceToRememberLeadsToABetterColumn(t *testing.T) {
	s, seen := solvertest.Shared(t), map[string]bool{}
	for number := range 60 {
		game := robottest.Game(s, number)
		setUp := min(number%3*4, game.Discs())
		for _, m := range coach.Slips(coach.Moves(s, &game, setUp)) {
			e := coach.Explain(s, m)
			sentence := lines.SingleSpaced(remember(reason.Against(s, e)))
			seen[sentence] = true
			if sentence == "" {
				continue
			}
			follows := func(c grid.Column) bool { return follow(t, sentence, &m.Before, c) }
			if follows(m.Column) || !slices.ContainsFunc(e.Better, follows) {
				t.Errorf("%v, disc %d: %q allows the slip, or none of %v", &game, m.Disc(), sentence, e.Better)
			}
		}
	}
	if len(seen) < 16 {
		t.Errorf("only %d sentences were tested: %v", len(seen), seen)
	}
}
