package solver

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// An entry is what is known of one position's score, in one word:
//
//	bits 16-63  the lower 48 of the hash's 56 bits
//	bits 12-15  the work that it took, on a logarithmic scale
//	bits  6-11  the lower bound, counted up from -infinite
//	bits  0-5   the upper bound, counted down from infinite
//
// No collision or race can make an entry lie. A hash identifies its position.
// Hashes that share a bucket or slot have the same upper 8 bits, so the 48
// stored bits tell them apart.
//
// An entry is read and written whole, so it cannot be torn; when two threads
// write at once one true statement is lost. The zero entry claims nothing.
type entry uint64

const (
	boundBits  = 6
	boundMask  = 1<<boundBits - 1
	workShift  = 2 * boundBits
	maxWork    = 15
	checkShift = 16

	upperField entry = boundMask
	lowerField entry = boundMask << boundBits
	workField  entry = maxWork << workShift
)

func (h hash) check() entry { return entry(h << 8) }

// newEntry records a search's result: a lower bound if it reached the target,
// otherwise an upper bound.
func newEntry(h hash, score, target Score) entry {
	if score >= target {
		return h.check() | entry(score+infinite)<<boundBits
	}
	return h.check() | entry(infinite-score)
}

func exactEntry(h hash, score Score) entry {
	return newEntry(h, score, score) | newEntry(h, score, score+1)
}

func (e entry) describes(h hash) bool { return (e^h.check())>>checkShift == 0 }

func (e entry) lower() Score { return Score(e>>boundBits&boundMask) - infinite }

func (e entry) upper() Score { return infinite - Score(e&boundMask) }

// decide returns what a search for target would, if the bounds are enough.
func (e entry) decide(target Score) (score Score, decided bool) {
	if e.lower() >= target {
		return e.lower(), true
	}
	return e.upper(), e.upper() < target
}

// merge combines two entries for the same position.
func (e entry) merge(other entry) entry {
	return e>>checkShift<<checkShift |
		max(e&workField, other&workField) |
		max(e&lowerField, other&lowerField) |
		max(e&upperField, other&upperField)
}

// A table holds the entries of early positions, which are few and costly. All
// threads share it.
//
// It starts in the first rows of its memory and spreads as it fills. Most
// questions need little, and would take longer to touch it all than to answer.
type table struct {
	rows    []row
	inUse   atomic.Uint64 // how many of the rows
	growing sync.Mutex
}

// A row has a bucket for each value of a hash's upper 8 bits. So wherever an
// entry lies, and however many rows are in use, it is known whose it is.
type row [1 << 8]bucket

type bucket [4]atomic.Uint64

const (
	rowEntries = uint64(len(row{}) * len(bucket{}))
	rowBytes   = rowEntries * 8
	firstRows  = 2 << 20 / rowBytes // one huge page
)

func newTable(rows []row) *table {
	t := &table{rows: rows}
	t.empty()
	return t
}

func (t *table) empty() {
	clear(t.rows[:t.inUse.Load()])
	t.inUse.Store(min(uint64(len(t.rows)), firstRows))
}

func (t *table) bucketOf(h hash) *bucket {
	index, _ := bits.Mul64(uint64(h<<8), t.inUse.Load())
	return &t.rows[index][h>>56]
}

// makeRoom spreads the table out if the given number of stores may have filled
// half of it. Other threads can carry on: at worst they miss or lose an entry.
func (t *table) makeRoom(stores uint64) {
	old := t.inUse.Load()
	if stores < old*rowEntries/2 || old == uint64(len(t.rows)) || !t.growing.TryLock() {
		return
	}
	defer t.growing.Unlock()
	if !t.inUse.CompareAndSwap(old, min(4*old, uint64(len(t.rows)))) {
		return
	}
	for r := int(old) - 1; r >= 0; r-- { // entries move to later rows, so clear those first
		for upper := range t.rows[r] {
			b := &t.rows[r][upper]
			for i := range b {
				if e := entry(b[i].Load()); e != 0 {
					b[i].Store(0)
					t.put(hash(upper)<<56|hash(e>>checkShift<<8), e)
				}
			}
		}
	}
}

// lookup returns a position's entry, or the zero entry.
func (t *table) lookup(h hash) entry {
	b := t.bucketOf(h)
	for i := range b {
		if e := entry(b[i].Load()); e.describes(h) {
			return e
		}
	}
	return 0
}

// store records what a search of the given number of nodes found.
func (t *table) store(h hash, e entry, nodes uint64) {
	t.put(h, e|entry(min(bits.Len64(nodes)*2/3, maxWork))<<workShift)
}

// put adds to a position's entry, or replaces the cheapest in its bucket.
func (t *table) put(h hash, e entry) {
	b := t.bucketOf(h)
	cheapest, leastWork := 0, workField
	for i := range b {
		old := entry(b[i].Load())
		if old.describes(h) {
			b[i].Store(uint64(e.merge(old)))
			return
		}
		if old&workField < leastWork {
			cheapest, leastWork = i, old&workField
		}
	}
	b[cheapest].Store(uint64(e))
}

// A cache holds one thread's entries for late positions, which are many and
// cheap. Searching one again costs less than a wait for main memory, so the
// cache is sized to stay in the processor's own, and the newest entry wins.
type cache [1 << cacheBits]entry

const cacheBits = 16

func (c *cache) slotOf(h hash) *entry { return &c[h>>(64-cacheBits)] }

// lookup returns a position's entry, or the zero entry.
func (c *cache) lookup(h hash) entry {
	e := *c.slotOf(h)
	if !e.describes(h) {
		e = 0
	}
	return e
}

func (c *cache) store(h hash, e entry) { *c.slotOf(h) = e }

// siftPortable looks up all the children. It returns those that must still be
// searched for target, and the best score that the others give their parent.
func (c *cache) siftPortable(k *children, target Score) (open laneSet, best Score) {
	best = -infinite
	for rest := k.safe; rest != 0; rest = rest.rest() {
		column := rest.first()
		if score, decided := c.lookup(k.hash[column]).decide(1 - target); decided {
			best = max(best, -score)
		} else {
			open |= 1 << column
		}
	}
	return open, best
}
