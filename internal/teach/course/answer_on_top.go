package course

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// AnswerOnTop is about winning by playing on top of every disc.
var AnswerOnTop = &Chapter{
	Name:  "answer-on-top",
	Title: "Answer on top",
	Rule:  "If the empty cells pair off, with a four for you in the upper ones and none in the lower, answer on top.",
	rate:  byCell(pairsOff),
	screen: screen{
		examples: []example{
			{caption: "The cells pair off", moves: "3444445264322233566633"},
			{caption: "X plays 1, O answers", moves: "344444526432223356663311"},
		},
		text: "Pair the empty cells up each column: a lower one (-) and an upper one (+). If none is left " +
			"over after your disc, you can answer every disc on top of it. Then you get every + and your " +
			"opponent every -.\n" +
			"Above, the + cells give O four on the top row and the - cells give X none, so O wins without " +
			"looking ahead. Stop pairing a column at a + that is already your threat: the game ends " +
			"there.\n" +
			"To find such a disc, look for the one column with an odd number of empty cells.",
		mark: markPairs,
	},
	drills: drillShape{
		task:     "Find the disc after which you can win by answering on top.",
		minDiscs: 20,
		maxDiscs: 30,
		planWord: plan.Answer,
	},
	feedback: feedback{keeps: keepsAnswerOnTop, breaks: breaksAnswerOnTop},
	topics:   topics{squeeze: wonByAnswering},
}

// markPairs marks the pairs for the side that has just moved, and only those threats at which they stop.
func markPairs(d *Diagram) {
	d.Minus, d.Plus, _ = plan.Pairs(bitboard.Of(d.Game))
	d.keepThreats(func(t coach.Threat) bool {
		return t.Side != d.Game.Turn() && d.Plus&bitboard.At(t.Column, t.Row) != 0
	})
}

func wonByAnswering(l *coach.Lesson) bool {
	return l.Plan != nil && l.Plan.Columns == plan.Answer.Everywhere()
}

func keepsAnswerOnTop(*Chapter, *grid.Game, grid.Column) Finding { return Finding{Point: PairsOff} }

// breaksAnswerOnTop says why answering on top does not win after a move.
func breaksAnswerOnTop(_ *Chapter, b breach) Finding {
	p := bitboard.Of(b.After())
	lower, _, single := plan.Pairs(p)
	opponentGets := p.Own | lower // as it is the opponent's move
	switch {
	case single != 0:
		return Finding{Point: LeavesSingleCells, Count: single.Count()}
	case opponentGets.HasFour():
		return Finding{Point: LowerCellsMakeFour}
	}
	return Finding{Point: UpperCellsMakeNoFour}
}
