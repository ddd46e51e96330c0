//go:build !purego

package solver

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid/gridtest"
)

func TestAssemblyEqualsItsPortableTwin(t *testing.T) {
	if !useAVX512 {
		t.Skip("this processor has no AVX-512, so the assembly is not used")
	}
	random := rand.New(rand.NewPCG(10, 0))
	anyScore := func() Score { return Score(random.IntN(37) - 18) }
	c := new(cache)
	for i := range 20000 {
		game := gridtest.Quiet(random, i%40)
		p := positionOf(&game)
		if p.safeMoves() == 0 {
			continue
		}
		var want, got children
		want.surveyPortable(p, p.safeMoves())
		got.survey(p, p.safeMoves())
		if want.crushing != 0 || got.crushing != 0 {
			if want.crushing&got.crushing == 0 {
				t.Fatalf("%v: crushing moves %07b, want %07b among them", &game, got.crushing, want.crushing)
			}
			continue
		}
		target := anyScore()
		some := want.columns & columnSet(random.Uint32()|random.Uint32())
		want.rankPortable(p, some, weightsFor(target))
		got.rank(p, some, weightsFor(target))
		for column := range lanes {
			if want.columns>>column&1 == 0 { // the assembly leaves rubbish there
				got.move[column], got.threats[column], got.replies[column] = 0, 0, 0
				got.claimed[column], got.reached[column], got.hash[column] = 0, 0, 0
			} else if h := want.hash[column]; random.IntN(2) == 0 {
				score := anyScore()
				*c.slotOf(h) = newEntry(h, score, score+Score(random.IntN(2)))
			}
		}
		if got != want {
			t.Fatalf("%v:\n got %x\nwant %x", &game, got, want)
		}
		wantOpen, wantBest := c.siftPortable(&want, target)
		if open, best := c.sift(&got, target); open != wantOpen || best != wantBest {
			t.Fatalf("%v: sift gives %07b and %d, want %07b and %d", &game, open, best, wantOpen, wantBest)
		}
	}
}
