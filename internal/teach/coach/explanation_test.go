package coach

import (
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

// explainLast explains a game's last disc.
func explainLast(t *testing.T, moves string) *Explanation {
	s := solvertest.Shared(t)
	game := gridtest.Game(moves)
	return Explain(s, Moves(s, &game, game.Discs()-1)[0])
}

func TestASlipHasThePatternThatItOverlooked(t *testing.T) {
	for moves, want := range map[string]Pattern{
		"414141":       ThreeInLine,
		"223357":       GappedThree,
		"4424":         OpenTwo,
		"44337":        OpenTwo,   // a trap that was missed
		"4":            NoPattern, // no slip
		"364732334335": OpenedCell,
		"14444223":     QuietStart, // the disc opens a cell of the trap, but that was there without it
	} {
		if got := explainLast(t, moves).Pattern; got != want {
			t.Errorf("%s: pattern %d, want %d", moves, got, want)
		}
	}
}

func TestAMissedBlockIsShownWhereItWasMissed(t *testing.T) {
	e := explainLast(t, "4555454454333321533411262") // which also opens a four on top of it, further left
	if e.Kind != MissedBlock || e.Win.Four.Column.String() != "6" {
		t.Errorf("%s: the four is in column %v", e.Kind, e.Win.Four.Column)
	}
}
