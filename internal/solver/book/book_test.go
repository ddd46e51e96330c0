package book_test

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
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
	b.Add(3, append(entries[100:], book.Entry{Key: entries[0].Key})) // what it has already stays as it is
	unpacked, err := book.Unpack(b.Pack())
	if err != nil {
		t.Fatal(err)
	}
	if len(unpacked.Entries(3)) != len(entries) {
		t.Errorf("%d entries, want %d", len(unpacked.Entries(3)), len(entries))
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

func TestEachVersionOpensAndDamageDoesNot(t *testing.T) {
	for _, name := range []string{"version-1.book", "version-2.book"} {
		t.Run(name, func(t *testing.T) { checkSample(t, "../../../testdata/books/"+name) })
	}
}

func checkSample(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	b, err := book.Unpack(data)
	if err != nil {
		t.Fatal(err)
	}
	game := gridtest.Game("4444443333")
	if entry, ok := b.Lookup(10, solver.Key(&game)); !ok || solver.Score(entry.Score) != newSolver(t).Score(&game) || len(b.Entries(11)) != 6 {
		t.Errorf("the sample's first position is %+v, with %d children", entry, len(b.Entries(11)))
	}
	if latest, err := os.ReadFile("../../../testdata/books/version-2.book"); err != nil || !slices.Equal(b.Pack(), latest) {
		t.Errorf("the sample does not pack as the latest version's does: %v", err)
	}
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 4
		for _, damaged := range [][]byte{flipped, data[:i]} {
			if _, err := book.Unpack(damaged); err == nil {
				t.Fatalf("damage at byte %d goes unnoticed", i)
			}
		}
		// With a checksum to match, it may open, but it must not crash.
		body := flipped[:len(data)-crc32.Size]
		if forged, err := book.Unpack(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body))); err == nil {
			for discs := range b.Depth() {
				for _, entry := range append(forged.Entries(discs), b.Entries(discs)...) {
					forged.Lookup(discs, entry.Key)
				}
			}
		}
	}
	data[len("connect4 book\n")] = 3
	if _, err := book.Unpack(data); err == nil || !strings.Contains(err.Error(), "version 3") {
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

// Random games seldom meet the deeper entries, so these are picked from the book.
func TestDeeperEntriesAreRight(t *testing.T) {
	b, err := book.Opening()
	if err != nil {
		t.Fatal(err)
	}
	s := newSolver(t)
	random := rand.New(rand.NewPCG(3, 0))
	for discs := 10; discs < max(b.Depth(), 14); discs++ {
		entries := b.Entries(discs)
		if len(entries) == 0 {
			t.Fatalf("no entry has %d discs", discs)
		}
		for range 6 {
			entry := entries[random.IntN(len(entries))]
			game, _ := solver.GameOf(entry.Key)
			if found, _ := b.Lookup(game.Discs(), entry.Key); found != entry || s.Score(&game) != solver.Score(entry.Score) {
				t.Errorf("%v: the book lists %+v and finds %+v; a search says %d", &game, entry, found, s.Score(&game))
			}
		}
	}
}

func BenchmarkUnpack(b *testing.B) {
	data, err := os.ReadFile("opening.book")
	if err != nil {
		b.Fatal(err)
	}
	b.ResetTimer()
	for range b.N {
		if _, err := book.Unpack(data); err != nil {
			b.Fatal(err)
		}
	}
}
