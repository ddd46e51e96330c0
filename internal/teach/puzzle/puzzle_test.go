package puzzle

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

// plain has one thread and no book.
var plain = sync.OnceValue(func() *solver.Solver {
	s, err := solver.New(solver.Config{Threads: 1, MemoryMB: 8})
	if err != nil {
		panic(err)
	}
	return s
})

// firstThousand are found as in the program, but side by side to save time.
var firstThousand = sync.OnceValue(func() []Puzzle {
	s, err := solver.NewWithOpeningBook(solver.DefaultConfig())
	if err != nil {
		panic(err)
	}
	defer s.Close()
	puzzles := make([]Puzzle, 1000)
	var finding sync.WaitGroup
	for i := range puzzles {
		finding.Add(1)
		go func() {
			defer finding.Done()
			puzzles[i] = New(s, i+1)
		}()
	}
	finding.Wait()
	return puzzles
})

func describe(p Puzzle) string {
	return fmt.Sprintf("%d: %v, %s, column %v", p.Number, &p.Game, p.Task(), p.Answer)
}

func after(game grid.Game, c grid.Column) grid.Game {
	game.MustPlay(c)
	return game
}

func openColumns(game grid.Game) (columns []grid.Column) {
	for c := range grid.Column(grid.Columns) {
		if game.HasRoom(c) {
			columns = append(columns, c)
		}
	}
	return columns
}

