package coach

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

func TestReviewFindsEveryChangeOfOutcome(t *testing.T) {
	s := solvertest.New(t)
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 12 {
		game := gridtest.Random(random, 6+i)
		for i%2 == 0 && !game.Over() {
			game.MustPlay(gridtest.AnyColumn(random, &game))
		}
		var want []Mistake
		for disc := range game.Discs() {
			before := game.Until(disc)
			outcomes, played := s.ColumnOutcomes(&before), game.Move(disc)
			best, better := outcomes.Best()
			if got, _ := outcomes.At(played); got != best {
				want = append(want, Mistake{disc + 1, before.Turn(), played, best, got, better})
			}
		}
		r := NewReview(s, &game)
		if !reflect.DeepEqual(r.Mistakes, want) || game.Over() && r.Favorite != game.Winner() {
			t.Errorf("%v: %v with %v ahead, want %v", &game, r.Mistakes, r.Favorite, want)
		}
	}
}
