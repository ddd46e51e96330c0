//go:build !purego

package solver

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
)

// packed returns k with its safe moves in the lowest lanes and nothing in the
// others, since each path has its own idea of lanes and leaves rubbish in the spare ones.
func (k *children) packed() (p children) {
	for to, rest := 0, k.safe; rest != 0; to, rest = to+1, rest.rest() {
		from := rest.first()
		p.move[to], p.threats[to], p.replies[to] = k.move[from], k.threats[from], k.replies[from]
		p.claimed[to], p.reached[to], p.hash[to] = k.claimed[from], k.reached[from], k.hash[from]
		if k.priority[from] != 0 {
			p.priority[to] = k.priority[from] - int64(from) + int64(to)
		}
		p.safe |= 1 << to
		p.holding |= k.holding >> from & 1 << to
	}
	return p
}

func (k *children) movesOf(set laneSet) (moves bitboard.Set) {
	for ; set != 0; set = set.rest() {
		moves |= k.move[set.first()]
	}
	return moves
}

func (k *children) lanesOf(moves bitboard.Set) (set laneSet) {
	for rest := k.safe; rest != 0; rest = rest.rest() {
		if k.move[rest.first()]&moves != 0 {
			set |= 1 << rest.first()
		}
	}
	return set
}

func TestPathsEqualThePortableOne(t *testing.T) {
	for _, path := range []vectorPath{avx2, avx512} {
		t.Run(path.String(), func(t *testing.T) {
			if path > fastestPath() {
				t.Skipf("not exercised: the %v path, which this processor lacks", path)
			}
			defer func() { pathInUse = fastestPath() }()
			pathInUse = path
			compareWithPortable(t)
		})
	}
}

func compareWithPortable(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 0))
	anyScore := func() Score { return Score(random.IntN(37) - 18) }
	s, c := plainSolver(t), new(cache)
	var got children // keeps the rubbish of earlier positions, as in a search
	for i := range 20000 {
		game := gridtest.Quiet(random, i%40)
		p := bitboard.Of(&game)
		if p.SafeMoves() == 0 {
			continue
		}
		var want children
		want.surveyPortable(p, p.SafeMoves())
		got.survey(p, p.SafeMoves(), c)
		if want.crushing != 0 || got.crushing != 0 {
			if want.crushing == 0 || got.movesOf(got.crushing)&bitboard.ColumnCells(want.crushing.first()) == 0 {
				t.Fatalf("%v: crushing moves %#x, want columns %07b among them", &game, got.movesOf(got.crushing), want.crushing)
			}
			continue
		}
		target, some := anyScore(), bitboard.Set(random.Uint64()|random.Uint64())
		w := &s.weights[i%Roles]
		want.rankPortable(p, want.lanesOf(some), w)
		got.rank(p, got.lanesOf(some), w)
		if got.packed() != want.packed() || got.holding&^got.safe != 0 {
			t.Fatalf("%v:\n got %x\nwant %x", &game, got.packed(), want.packed())
		}
		for lane, priority := range got.priority {
			if got.safe>>lane&1 == 0 && priority != 0 {
				t.Fatalf("%v: spare lane %d has a priority", &game, lane)
			}
			if h, score := got.hash[lane], anyScore(); random.IntN(2) == 0 {
				*c.slotOf(h) = newEntry(h, score, score+Score(random.IntN(2)))
			}
		}
		wantOpen, wantBest := c.siftPortable(&got, target)
		if open, best := c.sift(&got, target); open != wantOpen || best != wantBest {
			t.Fatalf("%v: sift gives %07b and %d, want %07b and %d", &game, open, best, wantOpen, wantBest)
		}
	}
}
