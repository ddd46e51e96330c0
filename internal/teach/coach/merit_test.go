package coach

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

// holds reads a merit plainly, by the grid and the scores.
func holds(s *solver.Solver, game *grid.Game, played grid.Column, merit Merit) bool {
	me, opponent := game.Turn(), game.Turn().Other()
	after := game.After(played)
	prospect := prospectOf(-s.Score(after), game)
	worseLoseIn := func(fewest, most int) bool {
		return merit.Worse != nil && !slices.ContainsFunc(merit.Worse, func(c grid.Column) bool {
			in := prospectOf(-s.Score(game.After(c)), game).losesIn
			return in < fewest || in > most
		})
	}
	switch merit.Effect {
	case MakesFour:
		return after.Winner() == me
	case SetsTrap:
		return len(safeColumns(after)) == 0
	case BlocksFour:
		return slices.Contains(game.WinningColumns(opponent), played)
	case OutrunsTrap:
		return after.CanWin(me) && merit.Danger.In > 1
	case StopsTrap:
		return !after.CanWin(me) && merit.Danger.In > 1
	case AvoidsFour:
		return worseLoseIn(1, 1)
	case AvoidsTrap:
		return worseLoseIn(2, Horizon)
	case WinsShortly, KeepsWin:
		return prospect.winsIn == merit.In
	case KeepsDraw:
		return s.Score(after) == 0
	case HoldsOut:
		return prospect.losesIn == merit.In && merit.In <= Horizon
	case AvoidsQuickLoss:
		return prospect.losesIn > Horizon
	}
	return false
}

func TestEveryMeritHolds(t *testing.T) {
	s := solvertest.Shared(t)
	games := quietGames(500)
	for _, moves := range []string{"414141", "47454441413113333131", "36734244433743436656"} { // for the rarer effects
		game := gridtest.Game(moves)
		games = append(games, &game)
	}
	seen := map[Effect]bool{}
	for _, game := range games {
		analysis := Analyse(s, game)
		for _, c := range game.OpenColumns() {
			m := Judge(s, game, c)
			if m.Kind.Visible() {
				continue
			}
			approval := Approve(&m, analysis)
			if !holds(s, game, approval.Column, approval.Merit) {
				t.Errorf("%v, column %v: %+v is false", game, c, approval.Merit)
			}
			seen[approval.Merit.Effect] = true
			checkSooner(t, s, approval)
		}
	}
	for effect := MakesFour; effect <= AvoidsQuickLoss; effect++ {
		if !seen[effect] {
			t.Errorf("effect %d was not tested", effect)
		}
	}
}

// checkSooner checks that another column is named just where that wins sooner than a column that wins too.
func checkSooner(t *testing.T, s *solver.Solver, a *Approval) {
	if want := a.Played > 0 && a.Played != a.Best; want != (a.Sooner != nil) {
		t.Errorf("%v scores %d of %d, and the sooner column is %v", a.After(), a.Played, a.Best, a.Sooner)
	}
	if a.Sooner != nil && -s.Score(a.Before.After(*a.Sooner)) != a.Best {
		t.Errorf("%v: column %v is not the best", &a.Before, *a.Sooner)
	}
}
