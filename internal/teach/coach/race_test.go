package coach

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

func TestTheCountOfSafeCells(t *testing.T) {
	for _, test := range []struct {
		moves string
		safe  int
		want  solver.Outcome
	}{
		{"4453", 38, solver.Draw},
		{"634442755444755252233353666226", 6, solver.Loss}, // O's threat is on an even row
		{"6344427554447552522333536662263", 5, solver.Win},
		{"444553533", 23, solver.Loss}, // X has two on an odd row: it runs out first, and gives one up
	} {
		game := gridtest.Game(test.moves)
		if p := bitboard.Of(&game); SafeCells(p).Count() != test.safe || RaceIn(p).OutcomeFor(game.Turn()) != test.want {
			t.Errorf("%s: %d safe cells, and %+v", test.moves, SafeCells(p).Count(), RaceIn(p))
		}
	}
}

func TestTheCellsOfARaceCanBeFilledInTheirOrder(t *testing.T) {
	givenUp := 0
	for _, game := range quietGames(300) {
		race := RaceIn(bitboard.Of(game))
		cells := game.Grid()
		for i, cell := range race.Cells {
			if row, _ := cells.LandingRow(cell.Column); row != cell.Row {
				t.Fatalf("%v: cell %d of %v is not playable", game, i+1, race.Cells)
			}
			cells.Drop(cell.Column, grid.X)
		}
		for _, stop := range race.Stops {
			if stop.Side != grid.TurnAfter(game.Discs()+stop.After) {
				t.Errorf("%v: it is not %v's turn after %d cells", game, stop.Side, stop.After)
			}
			if !stop.GivesUp {
				continue
			}
			givenUp++
			above := race.Cells[stop.After]
			above.Row++
			start := game.Grid()
			if _, isThreat := start.Completes(above, stop.Side); !isThreat {
				t.Errorf("%v: %v has no threat in %v to give up", game, stop.Side, above)
			}
		}
	}
	if givenUp == 0 {
		t.Error("no threat was given up")
	}
}
