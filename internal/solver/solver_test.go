package solver

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/book"
)

func newSolver(t testing.TB, config Config) *Solver {
	t.Helper()
	s, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func plainSolver(t testing.TB) *Solver { return newSolver(t, Config{Threads: 1, MemoryMB: 4}) }

// minimax scores a game by trying every move on internal/grid. It remembers
// positions, but skips nothing except the rivals of a four, and shares no code with the solver.
type minimax map[grid.Grid]Score

func (known minimax) score(game grid.Game) Score {
	if game.Winner() != grid.Nobody {
		return -Score(22 - (game.Discs()+1)/2)
	}
	if game.Over() {
		return 0
	}
	if wins := game.WinningColumns(game.Turn()); wins != nil {
		return -known.score(*game.After(wins[0]))
	}
	best, ok := known[game.Grid()]
	if !ok {
		best = -infinite
		for c := range grid.Column(grid.Columns) {
			if next := game; game.HasRoom(c) {
				next.MustPlay(c)
				best = max(best, -known.score(next))
			}
		}
		known[game.Grid()] = best
	}
	return best
}

func TestAgreesWithMinimax(t *testing.T) {
	s := plainSolver(t)
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 600 {
		game := gridtest.Quiet(random, 27+i%15)
		oracle := minimax{}
		want := oracle.score(game)
		if got := s.Score(&game); got != want {
			t.Fatalf("Score(%v) = %d, want %d", &game, got, want)
		}
		if got := s.Outcome(&game); got != want.Outcome() {
			t.Fatalf("Outcome(%v) = %d, but the score is %d", &game, got, want)
		}
		scores, outcomes, within := s.ColumnScores(&game), s.ColumnScoresWithin(&game, -1, 1), s.ColumnScoresWithin(&game, -2, 3)
		for c := range grid.Column(grid.Columns) {
			score, hasRoom := scores.At(c)
			outcome, _ := outcomes.At(c)
			limited, _ := within.At(c)
			if hasRoom != game.HasRoom(c) {
				t.Fatalf("%v, column %v: has a score: %v", &game, c, hasRoom)
			}
			if next := game; next.Play(c) == nil {
				want := -oracle.score(next)
				if !s.Achieves(&game, c, want) || s.Achieves(&game, c, want+1) {
					t.Fatalf("Achieves(%v, column %v) does not change above %d", &game, c, want)
				}
				if score != want || outcome != Score(want.Outcome()) || limited != max(-2, min(want, 3)) {
					t.Fatalf("%v, column %v: score %d, outcome %d and %d from -2 to 3, want %d", &game, c, score, outcome, limited, want)
				}
			}
		}
	}
}

func TestKnownScores(t *testing.T) {
	s := plainSolver(t)
	for moves, want := range map[string]Score{
		"443352":               18,  // X wins with its fourth disc
		"44335":                -18, // and O cannot stop both ends
		"7171717":              -18, // X has won
		gridtest.Draw:          0,
		gridtest.Draw[:41]:     0,
		gridtest.LastDisc[:41]: 1,
		gridtest.LastDisc:      -1,
	} {
		if game := gridtest.Game(moves); s.Score(&game) != want {
			t.Errorf("Score(%s) = %d, want %d", moves, s.Score(&game), want)
		}
	}
}

func TestMirrorImagesScoreAlike(t *testing.T) {
	left, right := plainSolver(t), plainSolver(t) // one solver would only look the answer up
	random := rand.New(rand.NewPCG(2, 0))
	for i := range 100 {
		game := gridtest.Quiet(random, 16+i%10)
		mirror := gridtest.Game(strings.Map(func(c rune) rune { return '1' + '7' - c }, game.String()))
		if a, b := left.Score(&game), right.Score(&mirror); a != b {
			t.Errorf("%v scores %d, its mirror image %d", &game, a, b)
		}
		if Key(&game) != Key(&mirror) {
			t.Errorf("%v and its mirror image have different keys", &game)
		}
	}
}

// Playing a best column each time must keep the score, and end the game with the disc that it foretells.
func TestScoreIsThatOfTheBestChild(t *testing.T) {
	parents, children := plainSolver(t), plainSolver(t)
	random := rand.New(rand.NewPCG(3, 0))
	for range 25 {
		game := gridtest.Quiet(random, 16)
		lastDisc := parents.Score(&game).LastDisc(game.Turn())
		for !game.Over() {
			best, columns := children.ColumnScores(&game).Best()
			if got := parents.Score(&game); got != best {
				t.Fatalf("%v scores %d, its best column %d", &game, got, best)
			}
			if best != 0 {
				n, bound := best.Distance(game.Discs()), WinIn
				if best < 0 {
					bound = LossIn
				}
				if n != (lastDisc-game.Discs()+1)/2 || bound(n, game.Discs()) != best {
					t.Fatalf("%v scores %d and ends with disc %d, which is not in %d", &game, best, lastDisc, n)
				}
			}
			game.MustPlay(columns[0])
		}
		if game.Discs() != lastDisc {
			t.Errorf("%v should have ended with disc %d", &game, lastDisc)
		}
	}
}

// Run with -race, this also checks how the threads share memory.
func TestThreadsAndTableSizeChangeNoScore(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	reference := plainSolver(t)
	var games []grid.Game
	var want []Score
	for len(games) < 8 { // hard enough that helpers are called in
		game := gridtest.Quiet(random, 13)
		if score, nodes := reference.ScoreAndCost(&game); nodes > 4*reportEvery && nodes < 16*reportEvery {
			games, want = append(games, game), append(want, score)
		}
	}
	check := func(t *testing.T, s *Solver, i int) {
		if got := s.Score(&games[i]); got != want[i] {
			t.Errorf("Score(%v) = %d, want %d", &games[i], got, want[i])
		}
	}
	t.Run("the tiniest table", func(t *testing.T) {
		s := newWithTable(newTable(make([]row, 1)), 1, nil)
		for i := range games {
			check(t, s, i)
		}
	})
	t.Run("four threads on each position", func(t *testing.T) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4)) // so that they interleave even on one core
		// On a busy machine the helpers can arrive too late, so try until they have not.
		for range 100 {
			s := newWithTable(smallTable(5), 4, nil)
			var leaders uint64
			for i := range games {
				score, nodes := s.ScoreAndCost(&games[i])
				if leaders += nodes; score != want[i] {
					t.Fatalf("Score(%v) = %d, want %d", &games[i], score, want[i])
				}
			}
			if s.Nodes() > leaders {
				return
			}
		}
		t.Error("no thread ever helped")
	})
	t.Run("more callers than threads", func(t *testing.T) {
		s := newSolver(t, Config{Threads: 3, MemoryMB: 1})
		var callers sync.WaitGroup
		for i := range 2 * len(games) {
			callers.Add(1)
			go func() {
				defer callers.Done()
				check(t, s, i/2)
			}()
		}
		callers.Wait()
	})
}

