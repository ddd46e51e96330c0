package report

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestThreatsAreTheEmptyCellsThatMakeFour(t *testing.T) {
	game := gridtest.Game("223344")
	a := coach.Analyse(solvertest.Shared(t), &game)
	got := OfPosition(solvertest.Shared(t), a).Threats
	if want := []Threat{{"X", 1, 1}, {"X", 5, 1}, {"O", 1, 2}, {"O", 5, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryReportedLineIsPerfectAndEndsAsItsScoreSays(t *testing.T) {
	s := solvertest.Shared(t)
	for number := range 15 {
		game := robottest.Game(s, number)
		for _, slip := range OfGame(s, &game, 0).Slips {
			start, end := game.Until(slip.Disc), gridtest.Game(game.String()[:slip.Disc]+slip.Line)
			want, winner := s.Score(&start), grid.Nobody
			discs := grid.Cells - start.Discs()
			if want > 0 { // a score is 22 less the winner's discs at the end
				winner, discs = start.Turn(), 2*(22-int(want)-start.Discs()/2)-1
			} else if want < 0 {
				winner, discs = start.Turn().Other(), 2*(22+int(want)-(start.Discs()+1)/2)
			}
			if !end.Over() || end.Winner() != winner || len(slip.Line) != discs || len(coach.Slips(coach.Moves(s, &end, slip.Disc))) > 0 {
				t.Fatalf("%v: the line %s should be %+v", &start, slip.Line, want)
			}
		}
	}
}
