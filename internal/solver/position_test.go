package solver

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
)

// winsAt reports whether the side to move makes four in a column, by internal/grid.
func winsAt(game grid.Game, c grid.Column) bool {
	return game.Play(c) == nil && game.Winner() != grid.Nobody
}

func TestBitboardsAgreeWithGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 0))
	for range 500 {
		for game := (grid.Game{}); !game.Over(); {
			p := bitboard.Of(&game)
			for c := range grid.Column(grid.Columns) {
				cell := p.Landing(c)
				if (cell != 0) != game.HasRoom(c) || (p.Own.Threats(cell) != 0) != winsAt(game, c) {
					t.Fatalf("%v: column %v differs", &game, c)
				}
				if next := game; p.Wins() == 0 && next.Play(c) == nil {
					safe := true
					for reply := range grid.Column(grid.Columns) {
						safe = safe && !winsAt(next, reply)
					}
					if (p.SafeMoves()&cell != 0) != safe {
						t.Fatalf("%v: column %v is safe: %v", &game, c, safe)
					}
				}
			}
			game.MustPlay(gridtest.AnyColumn(random, &game))
			if won := bitboard.Of(&game).Opponent().HasFour(); won != (game.Winner() != grid.Nobody) {
				t.Fatalf("%v is won: %v", &game, won)
			}
		}
	}
}

// The counts are OEIS A212693.
func TestPublishedCountsOfGrids(t *testing.T) {
	level := map[position]bool{{}: true}
	for discs, want := range []int{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		hashes, symmetric := map[hash]bool{}, 0
		next := map[position]bool{}
		for p := range level {
			hashes[hashOf(p)] = true
			if p.Own == p.Own.Mirror() && p.All == p.All.Mirror() {
				symmetric++
			}
			for rest := p.All.Playable(); rest != 0 && discs < 8 && !p.Opponent().HasFour(); rest &= rest - 1 {
				next[p.Play(rest&-rest)] = true
			}
		}
		if len(level) != want || len(hashes) != (want+symmetric)/2 {
			t.Errorf("%d discs: %d grids and %d hashes, want %d and %d", discs, len(level), len(hashes), want, (want+symmetric)/2)
		}
		level = next
	}
}

func TestGameOfUndoesKey(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 0))
	for i := range 1000 {
		game := gridtest.Random(random, i%20)
		if found, ok := GameOf(Key(&game)); !ok || Key(&found) != Key(&game) {
			t.Fatalf("the key of %v gives %v, %v", &game, &found, ok)
		}
	}
	for _, key := range []uint64{0b01, 0b110, 0x7f, 0xff, 1 << 60} { // O first, one side twice, and no grid at all
		if game, ok := GameOf(key); ok {
			t.Errorf("%#x is the key of %v", key, &game)
		}
	}
}
