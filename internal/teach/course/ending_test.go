package course

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

func TestEveryEndingIsAWinForXAndLeadsIntoTheOneBefore(t *testing.T) {
	s := solvertest.Shared(t)
	first := Ending(s, 1, 0)
	for won := range endingsInAGame {
		ending := Ending(s, 1, won)
		if ending != first.Until(latestEnding-won*endingStep) || ending.Turn() != grid.X || s.Outcome(&ending) != solver.Win {
			t.Errorf("after %d wins the ending is %v, and the first was %v", won, &ending, &first)
		}
	}
	if next := Ending(s, 1, endingsInAGame); next.Discs() != latestEnding || next == first {
		t.Errorf("the next game's first ending is %v", &next)
	}
}
