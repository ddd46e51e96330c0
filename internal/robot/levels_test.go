package robot

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

var careful = []string{"medium", "hard", "perfect"}

func newRobot(t *testing.T, name string, threads int) Robot {
	t.Helper()
	level, err := FindLevel(name)
	if err != nil {
		t.Fatal(err)
	}
	r := Robot{Level: level}
	if level.NeedsSolver {
		if r.Solver, err = solver.NewWithOpeningBook(solver.Config{Threads: threads, MemoryMB: 4}); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(r.Solver.Close)
	}
	return r
}

// choices returns every column that a robot plays in a position, over some seeds.
func choices(r Robot, moves string) string {
	game := gridtest.Game(moves)
	var columns []byte
	for r.Seed = range uint64(20) {
		columns = append(columns, r.Choose(&game, 1).String()...)
	}
	slices.Sort(columns)
	return string(slices.Compact(columns))
}

// Recorded sessions replay only while every level chooses as it did when it was released.
func TestLevelsKeepTheirChoices(t *testing.T) {
	for name, want := range map[string]uint32{
		"easy": 0x4eeb5202, "classic": 0x797e054b, "medium": 0xaef3c33a, "hard": 0x83ca0c9a, "perfect": 0xf9b3c3be,
	} {
		r, random := newRobot(t, name, 1), rand.New(rand.NewPCG(4, 0))
		var columns []byte
		for i := range 420 {
			game := gridtest.Random(random, i%grid.Cells)
			if i%5 > 0 {
				game = gridtest.Quiet(random, i%grid.Cells)
			}
			if r.Seed = uint64(i); !r.Level.NeedsSolver || game.Discs() >= 16 {
				columns = append(columns, r.Choose(&game, i%3).String()...)
			}
		}
		if got := crc32.ChecksumIEEE(columns); got != want {
			t.Errorf("%s: the checksum of its columns is %#x, want %#x", name, got, want)
		}
	}
}

func TestLevelsWinAndBlock(t *testing.T) {
	for _, name := range LevelNames() {
		r := newRobot(t, name, 1)
		if got := choices(r, "443352"); got != "6" {
			t.Errorf("%s plays %s after 443352", name, got)
		}
		random := rand.New(rand.NewPCG(2, 0))
		for i := range 400 {
			game := gridtest.Random(random, 10+i%20)
			forced := winningColumns(&game, game.Turn())
			if forced == nil && name != "easy" {
				forced = winningColumns(&game, game.Turn().Other())
			}
			if forced != nil && !slices.Contains(forced, r.Choose(&game, i)) {
				t.Fatalf("%s misses %v after %v", name, forced, &game)
			}
		}
	}
}

func TestEasyIsShortSighted(t *testing.T) {
	r := newRobot(t, "easy", 1)
	if got := choices(r, "17171"); got != "1" {
		t.Errorf("against a tower it plays %s", got)
	}
	if got := choices(r, "12233434477"); got == "4" {
		t.Error("it always sees the diagonal")
	}
}

func TestCarefulLevelsDoNotFallFor4231(t *testing.T) {
	for _, name := range careful {
		r := newRobot(t, name, 1)
		for number := range 20 {
			var game grid.Game
			for _, c := range []grid.Column{3, 1, 2} {
				game.MustPlay(c)
				game.MustPlay(r.Choose(&game, number))
			}
			if wins := winningColumns(&game, grid.X); wins != nil {
				t.Errorf("%s lets X win after %v", name, &game)
			}
		}
	}
}

func TestPerfectKeepsTheScoreAndSetsTheMostTraps(t *testing.T) {
	r, other := newRobot(t, "perfect", 1), newRobot(t, "perfect", 3)
	if got := choices(r, "44335"); got != "26" {
		t.Errorf("after 44335 it plays %s, want either end", got)
	}
	random := rand.New(rand.NewPCG(3, 0))
	for i := range 150 {
		game := gridtest.Quiet(random, 14+i%26)
		c, scores := r.Choose(&game, i), other.Solver.ColumnScores(&game)
		score, best := scores.Best()
		if !slices.Contains(best, c) || other.Choose(&game, i) != c {
			t.Fatalf("%v: it plays %v, or %v with more threads; the scores are %v", &game, c, other.Choose(&game, i), scores)
		}
		p := bitboard.Of(&game)
		for _, rival := range candidates(p) {
			if score <= 0 && slices.Contains(best, rival) && waysToGoWrong(p.Play(p.Landing(rival))) > waysToGoWrong(p.Play(p.Landing(c))) {
				t.Fatalf("%v: it plays %v, but %v sets more traps", &game, c, rival)
			}
		}
	}
}

func TestWaysToGoWrong(t *testing.T) {
	for moves, want := range map[string]int{"": 0, "17171": 6, "443": 5, "443352": 6} {
		if game := gridtest.Game(moves); waysToGoWrong(bitboard.Of(&game)) != want {
			t.Errorf("%q: %d ways, want %d", moves, waysToGoWrong(bitboard.Of(&game)), want)
		}
	}
}

func TestGamesVaryWithTheSeedAndTheNumberAlone(t *testing.T) {
	for _, name := range LevelNames() {
		r := newRobot(t, name, 2)
		selfPlay := func(seed uint64, number int) string {
			r.Seed = seed
			game := gridtest.Game("1")
			for !game.Over() {
				game.MustPlay(r.Choose(&game, number))
			}
			return game.String()
		}
		first := selfPlay(1, 1)
		if selfPlay(1, 1) != first || (selfPlay(2, 1) != first) != r.Level.Varies || (selfPlay(1, 2) != first) != r.Level.Varies {
			t.Errorf("%s: %s, again %s, with another seed %s, as game 2 %s", name, first, selfPlay(1, 1), selfPlay(2, 1), selfPlay(1, 2))
		}
	}
}

func TestASecondGameTakesAnotherChoice(t *testing.T) {
	for _, name := range append([]string{"easy"}, careful...) {
		r := newRobot(t, name, 1)
		offered := 0
		for _, moves := range []string{"", "1", "4", "11", "445", "44335"} {
			game := gridtest.Game(moves)
			if len(choices(r, moves)) == 1 {
				continue
			}
			offered++
			for r.Seed = range uint64(10) {
				if c := r.Choose(&game, 1); r.Choose(&game, 2) == c {
					t.Errorf("%s, seed %d: games 1 and 2 both answer %q with %v", name, r.Seed, moves, c)
				}
			}
		}
		if offered < 2 {
			t.Errorf("%s has a choice in only %d of these openings", name, offered)
		}
	}
}

func TestHardPrizesOddThreatsForXAndEvenOnesForO(t *testing.T) {
	threeOn := func(row, discs int) bitboard.Position {
		three := bitboard.Set(0x01_01_01) << (row - 1)
		return bitboard.Position{Own: three, All: three, Discs: discs}
	}
	// Rows 3 and 4 are images of each other, so only their parity can tell them apart.
	for discs, side := range []grid.Side{grid.X, grid.O} {
		odd, even := hard.eye.judge(threeOn(3, discs)), hard.eye.judge(threeOn(4, discs))
		if odd == even || (odd > even) != (side == grid.X) {
			t.Errorf("%v rates a threat on row 3 at %d, and on row 4 at %d", side, odd, even)
		}
	}
}
