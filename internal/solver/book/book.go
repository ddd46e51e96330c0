// Package book stores the exact scores of opening positions.
//
// The book that ships with the program is opening.book, written by cmd/mkbook
// ("make book"). Its format, version 2, can be searched without decoding it all:
//
//	"connect4 book\n", then the version as one byte
//	for 0 discs, 1 disc and so on, until the checksum:
//	    the number of entries, and of the bytes that they take, as uvarints
//	    for entry 32, entry 64 and so on, counting from 0, a signpost:
//	        the key of the entry before it, in eight bytes
//	        where it starts among the entries' bytes, in four
//	    for each entry, in the order of their keys:
//	        its key less the one before, as a uvarint
//	        one byte: (score+18)*6 + effort
//	the CRC-32 (IEEE) of all that, in four bytes
//
// Numbers of a fixed size have their most significant byte first. Keys are those
// of solver.Key. Version 1 has neither the number of bytes nor the signposts.
package book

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

// A Book maps positions to scores. The zero Book and a nil *Book are empty.
type Book struct {
	levels []level // by discs
}

// Depth returns the number of levels: the book has no position with that many discs or more.
func (b *Book) Depth() int {
	if b == nil {
		return 0
	}
	return len(b.levels)
}

// Entries returns the positions with the given discs, in the order of their keys.
func (b *Book) Entries(discs int) []Entry {
	if discs >= b.Depth() {
		return nil
	}
	return b.levels[discs].all()
}

// Lookup finds a position by its number of discs and its key.
func (b *Book) Lookup(discs int, key uint64) (Entry, bool) {
	if discs >= b.Depth() {
		return Entry{}, false
	}
	return b.levels[discs].find(key)
}

// Add puts in entries for positions with the given discs. An entry that the book
// already has stays as it is. Add must not run at the same time as a Lookup.
func (b *Book) Add(discs int, entries []Entry) {
	for len(b.levels) <= discs {
		b.levels = append(b.levels, level{})
	}
	b.levels[discs] = newLevel(append(b.Entries(discs), entries...))
}