// No score shows whether moves are well ordered or pruned, but the nodes of one
// thread do, and they are the same on every machine and path.
func TestOneThreadStaysUnderItsNodeCeiling(t *testing.T) {
	const ceiling = 640_000
	s := plainSolver(t)
	random := rand.New(rand.NewPCG(11, 0))
	for range 40 {
		game := gridtest.Quiet(random, 14)
		s.Score(&game)
	}
	if s.Nodes() > ceiling {
		t.Errorf("%d nodes, want at most %d", s.Nodes(), ceiling)
	}
}

func TestForgettingRepeatsASearch(t *testing.T) {
	s := plainSolver(t)
	game := gridtest.Quiet(rand.New(rand.NewPCG(14, 0)), 12)
	_, first := s.ScoreAndCost(&game)
	_, remembered := s.ScoreAndCost(&game)
	s.Forget()
	if _, again := s.ScoreAndCost(&game); again != first || remembered >= first {
		t.Errorf("%d nodes at first, %d from memory, and %d after forgetting", first, remembered, again)
	}
}

func TestSearchUsesTheBook(t *testing.T) {
	game := gridtest.Quiet(rand.New(rand.NewPCG(5, 0)), 12)
	reference := plainSolver(t)
	want, scores := reference.Score(&game), reference.ColumnScores(&game)
	var children book.Book
	for c := range grid.Column(grid.Columns) {
		if next := game; next.Play(c) == nil {
			score, _ := scores.At(c)
			children.Add(next.Discs(), []book.Entry{{Key: Key(&next), Score: int8(-score)}})
		}
	}
	s := newSolver(t, Config{Threads: 1, MemoryMB: 1, Book: &children})
	if got := s.Outcome(&game); got != want.Outcome() || s.Nodes() > 2 {
		t.Errorf("with its children in the book, %v has outcome %d in %d nodes; want %d, from the root alone", &game, got, s.Nodes(), want.Outcome())
	}
	if got := s.Score(&game); got != want {
		t.Errorf("with its children in the book, %v scores %d, want %d", &game, got, want)
	}
}

func TestImpossibleConfigsAreRefused(t *testing.T) {
	for want, config := range map[string]Config{
		"0 threads":    {Threads: 0, MemoryMB: 1},
		"1025 threads": {Threads: MaxThreads + 1, MemoryMB: 1},
		"0 MB":         {Threads: 1, MemoryMB: 0},
		"1048577 MB":   {Threads: 1, MemoryMB: MaxMemoryMB + 1},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("New(%+v): %v, want an error about %s", config, err, want)
		}
	}
}

func BenchmarkScore(b *testing.B) {
	s := newSolver(b, Config{Threads: 1, MemoryMB: 64})
	random := rand.New(rand.NewPCG(6, 0))
	for range b.N {
		game := gridtest.Quiet(random, 12)
		s.Score(&game)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(max(s.Nodes(), 1)), "ns/node")
	b.ReportMetric(float64(s.Nodes())/float64(b.N), "nodes/op")
}
