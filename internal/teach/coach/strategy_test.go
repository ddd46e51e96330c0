package coach

import (
	"slices"
	"testing"

	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

func TestCarefulColumnsAgreeWithExactScores(t *testing.T) {
	s := solvertest.New(t)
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
