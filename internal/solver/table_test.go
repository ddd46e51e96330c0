package solver

import (
	"math/rand/v2"
	"testing"
)

// minBuckets is the smallest table in which an entry identifies its position.
const minBuckets = 1 << 8

func TestEntriesKeepTheTighterBounds(t *testing.T) {
	const h = hash(0xabcdef12345678 << 8)
	var c cache
	shared := make(table, minBuckets)
	for _, result := range []struct{ score, target Score }{{-3, -5}, {6, 8}, {2, 1}, {9, 10}, {0, 0}} {
		c.store(h, newEntry(h, result.score, result.target))
		shared.store(h, newEntry(h, result.score, result.target), 100)
	}
	for _, e := range []entry{c.lookup(h), shared.lookup(h)} {
		if e.lower() != 2 || e.upper() != 6 {
			t.Errorf("bounds %d to %d, want 2 to 6", e.lower(), e.upper())
		}
	}
}

func TestNoOtherHashFindsAnEntry(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	for i := range 200 {
		c, shared := new(cache), make(table, minBuckets+i)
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
	shared := make(table, minBuckets)
	const costly = hash(1 << 8)
	shared.store(costly, exactEntry(costly, 1), 1e6)
	for h := 2 * costly; h < 100*costly; h += costly {
		shared.store(h, exactEntry(h, 2), 10)
		if shared.lookup(h).lower() != 2 || shared.lookup(costly).lower() != 1 {
			t.Fatalf("after storing %#x, it or the costly entry is missing", h)
		}
	}
}
