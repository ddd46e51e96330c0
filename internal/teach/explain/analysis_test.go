package explain

import (
	"fmt"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestTheAnalysisSaysWhichThreatsCount(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, parts := range map[string][]string{
		"444545443331313351115155": {
			"X can use: column 2, row 2; column 6, row 2. O can use: column 2, row 2; column 6, row 2. Useless",
			"X's in column 2, rows 3, 4, 5 and 6; column 6, rows 3, 4, 5 and 6; O's in column 2, row 6; column 6, row 6.",
			"X has only one safe column, 7.",
		},
		"44444453335355767":         {"The threat in column 6, row 3 is still to be made.", "X can use: none.", "not: Useless", "O2 X2 ... (type line"},
		"223344":                    {"X can use: column 1, row 1 (playable now); column 5", "O can use: none.", "O's in column 1, row 2; column 5, row 2."},
		"4444443233355652113766666": {"not: still to be made"},
	} {
		game := gridtest.Game(moves)
		a := coach.Analyse(s, &game)
		wantParts(t, voiceFor(grid.Nobody).Analysis(a, false), parts...)
		wantParts(t, BestLine(a, true), fmt.Sprintf("%v%v: %[1]v wins.", a.Line.Winner(), a.Line.LastCell().Column))
	}
}
