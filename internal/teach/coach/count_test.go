package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

func TestCarefulColumnsAgreeWithExactScores(t *testing.T) {
	s := solvertest.Shared(t)
	for number := range 10 {
		whole := robottest.Game(s, number)
		for discs := whole.Discs() - 1; discs >= 0; discs-- {
			game := whole.Until(discs)
			scores := s.ColumnScores(&game)
			best, _ := scores.Best()
			want := scores.Where(func(score solver.Score) bool { return !kindOf(&game, best, score).Visible() })
			if got := CarefulColumns(s, &game); !slices.Equal(got, want) {
				t.Errorf("%v: got %v, want %v", &game, got, want)
			}
		}
	}
}

func TestStrengthCountsTheFoursStillPossible(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for discs := range 30 {
		game := gridtest.Quiet(random, discs)
		g, p := game.Grid(), bitboard.Of(&game)
		for _, c := range game.OpenColumns() {
			want := 0
			for _, four := range gridtest.AllFours() {
				holds := func(side grid.Side) bool {
					return slices.ContainsFunc(four[:], func(cell grid.Cell) bool { return g.At(cell) == side })
				}
				switch {
				case !slices.ContainsFunc(four[:], func(cell grid.Cell) bool { return cell == game.After(c).LastCell() }):
				case !holds(game.Turn().Other()):
					want++
				case !holds(game.Turn()):
					want += 2
				}
			}
			if got := ReachOf(p, p.Landing(c)).Strength(); got != want {
				t.Errorf("%v, column %v: got %d, want %d", &game, c, got, want)
			}
		}
	}
}
