package drawing

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

func pictureOf(g *grid.Grid) picture {
	marks := ""
	for i := range grid.Cells {
		marks += g.At(cellOf(i)).String()
	}
	return picture(marks)
}

// reaches tries every order of moves, by the rules alone.
func reaches(game grid.Game, target *grid.Grid) bool {
	now := game.Grid()
	for c := range grid.Column(grid.Columns) {
		row, hasRoom := now.LandingRow(c)
		if next := game; hasRoom && target.At(grid.Cell{Column: c, Row: row}) == game.Turn() && next.Play(c) == nil && reaches(next, target) {
			return true
		}
	}
	return now == *target
}

func TestAnOrderIsFoundExactlyWhenThereIsOne(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	var reached, won, unreached int
	for range 4000 {
		var target grid.Grid
		for _, disc := range random.Perm(random.IntN(16)) {
			for ok := false; !ok; {
				_, ok = target.Drop(grid.Column(random.IntN(4)), grid.X+grid.Side(disc%2))
			}
		}
		game, err := findOrder(pictureOf(&target), xAndO)
		switch {
		case (err == nil) != reaches(grid.Game{}, &target), err == nil && game.Grid() != target:
			t.Fatalf("%s: %v, %v", pictureOf(&target), &game, err)
		case err != nil:
			unreached++
		case game.Over():
			won++
		default:
			reached++
		}
	}
	if min(reached, won, unreached) < 100 {
		t.Errorf("too few of some kind: %d reached, %d won, %d unreached", reached, won, unreached)
	}
}

func BenchmarkParseGrid(b *testing.B) {
	draw, won := gridtest.Game(gridtest.Draw), gridtest.Game(gridtest.LastDisc)
	drawGrid, wonGrid := draw.Grid(), won.Grid()
	for _, c := range []struct {
		name      string
		marks     picture
		reachable bool
	}{
		{"draw", pictureOf(&drawGrid), true},
		{"won-by-disc-42", pictureOf(&wonGrid), true},
		// The worst that a local search found: they visit 51,708 and 261,189 sets of heights.
		{"hardest-reachable", "XXXOXXXOOOXOOOOXOOOXOXOXXXOXOXOOXOOXOXXOXX", true},
		{"hardest-unreachable", "OOOOOOOXXXOXXXXXXOXOXOOOXXXOXXOXOXXOOXOOOX", false},
	} {
		b.Run(c.name, func(b *testing.B) {
			for range b.N {
				if _, err := Read(string(c.marks)); (err == nil) != c.reachable {
					b.Fatal(err)
				}
			}
		})
	}
}
