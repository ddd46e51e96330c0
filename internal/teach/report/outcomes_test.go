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
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

// changesOfOutcome returns the line that a review should have for each disc that changed
// the outcome. The review relies on the coach, so this asks the solver directly.
func changesOfOutcome(s *solver.Solver, game *grid.Game) []string {
	var changes []string
	for disc := range game.Discs() {
		before := game.Until(disc)
		played := game.Move(disc)
		outcomes := s.ColumnScoresWithin(&before, -1, 1) // only a loss, a draw or a win
		best, better := outcomes.Best()
		reached, _ := outcomes.At(played)
		if reached == best {
			continue
		}
		from := outcomeNames[best.Outcome()]
		to := outcomeNames[reached.Outcome()]
		change := fmt.Sprintf("  Disc %d: %v in column %v turned a %s into a %s. Better: %s.",
			disc+1, before.Turn(), played, from, to, lines.Or(better))
		changes = append(changes, change)
	}
	return changes
}

func TestReviewFindsEveryChangeOfOutcome(t *testing.T) {
	s := solvertest.Shared(t)
	random := rand.New(rand.NewPCG(1, 0))
	discLine := regexp.MustCompile(`(?m)^  Disc .*$`)
	tooWide := regexp.MustCompile(`.{81}`)
	for i := range 12 {
		game := gridtest.Random(random, 6+i)
		playToTheEnd := i%2 == 0
		for playToTheEnd && !game.Over() {
			game.MustPlay(gridtest.AnyColumn(random, &game))
		}
		want := changesOfOutcome(s, &game)

		text := string(Review(s, &game, grid.Standard(false), grid.Nobody))
		if got := discLine.FindAllString(text, -1); !slices.Equal(got, want) {
			t.Errorf("%v: got\n%swant %q", &game, text, want)
		}
		if tooWide.MatchString(text) {
			t.Errorf("%v: a line is wider than 80 characters:\n%s", &game, text)
		}
		if game.Winner() == grid.Nobody {
			continue
		}
		heading := fmt.Sprintf("Review: %v won", game.Winner())
		if !strings.HasPrefix(text, heading) {
			t.Errorf("%v: the review should start with %q:\n%s", &game, heading, text)
		}
	}
}
