package climb

import (
	"math/rand/v2"
	"testing"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// pretendNodes is a landscape whose summit is rare: X low on the left, O low on the right.
func pretendNodes(game *grid.Game) uint64 {
	p := bitboard.Of(game)
	x, o := p.Own, p.Opponent()
	if game.Turn() == grid.O {
		x, o = o, x
	}
	const left, right = 0x00_00_00_00_03_03_03, 0x03_03_03_00_00_00_00
	return 10_000 << ((x & left).Count() + (o & right).Count())
}

func TestAClimbReachesWhatChanceDoesNot(t *testing.T) {
	const tries, summit = 2000, 10_000 << 9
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
		c.Follow(Find{Game: game, Nodes: pretendNodes(&game)})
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
			more, err := c.Run(2, time.Time{})
			if err != nil || more[0].Nodes < more[1].Nodes {
				t.Fatalf("%v, %v; want the slowest first", more, err)
			}
			finds = append(finds, more...)
		}
		if len(finds) != 4 {
			t.Fatalf("%v: %d finds past the deadline, want one for each thread and run", question, len(finds))
		}
		for _, find := range finds {
			news := 0
			for i, game := range question.Needs(find.Game) {
				if want := s.Score(&game); find.Scores[i] != want || game.Discs() != find.Game.Discs()+discsOn {
					t.Errorf("%v of %v: %v scores %d, want %d", question, &find.Game, &game, find.Scores[i], want)
				}
				if c.isUnknown(game) {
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
	for _, find := range earlier {
		c.Follow(find)
	}
	var nodes, byChance uint64
	for i := range 10 {
		game := c.next()
		nodes, byChance = nodes+pretendNodes(&game), byChance+earlier[i].Nodes
	}
	if nodes < 5*byChance {
		t.Errorf("the first tries take %d nodes, and random games %d", nodes, byChance)
	}
}
