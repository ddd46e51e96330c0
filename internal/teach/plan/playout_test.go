package plan

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

func TestAPlayoutOfAnsweringOnTopGivesTheUpperCells(t *testing.T) {
	game := gridtest.Game("444541155")
	playout := For(solvertest.Shared(t), &game, Find).PlayOut()
	if playout.Opening.String() != "4445411555" || playout.Longest.Winner() != grid.O {
		t.Errorf("got %+v", playout)
	}
	if playout.Own == 0 || playout.Own&playout.Theirs != 0 {
		t.Errorf("the player gets %v, and the opponent %v", playout.Own.Cells(), playout.Theirs.Cells())
	}
}

func TestAPlayoutSaysHowFirmlyTheFourIsHeld(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]Hold{
		"444541155":                 Firm,
		"4363663646637575444341771": Costly,
		"3434334346":                Loose,
		"47447445754":               Loose,
	} {
		game := gridtest.Game(moves)
		if got := For(s, &game, Find).PlayOut().Hold; got != want {
			t.Errorf("%s: hold %d, want %d", moves, got, want)
		}
	}
}
