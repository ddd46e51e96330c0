package climb

import (
	"math/rand/v2"
	"testing"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// pretendNodes is a landscape whose summit is rare: X low on the left, O low on the right.
func pretendNodes(game *grid.Game) uint64 {
	discs := discsOf(game)
	const left, right = 0x00_00_00_00_03_03_03, 0x03_03_03_00_00_00_00
	return 10_000 << ((discs[0] & left).count() + (discs[1] & right).count())
}

func TestAClimbReachesWhatChanceDoesNot(t *testing.T) {
	const tries, summit = 600, 10_000 << 9
	c := New(Score, nil, 1)
	random := rand.New(rand.NewPCG(1, 0))
	met := map[uint64]bool{}
	var climbed, byChance int
	for range tries {
		game, anyGame := c.next(), gridtest.Random(random, mostDiscs)
		if met[solver.Key(&game)] || game.Over() {
			t.Fatalf("%v has been tried already, or is over", &game)
		}
		met[solver.Key(&game)] = true
		c.follow(Find{Game: game, Nodes: pretendNodes(&game)})
		if pretendNodes(&game) >= summit {
			climbed++
		}
		if pretendNodes(&anyGame) >= summit {
			byChance++
		}
	}
	if climbed < tries/4 || byChance > tries/100 {
		t.Errorf("of %d tries, the climb had %d at the summit and chance %d", tries, climbed, byChance)
	}
}

func TestGuessesCarryOverToNewPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	g := newGuesser(random)
	truth := func(game *grid.Game) float32 { return float32((discsOf(game)[0] & 0x3f3f3f0000).count()) }
	for range 1000 {
		game := gridtest.Random(random, 12)
		g.learn(&game, truth(&game))
	}
	var misses float32
	for range 100 {
		game := gridtest.Random(random, 12)
		miss := g.guess(&game) - truth(&game)
		misses += max(miss, -miss)
	}
	if misses > 30 { // always guessing the mean would come to about 100
		t.Errorf("100 guesses miss by %.1f in all", misses)
	}
}

func TestFindsHaveTheRightScoresAndAreNotInTheBook(t *testing.T) {
	opening, err := book.Opening()
	if err != nil {
		t.Fatal(err)
	}
	s, err := solver.New(solver.Config{Threads: 1, MemoryMB: 4})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for question, discsOn := range map[Question]int{Score: 0, ColumnScores: 1} {
		c := New(question, opening, 3)
		var finds []Find
		for range 2 {
			if err := c.Run(2, time.Time{}, func(find Find) { finds = append(finds, find) }); err != nil {
				t.Fatal(err)
			}
		}
		if len(finds) != 4 {
			t.Fatalf("%v: %d finds past the deadline, want one for each thread and run", question, len(finds))
		}
		for _, find := range finds {
			news := 0
			for _, scored := range find.Scores {
				if want := s.Score(&scored.Game); scored.Score != want || scored.Game.Discs() != find.Game.Discs()+discsOn {
					t.Errorf("%v of %v: %v scores %d, want %d", question, &find.Game, &scored.Game, scored.Score, want)
				}
				if !c.isInBook(&scored.Game) {
					news++
				}
			}
			if news == 0 {
				t.Errorf("%v of %v is all in the book", question, &find.Game)
			}
		}
	}
}

func TestARecalledSummitIsFoundAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	var earlier []Find
	for range 1000 {
		game := gridtest.Random(random, mostDiscs)
		earlier = append(earlier, Find{Game: game, Nodes: pretendNodes(&game)})
	}
	c := New(Score, nil, 4)
	c.Recall(earlier)
	var nodes, byChance uint64
	for i := range 10 {
		game := c.next()
		nodes, byChance = nodes+pretendNodes(&game), byChance+earlier[i].Nodes
	}
	if nodes < 5*byChance {
		t.Errorf("the first tries take %d nodes, and random games %d", nodes, byChance)
	}
}
