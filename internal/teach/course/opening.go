package course

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// Opening is about each side's first three discs.
var Opening = &Chapter{
	Name:  "opening",
	Title: "The opening",
	Rule:  "Start in the centre: your first three discs go in column 4, but for a block or one of a few exceptions.",
	rate:  opens,
	screen: screen{
		examples: []example{
			{caption: "Stay in the centre", moves: "44444"},
			{caption: "After 43, X plays 6", moves: "436"},
		},
		text: "X can force a win only by starting in column 4. Stay there for three discs, as X or O, " +
			"unless you must spoil a trap such as two in a row with open ends.\n" + exceptionsText,
	},
	drills: drillShape{
		task:         "Play your first three discs.",
		maxDiscs:     openingDiscs,
		fromTheStart: true,
	},
	feedback: feedback{keeps: keepsOpening, breaks: breaksOpening, reminder: exceptionsText},
	topics:   topics{isException: isOffCentre},
}

// exceptionsText has a paragraph on each line.
var exceptionsText = listExceptions()

func listExceptions() string {
	text := "If X starts in 2, O plays in 3 instead, until the centre is taken.\n" +
		"That and these exceptions hold in a mirror too: 7 for 1, 6 for 2, 5 for 3."
	for c, games := range exceptions {
		if games != nil {
			text += fmt.Sprintf("\n- Play %v if the columns so far are %s.", grid.Column(c), lines.Or(games))
		}
	}
	return text
}

func isOffCentre(c grid.Column) bool { return c != grid.Middle }

func keepsOpening(_ *Chapter, game *grid.Game, c grid.Column) Finding {
	if isOffCentre(c) {
		return Finding{Point: PlaysException, Reason: coach.ReasonFor(game, c)}
	}
	return Finding{Point: TakesCentre}
}

func breaksOpening(_ *Chapter, b breach) Finding {
	if isOffCentre(b.right) {
		return Finding{Point: MissesException}
	}
	return Finding{Point: LeavesCentre}
}
