package course

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// RunningOut is about who must play under a threat first.
var RunningOut = &Chapter{
	Name:  "running-out",
	Title: "Running out of moves",
	Rule:  "Count the safe cells. Play so that your opponent runs out first, and cannot do the same to you. Then wait.",
	rate:  byCell(makeAndDeny(winsTheCount)),
	screen: screen{
		examples: []example{
			{caption: "X runs out", moves: "634442755444755252233353666226"},
			{caption: "O gives up a threat", moves: "772545255422414522445733331137766"},
		},
		text: "A cell is safe unless a threat (*) lies right above it, or lower in its column. The sides fill " +
			"the safe cells in turn. So number them, and leave an even number: your opponent runs out first.\n" +
			"On the left, X is to play with 6 safe cells. After cell 6 it is X's turn again. X must play " +
			"under O's threat, and loses.\n" +
			"On the right, O runs out after cell 2, but has a threat to give up: O takes cell 3, and X " +
			"blocks on cell 4. That frees two more. After cell 6, O must play under X's threat.",
		mark: numberSafeCells,
	},
	drills: drillShape{
		task:     "Find the disc after which your opponent runs out of safe cells.",
		minDiscs: 24,
		maxDiscs: 34,
		planWord: plan.Spare,
	},
	feedback: feedback{keeps: keepsRunningOut, breaks: breaksRunningOut, guarded: AllowsNoLostRace},
	topics:   topics{squeeze: wonByTheCount},
}

// numberSafeCells numbers no cell if all are safe, as there is then nothing to count.
func numberSafeCells(d *Diagram) {
	if race := raceIn(d.Game); race.Stops != nil {
		d.Numbered = race.Cells
	}
}

// wonByTheCount claims every squeeze but those that odd and even rows explain better.
func wonByTheCount(l *coach.Lesson) bool { return !l.ParityWon() }

func keepsRunningOut(_ *Chapter, game *grid.Game, c grid.Column) Finding {
	return Finding{Point: StartsRace, Race: raceIn(game.After(c))}
}

func breaksRunningOut(ch *Chapter, b breach) Finding {
	after := b.After()
	if ch.Gains(&b.Before, b.right) && !ch.Gains(&b.Before, b.Column) {
		return Finding{Point: StartsRace, Race: raceIn(after)}
	}
	if ch.guards(&b.Before, b.right) && ch.Gains(after, b.reply) {
		replied := after.After(b.reply)
		return Finding{Point: AllowsLostRace, Race: raceIn(replied), Replied: replied}
	}
	return Finding{}
}

func raceIn(game *grid.Game) coach.Race { return coach.RaceIn(bitboard.Of(game)) }
