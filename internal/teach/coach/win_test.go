package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

// quietGames returns positions late enough to solve at once, in none of which the side to move has a four.
func quietGames(count int) []*grid.Game {
	random := rand.New(rand.NewPCG(7, 0))
	var games []*grid.Game
	for i := range count {
		game := gridtest.Quiet(random, 18+i%20)
		games = append(games, &game)
	}
	return games
}

// safeColumns returns the columns after which the opponent cannot make four.
func safeColumns(game *grid.Game) []grid.Column {
	return slices.DeleteFunc(game.OpenColumns(), func(c grid.Column) bool {
		return gridtest.WinsWithin(*game.After(c), 1)
	})
}

func TestTheStepsOfAWinCanBePlayedAndSayWhatTheyDo(t *testing.T) {
	s := solvertest.Shared(t)
	pressures := map[Pressure]bool{}
	for _, start := range quietGames(300) {
		if !WinsSoon(s, start) {
			continue
		}
		win := winAlong(start, BestLine(s, start))
		if len(win.Steps) != win.In-1 || win.In != s.Score(start).Distance(start.Discs()) {
			t.Fatalf("%v: a win in %d with %d steps", start, win.In, len(win.Steps))
		}

		game := start
		for i, step := range win.Steps {
			hadToBlock := game.CanWin(win.Winner().Other())
			game = game.After(step.Column)
			want := FreeToChoose
			if game.CanWin(win.Winner()) {
				want = MustBlock
			} else if len(safeColumns(game)) == 1 {
				want = OneSafeColumn
			}
			if step.Pressure != want || step.Blocks != hadToBlock {
				t.Errorf("%v: %+v, want pressure %d", game, step, want)
			}
			pressures[step.Pressure] = true

			isLast := i == len(win.Steps)-1
			if isLast != (*game == win.Bind.Game) {
				t.Errorf("%v: step %d leads to %v, and the bind is %v", start, i, game, &win.Bind.Game)
			}
			game = game.After(step.Reply)
		}
	}
	if len(pressures) != 3 {
		t.Errorf("only these were tested: %v", pressures)
	}
}

func TestALossNamesJustTheThreatsThatAreStillToBeMade(t *testing.T) {
	s := solvertest.Shared(t)
	withSomeToMake := 0
	for _, game := range quietGames(200) {
		a := Analyse(s, game)
		if (a.Loss != nil) != (a.Best < 0) {
			t.Fatalf("%v: the best score is %d, and the loss %v", game, a.Best, a.Loss)
		}
		if a.Loss == nil {
			continue
		}
		if a.Loss.Win.In != a.BestIn() {
			t.Errorf("%v: loses in %d, want %d", game, a.Loss.Win.In, a.BestIn())
		}
		for _, threat := range a.Loss.Bind.Threats {
			isSame := func(other Threat) bool { return other.Side == threat.Side && other.Cell == threat.Cell }
			if slices.ContainsFunc(a.Threats, isSame) == slices.ContainsFunc(a.Loss.ToMake, isSame) {
				t.Errorf("%v: %v is both made and to be made, or neither", game, threat.Cell)
			}
		}
		if a.Loss.ToMake != nil {
			withSomeToMake++
		}
	}
	if withSomeToMake == 0 {
		t.Error("no loss had a threat to make")
	}
}
