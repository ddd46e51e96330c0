package course

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// StrongCells is about choosing a cell when nothing is urgent.
var StrongCells = &Chapter{
	Name:  "strong-cells",
	Title: "Strong cells",
	Rule:  "Take the cell on the most fours that are still possible. Those that your opponent has begun count twice.",
	rate:  byCell(strength),
	screen: screen{
		table: emptyGridStrengths(),
		examples: []example{
			{caption: "Column 4 counts 11", moves: "44"},
			{caption: "Column 3 counts 8", moves: "43"},
		},
		text: "When nothing is urgent, take the cell that can do most. Count the lines of four through it: " +
			"across (-), upright (|) and diagonal (/ \\). A corner has 3, the middle 13.\n" +
			"Leave out a four that holds discs of both sides: it is dead. Count one twice if only your " +
			"opponent has discs in it, since your disc spoils it.\n" +
			"Above, O's disc in column 4 lies on 10 fours and X has begun 1: that is 11. The one in " +
			"column 3 lies on 5 and X has begun 3: that is 8. So O plays 4.",
		mark: markReach,
	},
	drills: drillShape{
		task:     "Take the strongest cell.",
		minDiscs: 4,
		maxDiscs: 8,
	},
	feedback: feedback{keeps: keepsStrongCells, breaks: breaksStrongCells, hintsRatings: true},
}

func emptyGridStrengths() *Table {
	table := &Table{Caption: [2]string{"Fours through each", "cell, at the start"}}
	for c := range grid.Column(grid.Columns) {
		for row := range grid.Rows {
			table.Numbers[c][row] = strength(bitboard.Position{}, bitboard.At(c, row))
		}
	}
	return table
}

// markReach shows the fours through the last disc, in place of the threats.
func markReach(d *Diagram) {
	before := d.Game.Until(d.Game.Discs() - 1)
	d.Fours = reachOf(&before, d.Game.LastCell().Column).Fours
	d.Threats = nil
}

func reachOf(game *grid.Game, c grid.Column) coach.Reach {
	p := bitboard.Of(game)
	return coach.ReachOf(p, p.Landing(c))
}

func keepsStrongCells(_ *Chapter, game *grid.Game, c grid.Column) Finding {
	return Finding{Point: TakesStrongestCell, Reach: reachOf(game, c)}
}

func breaksStrongCells(ch *Chapter, b breach) Finding {
	return Finding{Point: TakesWeakerCell, Reach: reachOf(&b.Before, b.Column), Count: ch.rate(&b.Before, b.right)}
}
