package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// verifySample compares random entries with a solver that has no book.
func (b *builder) verifySample() error {
	earlier, err := read(cmp.Or(b.since, os.DevNull))
	if err != nil {
		return err
	}
	entries := entriesSince(b.book, earlier)
	if len(entries) == 0 {
		return errors.New("the book has no position to verify")
	}
	random := rand.New(rand.NewPCG(b.seed, 0))
	random.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	sample := entries[:min(b.verify, len(entries))]
	wrong := 0
	for _, entry := range sample {
		game, ok := solver.GameOf(entry.Key)
		if !ok {
			fmt.Fprintf(b.out, "no game has the key %#x\n", entry.Key)
			wrong++
		} else if score := b.solver.Score(&game); score != solver.Score(entry.Score) {
			fmt.Fprintf(b.out, "%q: the book says %d, the search %d\n", &game, entry.Score, score)
			wrong++
		}
	}
	if wrong > 0 {
		return fmt.Errorf("%d of %d entries are wrong", wrong, len(sample))
	}
	fmt.Fprintf(b.out, "%d of %d entries verified\n", len(sample), len(entries))
	return nil
}

// entriesSince returns the entries of a book that an earlier one, which may be nil, lacks.
func entriesSince(b, earlier *book.Book) (entries []book.Entry) {
	for discs := range b.Depth() {
		for _, entry := range b.Entries(discs) {
			if _, old := earlier.Lookup(discs, entry.Key); !old {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}
