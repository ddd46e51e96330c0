package robot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

// winningColumns returns where a side would make four, whoever's turn it is, from the middle outwards.
func winningColumns(game *grid.Game, side grid.Side) (columns []grid.Column) {
	for _, c := range []grid.Column{3, 2, 4, 1, 5, 0, 6} {
		g := game.Grid()
		disc, _ := g.Drop(c, side)
		if _, wins := g.RunThrough(disc); wins {
			columns = append(columns, c)
		}
	}
	return columns
}

func TestClassicRules(t *testing.T) {
	for _, test := range []struct{ rule, moves, want string }{
		{"the middle first", "", "4"},
		{"then left of it", "444444", "3"},
		{"block", "11223", "4"},
		{"the middle-most of two wins", "223344", "5"},
		{"the middle-most of two blocks", "22334", "5"},
		{"win before blocking", "171717", "1"},
		{"not under the opponent's cell", "44244424136", "5"},
	} {
		game := gridtest.Game(test.moves)
		if g := game.Grid(); Classic(&g, game.Turn()).String() != test.want {
			t.Errorf("%s: after %q it plays %v, want %s", test.rule, test.moves, Classic(&g, game.Turn()), test.want)
		}
	}
}

func TestClassicWinsBlocksStaysSafeAndLeavesTheGridAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	seen := map[string]bool{}
	for range 3000 {
		for game := (grid.Game{}); !game.Over(); game.MustPlay(gridtest.AnyColumn(random, &game)) {
			me := game.Turn()
			var safe, open []grid.Column
			for _, c := range []grid.Column{3, 2, 4, 1, 5, 0, 6} {
				if next := game; next.Play(c) == nil {
					if open = append(open, c); len(winningColumns(&next, me.Other())) == 0 {
						safe = append(safe, c)
					}
				}
			}
			rule, allowed := "fallback", open[:1]
			if wins := winningColumns(&game, me); wins != nil {
				rule, allowed = "win", wins[:1]
			} else if blocks := winningColumns(&game, me.Other()); blocks != nil {
				rule, allowed = "block", blocks[:1]
			} else if safe != nil {
				rule, allowed = "safe", safe[:1]
			}
			seen[rule] = true
			if g := game.Grid(); !slices.Contains(allowed, Classic(&g, me)) || g != game.Grid() {
				t.Fatalf("%v: the %s rule gives %v, or else the grid was changed", &game, rule, allowed)
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("only these rules were tested: %v", seen)
	}
}
