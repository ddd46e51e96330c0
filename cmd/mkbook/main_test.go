package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// from is late enough that a small book below it is quick to build.
const from = "44444433333377"

// mkbook runs the command on a small book, and returns its output.
func mkbook(t *testing.T, path string, wantStatus int, args ...string) string {
	t.Helper()
	var out strings.Builder
	args = append([]string{"-book", path, "-from", from, "-discs=16", "-memory=4", "-threads=2"}, args...)
	if status := run(args, &out, &out); status != wantStatus {
		t.Fatalf("mkbook %v: status %d, want %d\n%s", args, status, wantStatus, &out)
	}
	return out.String()
}

func mustLoad(t *testing.T, path string) *book.Book {
	t.Helper()
	b, err := read(path)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// writeBook writes a book of one entry, as an unfinished run might leave.
func writeBook(t *testing.T, moves string, score int8, effort uint8) (path string) {
	t.Helper()
	var b book.Book
	game := gridtest.Game(moves)
	b.Add(game.Discs(), []book.Entry{{Key: solver.Key(&game), Score: score, Effort: effort}})
	path = filepath.Join(t.TempDir(), "book")
	if err := os.WriteFile(path, b.Pack(), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// The counts are those of OEIS A212693, with mirror images taken once.
func TestEnumerate(t *testing.T) {
	levels := enumerate(grid.Game{}, 6)
	for discs, want := range []int{1, 4, 25, 121, 568, 2144, 8231} {
		if len(levels[discs]) != want {
			t.Errorf("%d positions of %d discs, want %d", len(levels[discs]), discs, want)
		}
	}
}

func TestBuildFromNothingThenVerify(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book")
	if out := mkbook(t, path, 0, "-checkpoint=1ns"); !strings.Contains(out, "16 discs: 25 of 25, 0s left") {
		t.Errorf("no progress:\n%s", out)
	}
	if b := mustLoad(t, path); len(b.Entries(14)) != 1 || len(b.Entries(15)) != 5 || len(b.Entries(16)) != 25 {
		t.Errorf("levels of %d, %d and %d entries, want 1, 5 and 25", len(b.Entries(14)), len(b.Entries(15)), len(b.Entries(16)))
	}
	if out := mkbook(t, path, 0, "-verify=20"); !strings.HasPrefix(out, "20 of ") {
		t.Error(out)
	}
	if out := mkbook(t, path, 0); !strings.HasPrefix(out, "done") {
		t.Errorf("a finished book was worked on again:\n%s", out)
	}
}

func TestSolvingStopsForACheckpoint(t *testing.T) {
	b := builder{options: options{config: solver.Config{Threads: 2, MemoryMB: 1}}}
	var err error
	if b.solver, err = solver.New(b.config); err != nil {
		t.Fatal(err)
	}
	defer b.solver.Close()
	games := enumerate(gridtest.Game(from), 16)[2]
	if entries := b.solveUntil(time.Time{}, games); len(entries) != 2 || entries[1].Key != solver.Key(&games[1]) {
		t.Errorf("past the deadline it solved %v, want the first game for each thread", entries)
	}
}

// The entry's score is impossible, so it shows whether it was solved again.
func TestBuildResumesAndDeepensAndVerifyCatchesAWrongScore(t *testing.T) {
	path := writeBook(t, from+"77", 17, book.MaxEffort)
	mkbook(t, path, 0, "-effort=5")
	if b := mustLoad(t, path); len(b.Entries(16)) != 25 || len(b.Entries(17)) != 5 {
		t.Errorf("%d entries of 16 discs and %d of 17, want 25, and the hard one's 5 children", len(b.Entries(16)), len(b.Entries(17)))
	}
	if out := mkbook(t, path, 1, "-verify=100"); !strings.Contains(out, "the book says 17") {
		t.Error(out)
	}
}

func TestADamagedBookIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book")
	if err := os.WriteFile(path, []byte("notes"), 0o666); err != nil {
		t.Fatal(err)
	}
	out := mkbook(t, path, 1)
	if data, _ := os.ReadFile(path); string(data) != "notes" || !strings.Contains(out, "not an opening book") {
		t.Errorf("the file holds %q; %s", data, out)
	}
}

func TestClimbingAddsEntriesThatVerify(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book")
	mkbook(t, path, 0, "-effort=6")
	for _, flag := range []string{"-climb=1ns", "-climb-columns=1ns"} {
		earlier := filepath.Join(t.TempDir(), "earlier")
		if err := os.WriteFile(earlier, mustLoad(t, path).Pack(), 0o666); err != nil {
			t.Fatal(err)
		}
		added := 0
		for seed := 0; added == 0 && seed < 100; seed++ { // each run tries one position, which may be quick
			mkbook(t, path, 0, "-effort=6", "-threads=1", fmt.Sprint("-seed=", seed), flag)
			added = len(entriesSince(mustLoad(t, path), mustLoad(t, earlier)))
		}
		if out := mkbook(t, path, 0, "-verify=2", "-since", earlier); !strings.Contains(out, fmt.Sprintf(" of %d entries", added)) {
			t.Errorf("%s added %d entries: %s", flag, added, out)
		}
	}
}

func TestAClimbResumesFromItsTrail(t *testing.T) {
	path, trail := filepath.Join(t.TempDir(), "book"), filepath.Join(t.TempDir(), "trail")
	args := []string{"-effort=6", "-threads=1", "-climb=1ns", "-trail", trail}
	mkbook(t, path, 0, args...)
	mkbook(t, path, 0, args...)
	text, err := os.ReadFile(trail)
	if words := strings.Fields(string(text)); err != nil || len(words) != 4 || words[0] == words[2] {
		t.Errorf("two runs with one seed left %q, %v; want two games", text, err)
	}
	if err := os.WriteFile(trail, append(text, "448 12\n"...), 0o666); err != nil {
		t.Fatal(err)
	}
	if out := mkbook(t, path, 1, args...); !strings.Contains(out, "line 3") {
		t.Error(out)
	}
}
