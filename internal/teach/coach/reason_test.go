package coach

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

// makesThreat reports whether a side's disc in a column turns a cell into a threat of that side's.
func makesThreat(game *grid.Game, side grid.Side, c grid.Column, cell grid.Cell) bool {
	cells := game.Grid()
	_, before := cells.Completes(cell, side)
	cells.Drop(c, side)
	_, after := cells.Completes(cell, side)
	return after && !before
}

// holds reads a reason plainly, by the grid and the scores. The aftermath is the game that its worse column led to.
func holds(s *solver.Solver, game *grid.Game, r Reason, aftermath *grid.Game) bool {
	me, opponent := game.Turn(), game.Turn().Other()
	after := game.After(r.Column)
	prospect := prospectOf(-s.Score(after), game)
	worseLoseIn := func(fewest, most int) bool {
		return r.Worse != nil && !slices.ContainsFunc(r.Worse, func(c grid.Column) bool {
			in := prospectOf(-s.Score(game.After(c)), game).losesIn
			return in < fewest || in > most
		})
	}
	switch r.Effect {
	case MakesFour:
		return after.Winner() == me
	case SetsTrap:
		return len(safeColumns(after)) == 0
	case BlocksFour:
		return slices.Contains(game.WinningColumns(opponent), r.Column)
	case OutrunsTrap:
		return after.CanWin(me) && r.Danger.In > 1
	case StopsTrap:
		return !after.CanWin(me) && r.Danger.In > 1
	case MakesThreat:
		return makesThreat(game, me, r.Column, r.Threat)
	case DeniesThreat:
		return makesThreat(game, opponent, r.Column, r.Threat)
	case ForcesBlock, ForcesHelpfulBlock:
		return slices.Contains(after.WinningColumns(me), r.Block)
	case AvoidsFour:
		return worseLoseIn(1, 1)
	case AvoidsTrap:
		return worseLoseIn(2, Horizon)
	case KeepsThreat:
		above := game.After(r.Worse[0]).LastCell()
		above.Row++
		cells := game.Grid()
		_, isThreat := cells.Completes(above, me)
		return isThreat
	case KeepsCellShut:
		return aftermath.Winner() == opponent && aftermath.Move(after.Discs()) == r.Worse[0]
	case SpoilsFour:
		return aftermath.Winner() == opponent && aftermath.WinningLine().Contains(after.LastCell())
	case TakesWantedCell:
		return aftermath.Move(after.Discs()) == r.Column
	case WinsShortly, KeepsWin:
		return prospect.winsIn == r.In
	case KeepsDraw:
		return s.Score(after) == 0
	case HoldsOut:
		return prospect.losesIn == r.In && r.In <= Horizon
	case AvoidsQuickLoss:
		return prospect.losesIn > Horizon
	}
	return r.Effect == NoEffect
}

func TestEveryReasonHolds(t *testing.T) {
	s := solvertest.Shared(t)
	games := quietGames(500)
	for _, moves := range []string{"414141", "47454441413113333131", "36734244433743436656"} { // for the rarer effects
		game := gridtest.Game(moves)
		games = append(games, &game)
	}
	seen := map[Effect]bool{}
	for _, game := range games {
		for _, c := range game.OpenColumns() {
			m := Judge(s, game, c)
			var reason Reason
			var aftermath *grid.Game
			switch m.Kind {
			case NoSlip:
				reason = Approve(s, &m).Reason
			case Deep:
				e := Explain(s, m)
				reason = e.Reason
				aftermath = e.Line
				if !slices.Contains(e.Better, reason.Column) || !slices.Equal(reason.Worse, []grid.Column{c}) {
					t.Errorf("%v: %+v compares other columns than %v and %v", game, reason, e.Better, c)
				}
			default:
				continue
			}
			if !holds(s, game, reason, aftermath) {
				t.Errorf("%v, column %v: %+v is false", game, c, reason)
			}
			seen[reason.Effect] = true
		}
	}
	for effect := MakesFour; effect <= AvoidsQuickLoss; effect++ {
		if !seen[effect] && effect != TakesStrongerCell { // which only the course gives
			t.Errorf("effect %d was not tested", effect)
		}
	}
}

func TestAnApprovalNamesAStrongerColumnOnlyForAWinOrABetterOutcome(t *testing.T) {
	s := solvertest.Shared(t)
	named := 0
	for _, game := range quietGames(60) {
		for _, c := range game.OpenColumns() {
			m := Judge(s, game, c)
			if m.Kind.Visible() {
				continue
			}
			stronger := Approve(s, &m).Stronger
			if want := m.Played < m.Best && m.Best >= 0; want != (stronger != nil) {
				t.Errorf("%v, column %v scores %d of %d, and the stronger is %v", game, c, m.Played, m.Best, stronger)
			}
			if stronger != nil {
				named++
				if -s.Score(game.After(*stronger)) != m.Best {
					t.Errorf("%v: column %v is not the best", game, *stronger)
				}
			}
		}
	}
	if named == 0 {
		t.Error("no stronger column was named")
	}
}
