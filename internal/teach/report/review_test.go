package report

import (
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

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
	if got := string(Hint(solvertest.Shared(t).ColumnScores(&grid.Game{}), grid.X, grid.Standard(false))); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestReviewText(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, parts := range map[string][]string{
		"":            {"not over; with perfect play X (you) wins.", "Neither side made a mistake"},
		"3":           {"it is a draw.", "Disc 1: X in column 3 turned a win into a draw. Better: 4.", "O (the computer) made no mistake.", "Disc 1 decided the game so far."},
		"4141414":     {"X (you) won with disc 7.", "X (you) made no mistake.\nDisc 6: O played 1 and missed a block. Better: 4.\n"},
		gridtest.Draw: {"the game was a draw.", "Disc 39 decided the game.", "X (you) played column 1. To keep the win: column 4."},
	} {
		game := gridtest.Game(moves)
		text := string(Review(s, &game, grid.Standard(false), grid.O))
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%q: %q is missing from\n%s", moves, part, text)
			}
		}
	}
}
