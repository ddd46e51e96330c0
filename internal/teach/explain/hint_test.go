package explain

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

// Each kind of win is told here from the grid alone, without the coach's patterns.
func TestAHintNamesTheKindOfWinThatThereIs(t *testing.T) {
	s, random, seen := solvertest.Shared(t), rand.New(rand.NewPCG(1, 0)), map[string]int{}
	for i := range 600 {
		game := gridtest.Quiet(random, 16+i%20)
		me, distance := game.Turn(), 1
		for distance <= 3 && !gridtest.WinsWithin(game, distance) {
			distance++
		}
		if distance > 3 {
			continue
		}
		a := coach.Analyse(s, &game)
		key, v := a.Line.Move(game.Discs()), Voice{grid.Standard(false), me}
		want := ""
		switch threats := len(game.After(key).WinningColumns(me)); {
		case game.CanWin(me.Other()):
			continue
		case distance == 3 && threats == 1:
			want = "a threat that must be blocked"
		case distance == 3 && !strings.Contains(flat(v.Nudge(coach.HintFor(a))), "safe cells"):
			want = "makes none yet"
		case threats > 1:
			want = "two threats at once"
		case threats == 1:
			want = "win on top of it"
		default:
			want = "short of safe cells"
		}
		seen[want]++
		if got := flat(v.Nudge(coach.HintFor(a))); !strings.Contains(got, want) || !strings.Contains(got, fmt.Sprintf("win in %d.", distance)) {
			t.Errorf("%v: %q should name a win in %d and %q", &game, got, distance, want)
		}
		if got := v.Pointer(coach.HintFor(a)); !strings.HasPrefix(got, "Play column "+key.String()) || gridtest.WinsWithin(*game.After(key), 1) {
			t.Errorf("%v: %q", &game, got)
		}
	}
	if len(seen) != 5 {
		t.Errorf("only these were tested: %v", seen)
	}
}