// If this fails, mend the code and not the test: people have passed these numbers on.
func TestPuzzlesNeverChange(t *testing.T) {
	for number, want := range map[int]string{
		1:           "1: 75632525577754223, O to play and win in 2, column 6",
		15:          "15: 72567512464662254445, X to play and hold, column 5",
		120:         "120: 1122675615436345355, O to play and hold, column 4",
		1234:        "1234: 3373756277775464, X to play and win in 3, column 6",
		429_497:     "429497: 37771411621673434336, X to play and win in 6, column 4", // its seeds pass 2^32
		123_456_789: "123456789: 24264157331544224, O to play and hold, column 5",
		MaxNumber:   "999999999: 27372774372214334464, X to play and win in 5, column 6",
	} {
		if got := describe(New(plain(), number)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	sum := sha256.New()
	for _, p := range firstThousand() {
		fmt.Fprintln(sum, describe(p), Grade(p.Number))
	}
	const want = "e1b4000f394503f357651ad013e54cd2560e3485f18be50721f71a5e30dd4f81"
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
		t.Errorf("the first 1,000 have the checksum %s, want %s", got, want)
	}
}

func TestTheFirstThousandDiffer(t *testing.T) {
	seen := map[uint64]int{}
	for _, p := range firstThousand() {
		key := solver.Key(&p.Game) // the same for a mirror image
		if earlier, ok := seen[key]; ok {
			t.Errorf("puzzle %d repeats puzzle %d", p.Number, earlier)
		}
		seen[key] = p.Number
	}
}

func TestTheSolversSettingsDoNotMatter(t *testing.T) {
	s, err := solver.New(solver.Config{Threads: 4, MemoryMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, want := range firstThousand()[:3*Grades] {
		for _, s := range []*solver.Solver{plain(), s} {
			if got := New(s, want.Number); got != want {
				t.Errorf("got %s, want %s", describe(got), describe(want))
			}
		}
	}
}

// winsBy reports whether a column that does not make four wins within n discs, by minimax.
func winsBy(game grid.Game, c grid.Column, n int) bool {
	game.MustPlay(c)
	return !slices.ContainsFunc(openColumns(game), func(reply grid.Column) bool {
		return !gridtest.WinsWithin(after(game, reply), n-1)
	})
}

func TestWinsByMinimax(t *testing.T) {
	left := map[int]int{2: 1000, 3: 1000, 4: 1000, 5: 1000, 6: 20, 7: 5} // minimax is too slow for all the long ones
	for _, p := range firstThousand() {
		if left[p.WinIn] == 0 {
			continue
		}
		left[p.WinIn]--
		if gridtest.WinsWithin(p.Game, p.WinIn-1) {
			t.Errorf("%s: there is a quicker win", describe(p))
		}
		for _, c := range openColumns(p.Game) {
			if wins := winsBy(p.Game, c, p.WinIn); wins != (c == p.Answer) {
				t.Errorf("%s: column %v wins in time: %v", describe(p), c, wins)
			}
		}
	}
}

func TestTheKeyOfAWinStandsOut(t *testing.T) {
	for _, p := range firstThousand() {
		if p.WinIn == 0 {
			continue
		}
		discs := p.Game.Discs()
		nearly, sooner := solver.WinIn(p.WinIn+2, discs), solver.WinIn(p.WinIn-1, discs)
		scores := plain().ColumnScoresWithin(&p.Game, nearly-1, sooner)
		best, _ := scores.Best()
		rivals := scores.Where(func(score solver.Score) bool { return score >= nearly })
		if best.Distance(discs) != p.WinIn || !slices.Equal(rivals, []grid.Column{p.Answer}) {
			t.Errorf("%s: the best wins in %d, and columns %v are close", describe(p), best.Distance(discs), rivals)
		}
	}
}

func TestHolds(t *testing.T) {
	for _, p := range firstThousand() {
		if p.WinIn != 0 {
			continue
		}
		for _, c := range openColumns(p.Game) {
			if loses := gridtest.WinsWithin(after(p.Game, c), 4); loses == (c == p.Answer) {
				t.Errorf("%s: column %v loses in 4 or fewer: %v", describe(p), c, loses)
			}
		}
		if held := after(p.Game, p.Answer); plain().Outcome(&held) == solver.Win || gridtest.WinsWithin(p.Game, 3) {
			t.Errorf("%s: the answer loses in the end, or wins at a glance", describe(p))
		}
	}
}

func TestThereIsAChoice(t *testing.T) {
	for _, p := range firstThousand() {
		g := p.Game.Grid()
		if g.WinsAt(p.Answer, p.Game.Turn().Other()) && (p.WinIn != 0 || p.Number >= 100) {
			t.Errorf("%s: the answer is a mere block", describe(p))
		}
		if open := openColumns(p.Game); len(open) < 4 {
			t.Errorf("%s: only columns %v have room", describe(p), open)
		}
	}
}

func TestBothSidesGetEveryTask(t *testing.T) {
	tasks := map[string]int{}
	for _, p := range firstThousand() {
		tasks[p.Task()]++
	}
	for _, side := range []string{"X", "O"} {
		for _, aim := range []string{"hold", "win in 2", "win in 3", "win in 4", "win in 5", "win in 6", "win in 7"} {
			if task := side + " to play and " + aim; tasks[task] < 20 {
				t.Errorf("%q is set %d times in 1,000", task, tasks[task])
			}
		}
	}
}

func TestGradesComeInTurn(t *testing.T) {
	for _, first := range []int{1, 99, MaxNumber - Grades + 1} {
		var seen []int
		for number := range Grades {
			seen = append(seen, Grade(first+number))
		}
		if slices.Sort(seen); !slices.Equal(seen, []int{1, 2, 3, 4, 5, 6, 7}) {
			t.Errorf("from puzzle %d the grades are %v", first, seen)
		}
	}
}

func TestEachGradeLooksADiscFurther(t *testing.T) {
	for _, p := range firstThousand() {
		if p.WinIn == 0 {
			continue
		}
		want := p.WinIn - 1
		if next := after(p.Game, p.Answer); !next.CanWin(p.Game.Turn()) {
			want++ // for a quiet key
		}
		if got := Grade(p.Number); got != want {
			t.Errorf("%s: grade %d, want %d", describe(p), got, want)
		}
	}
}

func TestTheSpareSeedHasEveryTheme(t *testing.T) {
	for _, themes := range append(grades[:], []theme{block}) {
		for _, theme := range themes {
			if _, found := theme.search(plain(), spareSeed); !found {
				t.Errorf("no puzzle on %+v", theme)
			}
		}
	}
}

// BenchmarkNew times each of the first 1,000 as a player meets it, with nothing in the solver's table.
func BenchmarkNew(b *testing.B) {
	var times []time.Duration
	for range b.N {
		for number := 1; number <= 1000; number++ {
			start := time.Now()
			s, err := solver.NewWithOpeningBook(solver.DefaultConfig())
			if err != nil {
				b.Fatal(err)
			}
			New(s, number)
			times = append(times, time.Since(start))
			s.Close()
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}

func TestATopicComesAtTheNearestGradeThatHasIt(t *testing.T) {
	for topic, want := range map[Topic]string{
		"": "1234567", "win": "1234567", "hold": "1234555", "forcing": "1234566", "quiet": "3334567",
		"win in 2": "1111111", "win in 4": "3334444", "win in 7": "6666667", "win in 8": "0000000", "block": "0000000",
	} {
		got := ""
		for grade := 1; grade <= Grades; grade++ {
			got += fmt.Sprint(topic.NearestGrade(grade))
		}
		if got != want {
			t.Errorf("%q comes at the grades %s, want %s", topic, got, want)
		}
	}
}
