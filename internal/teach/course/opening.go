package course

import (
	"connect4/internal/grid"
)

// Opening is about each side's first three discs.
var Opening = &Chapter{
	Name:   "opening",
	Title:  "The opening",
	Rule:   "Your first three discs go in column 4, unless X has a free side to take, or O a stack to cap.",
	rate:   opens,
	ruleAt: func(game *grid.Game) string { return openingIdeaAt(game).rule },
	screen: screen{
		examples: []example{
			{caption: "Stay in the centre", moves: "44444"},
			{caption: "X takes the free side", moves: "43656"},
			{caption: "O caps the stack", moves: "3433"},
		},
		text: "X can force a win only by starting in column 4. Stay there for three discs, as X or O, " +
			"unless you must spoil a trap. There are two other ideas.\n" +
			freeSideRule + "\n" +
			capRule + "\n" +
			"A few openings need yet another column. You will meet those when you spar.",
	},
	drills: drillShape{
		task:         "Play your first three discs.",
		maxDiscs:     openingDiscs,
		fromTheStart: true,
	},
	feedback: feedback{keeps: keepsOpening, breaks: breaksOpening},
}

const (
	centreRule   = "Start in the centre: your first three discs go in column 4."
	freeSideRule = "If O answers 4 with 2 or 3, X's next two discs go in 6, on the free side. After 5 or 6, they go in 2."
	capRule      = "If X stacks the first two discs in a side column, O plays on top."
)

const openingDiscs = 6 // three of each side's

// An openingIdea is the part of the rule that applies in a position.
type openingIdea struct {
	rule         string
	column       grid.Column
	kept, broken Point
}

// openingIdeaAt returns the idea for the next disc of a game.
func openingIdeaAt(game *grid.Game) openingIdea {
	if column, applies := freeSide(game); applies {
		return openingIdea{rule: freeSideRule, column: column, kept: TakesFreeSide, broken: MissesFreeSide}
	}
	isStacked := game.Discs() == 3 && game.Move(0) == game.Move(2) && game.Move(0) != game.Move(1)
	if isStacked && game.Move(0) != grid.Middle {
		return openingIdea{rule: capRule, column: game.Move(0), kept: CapsStack, broken: MissesStack}
	}
	return openingIdea{rule: centreRule, column: grid.Middle, kept: TakesCentre, broken: LeavesCentre}
}

// freeSide returns X's column if X began in the centre, and O answered one or two columns away.
func freeSide(game *grid.Game) (column grid.Column, applies bool) {
	if game.Turn() != grid.X || game.Discs() == 0 || game.Move(0) != grid.Middle {
		return 0, false
	}
	switch game.Move(1) - grid.Middle {
	case -2, -1:
		return grid.Middle + 2, true
	case 1, 2:
		return grid.Middle - 2, true
	}
	return 0, false
}

func opens(game *grid.Game, c grid.Column) int {
	return rating(gains, game.Discs() < openingDiscs && c == openingIdeaAt(game).column)
}

// keepsOpening has nothing to say of a column that only the basics ask for.
func keepsOpening(ch *Chapter, game *grid.Game, c grid.Column) Finding {
	if !ch.Gains(game, c) {
		return Finding{}
	}
	return Finding{Point: openingIdeaAt(game).kept}
}

func breaksOpening(_ *Chapter, b breach) Finding {
	return Finding{Point: openingIdeaAt(&b.Before).broken}
}
