// Package book stores the exact scores of opening positions.
//
// The book that ships with the program is opening.book, written by cmd/mkbook
// ("make book"). Its format, version 1, is:
//
//	"connect4 book\n", then the version as one byte
//	for 0 discs, 1 disc and so on, until the checksum:
//	    the number of entries, as a uvarint
//	    for each entry, in the order of their keys:
//	        its key less the one before, as a uvarint
//	        one byte: (score+18)*6 + effort
//	the CRC-32 (IEEE) of all that, in four bytes, most significant first
//
// Keys are those of solver.Key.
package book

import "slices"

// An Entry is what the book knows of a position.
type Entry struct {
	Key   uint64 // below 2^56
	Score int8   // for the side to move

	// Effort, from 0 to MaxEffort, grades how hard the position was to solve.
	// It tells the builder where the book should go deeper.
	Effort uint8
}

// The limits of an entry's fields.
const (
	MaxScore  = 18
	MaxEffort = 5
)

// packed is an Entry in half the memory: the key, then the byte that the file has for it.
type packed uint64

const efforts = MaxEffort + 1

func pack(e Entry) packed { return packed(e.Key<<8) | packed(byte(e.Score+MaxScore)*efforts+e.Effort) }

func (p packed) key() uint64 { return uint64(p >> 8) }

func (p packed) entry() Entry {
	return Entry{p.key(), int8(byte(p)/efforts) - MaxScore, byte(p) % efforts}
}

// A Book maps positions to scores. The zero Book and a nil *Book are empty.
type Book struct {
	levels [][]packed // by discs, each sorted
}

// Depth returns the number of discs from which on the book has no position.
func (b *Book) Depth() int {
	if b == nil {
		return 0
	}
	return len(b.levels)
}

// Count returns how many positions with the given discs the book has.
func (b *Book) Count(discs int) int { return len(b.level(discs)) }

// Entries returns the positions with the given discs, in the order of their keys.
func (b *Book) Entries(discs int) []Entry {
	entries := make([]Entry, b.Count(discs))
	for i, p := range b.level(discs) {
		entries[i] = p.entry()
	}
	return entries
}

func (b *Book) level(discs int) []packed {
	if discs >= b.Depth() {
		return nil
	}
	return b.levels[discs]
}

// Lookup finds a position by its number of discs and its key.
func (b *Book) Lookup(discs int, key uint64) (Entry, bool) {
	level := b.level(discs)
	i, _ := slices.BinarySearch(level, packed(key<<8))
	if i == len(level) || level[i].key() != key {
		return Entry{}, false
	}
	return level[i].entry(), true
}

// Add puts in new positions with the given discs. It must not run beside a Lookup.
func (b *Book) Add(discs int, entries []Entry) {
	for len(b.levels) <= discs {
		b.levels = append(b.levels, nil)
	}
	for _, e := range entries {
		b.levels[discs] = append(b.levels[discs], pack(e))
	}
	slices.Sort(b.levels[discs])
}
