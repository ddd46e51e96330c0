package coach

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

func TestAnExampleOfEachKind(t *testing.T) {
	s := solvertest.Shared(t)
	for _, test := range []struct {
		moves string
		disc  int
		want  Kind
	}{
		{"41414122", 7, MissedWin}, {"4141414", 6, MissedBlock}, {"434443333646646366727177255755", 29, UnderThreat},
		{"4424341", 4, AllowedTrap}, {"444555543233364215", 13, AllowedTrap}, {"44337", 5, MissedTrap},
		{"444555543233364215", 9, Deep}, {"4424341", 6, NoSlip},
	} {
		game := gridtest.Game(test.moves)
		if got := Moves(s, &game, 0)[test.disc-1].Kind; got != test.want {
			t.Errorf("%s, disc %d: %q, want %q", test.moves, test.disc, got, test.want)
		}
	}
}

// A prospect is a score as a person would say it.
type prospect struct{ winsIn, losesIn int } // both 0 for a draw

// prospectOf works from the definition of a score: 22 less the winner's discs at the end.
func prospectOf(score solver.Score, game *grid.Game) (p prospect) {
	if score > 0 {
		p.winsIn = 22 - int(score) - game.Discs()/2
	} else if score < 0 {
		p.losesIn = 22 + int(score) - (game.Discs()+1)/2
	}
	return p
}

func canMakeFour(game *grid.Game, side grid.Side) bool {
	g := game.Grid()
	return slices.ContainsFunc([]grid.Column{0, 1, 2, 3, 4, 5, 6}, func(c grid.Column) bool { return g.WinsAt(c, side) })
}

// plainKind reads the table of slips word by word, and shares no code with kindOf.
func plainKind(game *grid.Game, c grid.Column, scores solver.ByColumn) Kind {
	bestScore, _ := scores.Best()
	score, _ := scores.At(c)
	best, this, opponent := prospectOf(bestScore, game), prospectOf(score, game), game.Turn().Other()
	switch {
	case canMakeFour(game, game.Turn()) && game.After(c).Winner() == grid.Nobody:
		return MissedWin
	case this.losesIn == 1 && canMakeFour(game, opponent) && best.losesIn != 1:
		return MissedBlock
	case this.losesIn == 1 && !canMakeFour(game, opponent) && best.losesIn != 1:
		return UnderThreat
	case this.losesIn > 0 && this.losesIn <= 4 && (best.losesIn == 0 || best.losesIn >= this.losesIn+3):
		return AllowedTrap
	case best.winsIn > 0 && best.winsIn <= 4 && (this.winsIn == 0 || this.winsIn >= best.winsIn+3):
		return MissedTrap
	case (best.winsIn > 0) != (this.winsIn > 0) || (best.losesIn > 0) != (this.losesIn > 0):
		return Deep
	}
	return NoSlip
}

func TestEveryDiscHasItsKindByAPlainReadingOfTheTable(t *testing.T) {
	s := solvertest.Shared(t)
	seen := map[Kind]int{}
	for number := range 30 {
		game := robottest.Game(s, number)
		for _, m := range Moves(s, &game, 0) {
			scores := s.ColumnScores(&m.Before)
			if want := plainKind(&m.Before, m.Column, scores); m.Kind != want || m != Judge(s, &m.Before, m.Column) {
				t.Fatalf("%v, disc %d: %q, want %q", &game, m.Disc(), m.Kind, want)
			}
			better := slices.DeleteFunc(m.Before.OpenColumns(), func(c grid.Column) bool { return plainKind(&m.Before, c, scores) != NoSlip })
			if got := m.Better(s); !slices.Equal(got, better) {
				t.Fatalf("%v, disc %d: better are %v, want %v", &game, m.Disc(), got, better)
			}
			if (BindOf(&m.Before) != nil) != (prospectOf(m.Best, &m.Before).losesIn == 1) {
				t.Fatalf("%v, disc %d: the grid and the scores disagree", &game, m.Disc())
			}
			seen[m.Kind]++
		}
	}
	if len(seen) != len(Kinds)+1 {
		t.Errorf("only these kinds were tested: %v", seen)
	}
}
