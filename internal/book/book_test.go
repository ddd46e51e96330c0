package book_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"connect4/internal/book"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

func TestEveryEntrySurvivesPacking(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var entries []book.Entry
	for score := int8(-book.MaxScore); score <= book.MaxScore; score++ {
		for effort := range uint8(book.MaxEffort + 1) {
			entries = append(entries, book.Entry{Key: random.Uint64() >> 8, Score: score, Effort: effort})
		}
	}
	var b book.Book
	b.Add(3, entries[:100])
	b.Add(3, entries[100:])
	unpacked, err := book.Unpack(b.Pack())
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range entries {
		got, _ := unpacked.Lookup(3, want.Key)
		_, withOtherKey := unpacked.Lookup(3, want.Key+1)
		_, withOtherDiscs := unpacked.Lookup(2, want.Key)
		if got != want || withOtherKey || withOtherDiscs {
			t.Fatalf("%+v comes back as %+v, or where it should not", want, got)
		}
	}
}

func TestVersion1OpensAndDamageDoesNot(t *testing.T) {
	data, err := os.ReadFile("../../testdata/books/version-1.book")
	if err != nil {
		t.Fatal(err)
	}
	b, err := book.Unpack(data)
	if err != nil {
		t.Fatal(err)
	}
	game := gridtest.Game("4444443333")
	if entry, ok := b.Lookup(10, solver.Key(&game)); !ok || solver.Score(entry.Score) != newSolver(t).Score(&game) || b.Count(11) != 6 {
		t.Errorf("the sample's first position is %+v, with %d children", entry, b.Count(11))
	}
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 4
		for _, damaged := range [][]byte{flipped, data[:i]} {
			if _, err := book.Unpack(damaged); err == nil {
				t.Fatalf("damage at byte %d goes unnoticed", i)
			}
		}
	}
	data[len("connect4 book\n")] = 2
	if _, err := book.Unpack(data); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a newer version: %v", err)
	}
}

func newSolver(t *testing.T) *solver.Solver {
	t.Helper()
	s, err := solver.New(solver.Config{Threads: 2, MemoryMB: 16})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestTheOpeningBookIsWholeAndRight(t *testing.T) {
	b, err := book.Opening()
	if err != nil {
		t.Fatal(err)
	}
	if size := len(b.Pack()); size > book.MaxBytes {
		t.Errorf("%d bytes is over the limit", size)
	}
	s := newSolver(t)
	random := rand.New(rand.NewPCG(2, 0))
	for i := range 5000 {
		game := gridtest.Random(random, 9-i%10)
		entry, ok := b.Lookup(game.Discs(), solver.Key(&game))
		if !ok {
			t.Fatalf("%q is missing", &game)
		}
		if i < 150 && game.Discs() >= 8 && s.Score(&game) != solver.Score(entry.Score) {
			t.Errorf("%v: the book says %d, a search %d", &game, entry.Score, s.Score(&game))
		}
	}
}

// Random games seldom meet the deeper entries, so this follows the book down.
func TestDeeperEntriesAreRight(t *testing.T) {
	b, err := book.Opening()
	if err != nil {
		t.Fatal(err)
	}
	s := newSolver(t)
	random := rand.New(rand.NewPCG(3, 0))
	wanted := map[int]int{10: 4, 11: 4, 12: 4, 13: 4} // by discs: entries still to check
	for range 100_000 {
		for game := gridtest.Random(random, 9); !game.Over(); {
			game.MustPlay(gridtest.AnyColumn(random, &game))
			entry, ok := b.Lookup(game.Discs(), solver.Key(&game))
			if !ok {
				break
			}
			if wanted[game.Discs()] > 0 && entry.Score != 0 { // a draw would hide a wrong sign
				wanted[game.Discs()]--
				if score := s.Score(&game); score != solver.Score(entry.Score) {
					t.Errorf("%v: the book says %d, a search %d", &game, entry.Score, score)
				}
			}
		}
	}
	for discs, missing := range wanted {
		if missing > 0 {
			t.Errorf("met too few entries of %d discs", discs)
		}
	}
}
