package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// verify compares random entries of the book with a search.
func verify(opts options, out io.Writer) error {
	current, err := readIfPresent(opts.bookPath)
	if err != nil {
		return err
	}
	// This solver has no book: with one, it would only look the answers up.
	s, err := solver.New(opts.config)
	if err != nil {
		return err
	}
	defer s.Close()
	var earlier *book.Book
	if opts.sincePath != "" {
		earlier, err = read(opts.sincePath)
		if err != nil {
			return err
		}
	}

	entries := entriesSince(current, earlier)
	if len(entries) == 0 {
		return errors.New("the book has no position to verify")
	}
	random := rand.New(rand.NewPCG(opts.seed, 0))
	random.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	sample := entries[:min(opts.sampleSize, len(entries))]

	wrong := 0
	for _, entry := range sample {
		if err := checkEntry(s, entry); err != nil {
			fmt.Fprintln(out, err)
			wrong++
		}
	}
	if wrong > 0 {
		return fmt.Errorf("%d of %d entries are wrong", wrong, len(sample))
	}
	fmt.Fprintf(out, "%d of %d entries verified\n", len(sample), len(entries))
	return nil
}

// checkEntry says what is wrong with an entry, if anything is.
func checkEntry(s *solver.Solver, entry book.Entry) error {
	game, ok := solver.GameOf(entry.Key)
	if !ok {
		return fmt.Errorf("no game has the key %#x", entry.Key)
	}
	if score := s.Score(&game); score != solver.Score(entry.Score) {
		return fmt.Errorf("%q: the book says %d, the search %d", &game, entry.Score, score)
	}
	return nil
}

// entriesSince returns the entries of a book that an earlier book lacks. The earlier one may be nil.
func entriesSince(current, earlier *book.Book) (entries []book.Entry) {
	for discs := range current.Depth() {
		for _, entry := range current.Entries(discs) {
			if _, isOld := earlier.Lookup(discs, entry.Key); !isOld {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}
