package explain

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

func TestAHintNamesTheKindOfWinThatThereIs(t *testing.T) {
	s := solvertest.Shared(t)
	random := rand.New(rand.NewPCG(1, 0))
	seen := map[string]bool{}
	for i := range 600 {
		game := gridtest.Quiet(random, 16+i%20)
		mustBlock := game.CanWin(game.Turn().Other())
		if mustBlock || !gridtest.WinsWithin(game, 3) {
			continue
		}
		winsIn := 3
		if gridtest.WinsWithin(game, 2) {
			winsIn = 2
		}

		hint := reason.HintFor(s, coach.Analyse(s, &game), nil)
		voice := voiceFor(game.Turn())
		nudge := lines.SingleSpaced(voice.Nudge(hint))
		key := hint.Column
		threats := len(game.After(key).WinningColumns(game.Turn()))

		// Each kind of win is told here from the grid, without the coach's patterns.
		var want string
		switch {
		case winsIn == 3 && threats == 1:
			want = "a threat that must be blocked"
		case winsIn == 3 && !strings.Contains(nudge, "safe cells"):
			want = "makes none yet"
		case threats > 1:
			want = "two threats at once"
		case threats == 1:
			want = "win on top of it"
		default:
			want = "short of safe cells"
		}
		seen[want] = true
		wantParts(t, nudge, want, fmt.Sprintf("win in %d.", winsIn))
		wantParts(t, voice.Pointer(hint), "Play column "+key.String())
		if gridtest.WinsWithin(*game.After(key), 1) {
			t.Errorf("%v: column %v gives a four away", &game, key)
		}
	}
	if len(seen) != 5 {
		t.Errorf("only these were tested: %v", seen)
	}
}
