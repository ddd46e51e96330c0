package course

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// OddAndEven is about the rows on which a threat tends to win.
var OddAndEven = &Chapter{
	Name:  "odd-and-even",
	Title: "Odd and even rows",
	Rule:  "Make a threat on your own rows, odd for X and even for O, and leave your opponent none to make on theirs.",
	rate:  byCell(makeAndDeny(makesGoodThreat)),
	screen: screen{
		examples: []example{
			{caption: "X's threats on row 3", moves: "444553533"},
			{caption: "O's threat on row 2", moves: "6344434446"},
		},
		text: "Count the rows from 1 at the bottom. When the grid fills up, X tends to get the odd rows (1, " +
			"3, 5) and O the even ones (2, 4, 6), because X plays first and each column has six cells.\n" +
			"So a threat (*) that waits on one of your own rows tends to win in the end, and one on your " +
			"opponent's rows to be blocked. The lowest threat in a column falls first: one above a threat " +
			"of your opponent's does not count.",
	},
	drills: drillShape{
		task:      "Make a threat on your rows, or prevent one on your opponent's.",
		minDiscs:  16,
		maxDiscs:  26,
		hasHalves: true,
	},
	feedback: feedback{keeps: keepsOddAndEven, breaks: breaksOddAndEven, guarded: AllowsNoGoodThreat},
	topics:   topics{squeeze: (*coach.Lesson).ParityWon},
}

func keepsOddAndEven(ch *Chapter, game *grid.Game, c grid.Column) Finding {
	if ch.Gains(game, c) {
		return Finding{Point: MakesGoodThreat, Threat: goodThreat(game, c)}
	}
	return Finding{Point: AllowsNoGoodThreat}
}

func breaksOddAndEven(ch *Chapter, b breach) Finding {
	after := b.After()
	if ch.guards(&b.Before, b.right) && ch.Gains(after, b.reply) {
		return Finding{Point: AllowsGoodThreat, Threat: goodThreat(after, b.reply), Replied: after.After(b.reply)}
	}
	if ch.Gains(&b.Before, b.right) && !ch.Gains(&b.Before, b.Column) {
		return Finding{Point: MakesNoGoodThreat}
	}
	return Finding{}
}

// goodThreat returns the threat that a column makes on its side's own rows. There must be one.
func goodThreat(game *grid.Game, c grid.Column) *grid.Cell {
	p := bitboard.Of(game)
	return &coach.NewGoodThreats(p, p.Landing(c)).Cells()[0]
}
