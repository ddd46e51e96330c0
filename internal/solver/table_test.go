package solver

import (
	"math/rand/v2"
	"testing"
)

// smallTable starts with one row, so that it soon has to grow.
func smallTable(rows int) *table {
	t := newTable(make([]row, rows))
	t.inUse.Store(1)
	return t
}

func TestGrowingKeepsTheEntries(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 0))
	shared := smallTable(23)
	var hashes []hash
	for _, wantRows := range []uint64{4, 16, 23, 23} {
		for range shared.inUse.Load() * rowEntries / 8 {
			h := hash(random.Uint64() << 8)
			shared.store(h, exactEntry(h, Score(h>>8%18)), uint64(h>>8%1000))
			hashes = append(hashes, h)
		}
		before := map[hash]entry{}
		for _, h := range hashes {
			before[h] = shared.lookup(h)
		}
		shared.makeRoom(shared.inUse.Load() * rowEntries)
		lost := 0
		for h, want := range before {
			if got := shared.lookup(h); got == 0 && want != 0 {
				lost++ // its new bucket was full
			} else if got != want {
				t.Fatalf("with %d rows, the entry of %#x is %#x, not %#x", wantRows, h, got, want)
			}
		}
		if rows := shared.inUse.Load(); rows != wantRows || lost > len(hashes)/100 {
			t.Errorf("%d rows, want %d; %d of %d entries lost", rows, wantRows, lost, len(hashes))
		}
	}
}

func TestEntriesKeepTheTighterBounds(t *testing.T) {
	const h = hash(0xabcdef12345678 << 8)
	shared := smallTable(1)
	for _, result := range []struct{ score, target Score }{{-3, -5}, {6, 8}, {2, 1}, {9, 10}, {0, 0}} {
		shared.store(h, newEntry(h, result.score, result.target), 100)
	}
	if e := shared.lookup(h); e.lower() != 2 || e.upper() != 6 {
		t.Errorf("bounds %d to %d, want 2 to 6", e.lower(), e.upper())
	}
}

func TestNoOtherHashFindsAnEntry(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	for i := range 200 {
		c, shared := new(cache), newTable(make([]row, 1+i%7))
		h := hash(random.Uint64() << 8)
		c.store(h, exactEntry(h, 5))
		shared.store(h, exactEntry(h, 5), 1)
		for bit := 8; bit < 64; bit++ {
			for _, other := range []hash{h ^ 1<<bit, h + 1<<bit, h - 1<<bit} {
				if c.lookup(other) != 0 || shared.lookup(other) != 0 {
					t.Fatalf("%#x finds the entry of %#x", other, h)
				}
			}
		}
	}
}

func TestFullBucketKeepsCostlyEntries(t *testing.T) {
	shared := smallTable(1)
	const costly = hash(1 << 8)
	shared.store(costly, exactEntry(costly, 1), 1e6)
	for h := 2 * costly; h < 100*costly; h += costly {
		shared.store(h, exactEntry(h, 2), 10)
		if shared.lookup(h).lower() != 2 || shared.lookup(costly).lower() != 1 {
			t.Fatalf("after storing %#x, it or the costly entry is missing", h)
		}
	}
}
