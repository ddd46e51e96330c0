package course

import (
	"slices"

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
			{caption: "6 safe cells, X to play", moves: "634442755444755252233353666226"},
			{caption: "X has run out", moves: "634442755444755252233353666226367777"},
		},
		text: "A cell is safe (+) if you can fill it with no threat (*) right above it. In a column with a " +
			"threat, count only the cells below the one under it.\n" +
			"The sides fill the safe cells in turn, so leave an even number after your disc, and your " +
			"opponent runs out first. They must then play under your threat and lose, or under their own, " +
			"which you block: then count on above it.\n" +
			"That number changes from odd to even only when a threat is made or given up.",
		mark: markSafeCells,
	},
	drills: drillShape{
		task:     "Find the disc after which your opponent runs out of safe cells.",
		minDiscs: 24,
		maxDiscs: 34,
		planWord: plan.Spare,
	},
	feedback: feedback{keeps: keepsRunningOut, breaks: breaksRunningOut, repliesInKind: true},
	topics:   topics{squeeze: wonByTheCount},
}

func markSafeCells(d *Diagram) { d.Plus = coach.SafeCells(bitboard.Of(d.Game)) }

// wonByTheCount claims every squeeze but those that odd and even rows explain better.
func wonByTheCount(l *coach.Lesson) bool { return !l.ParityWon() }

func keepsRunningOut(_ *Chapter, game *grid.Game, c grid.Column) Finding {
	return Finding{Point: StartsRace, Race: raceIn(game.After(c))}
}

func breaksRunningOut(ch *Chapter, b breach) Finding {
	after := b.After()
	if !ch.Gains(&b.Before, b.Column) {
		return Finding{Point: StartsRace, Race: raceIn(after)}
	}
	if ch.Gains(after, b.reply) {
		return Finding{Point: AllowsRaceToTurn, Replied: after.After(b.reply)}
	}
	return Finding{}
}

// A Race is the count of the safe cells in a position, which the sides fill in turn.
type Race struct {
	SafeCells int
	OutFirst  grid.Side // the side that runs out of them, or Nobody if all the empty cells are safe

	// GoesOn is whether that side has a waiting threat to give up, above which there may be more safe
	// cells. OutForGood is then the side that loses in the end, or Nobody if the grid fills up.
	GoesOn     bool
	OutForGood grid.Side
}

// raceIn counts the safe cells of a position.
func raceIn(game *grid.Game) Race {
	p := bitboard.Of(game)
	safe := coach.SafeCells(p)
	race := Race{SafeCells: safe.Count()}
	if safe == p.Empty() {
		return race
	}
	race.OutFirst = grid.TurnAfter(game.Discs() + race.SafeCells)
	race.GoesOn = slices.ContainsFunc(coach.Threats(game), func(t coach.Threat) bool {
		return t.Side == race.OutFirst && t.Wait > 0
	})
	if winner := coach.Countdown(p).Favorite(game.Turn()); race.GoesOn && winner != grid.Nobody {
		race.OutForGood = winner.Other()
	}
	return race
}
