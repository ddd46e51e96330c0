package report

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/solver/solvertest"
)

func TestReviewFindsEveryChangeOfOutcome(t *testing.T) {
	s := solvertest.Shared(t)
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 12 {
		game := gridtest.Random(random, 6+i)
		for i%2 == 0 && !game.Over() {
			game.MustPlay(gridtest.AnyColumn(random, &game))
		}
		var want []string
		for disc := range game.Discs() {
			before := game.Until(disc)
			outcomes, played := s.ColumnScoresWithin(&before, -1, 1), game.Move(disc)
			best, better := outcomes.Best()
			if got, _ := outcomes.At(played); got != best {
				want = append(want, fmt.Sprintf("  Disc %d: %v in column %v turned a %s into a %s. Better: %s.",
					disc+1, before.Turn(), played, outcomeNames[best.Outcome()], outcomeNames[got.Outcome()], lines.Or(better)))
			}
		}
		text := string(Review(s, &game, grid.Standard(false), grid.Nobody))
		if got := regexp.MustCompile(`(?m)^  Disc .*$`).FindAllString(text, -1); !slices.Equal(got, want) {
			t.Errorf("%v: got\n%swant %q", &game, text, want)
		}
		if game.Winner() != grid.Nobody && !strings.HasPrefix(text, fmt.Sprintf("Review: %v won", game.Winner())) || regexp.MustCompile(`.{81}`).MatchString(text) {
			t.Errorf("%v: the wrong winner, or too wide:\n%s", &game, text)
		}
	}
}
