package coach

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
)

func TestTheSearchForADangerAgreesWithPlainMinimax(t *testing.T) {
	random, found := rand.New(rand.NewPCG(1, 0)), map[int]int{}
	for i := range 300 {
		game := gridtest.Quiet(random, 20+i%21)
		p := bitboard.Of(&game)
		for in := 1; in <= Horizon; in++ {
			wins := slices.ContainsFunc(game.OpenColumns(), func(c grid.Column) bool { return winsWith(p, p.Landing(c), in) })
			if wins != gridtest.WinsWithin(game, in) {
				t.Fatalf("%v: a win in %d is %v", &game, in, wins)
			} else if wins {
				found[in]++
				break
			}
		}
	}
	if len(found) != 3 {
		t.Errorf("only these were tested: %v", found)
	}
}

func TestADangerIsWhatThePassWouldAllow(t *testing.T) {
	for moves, want := range map[string]*Danger{"442": {2, 2}, "41414": {3, 1}, "44": nil, "36473233433": nil} {
		if game := gridtest.Game(moves); !reflect.DeepEqual(dangerIn(&game, Horizon), want) {
			t.Errorf("%s: %v, want %v", moves, dangerIn(&game, Horizon), want)
		}
	}
}
