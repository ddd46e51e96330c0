package coach

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

func newSolver(t *testing.T) *solver.Solver {
	t.Helper()
	s, err := solver.NewWithOpeningBook(solver.DefaultConfig())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestHintOnTheEmptyGridSaysThePublishedScores(t *testing.T) {
	const want = `  1 2 3 4 5 6 7
  | | | | | | +-- 7: loses to disc 40
  | | | | | +---- 6: loses to disc 42
  | | | | +------ 5: draws
  | | | +-------- 4: wins with disc 41
  | | +---------- 3: draws
  | +------------ 2: loses to disc 42
  +-------------- 1: loses to disc 40
Best for X, if both sides play perfectly: column 4.
`
	if got := string(Hint(newSolver(t), &grid.Game{}, grid.Standard(false))); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestReviewFindsEveryChangeOfOutcome(t *testing.T) {
	s := newSolver(t)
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
		for _, line := range strings.Split(string(r.Text(grid.Standard(false), grid.O)), "\n") {
			if len(line) > 80 {
				t.Errorf("too wide for a screen: %q", line)
			}
		}
	}
}

func TestReviewText(t *testing.T) {
	s := newSolver(t)
	for moves, parts := range map[string][]string{
		"":            {"not over; with perfect play X (you) wins.", "Neither side made a mistake"},
		"3":           {"it is a draw.", "Disc 1: X in column 3 turned a win into a draw. Better: 4.", "O (the computer) made no mistake.", "Disc 1 decided the game so far."},
		"4141414":     {"X (you) won with disc 7.", "Neither side made a mistake"},
		gridtest.Draw: {"the game was a draw.", "Disc 39 decided the game.", "X (you) played column 1. To keep the win: column 4."},
	} {
		game := gridtest.Game(moves)
		r := NewReview(s, &game)
		text := string(r.Text(grid.Standard(false), grid.O))
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%q: %q is missing from\n%s", moves, part, text)
			}
		}
	}
}
