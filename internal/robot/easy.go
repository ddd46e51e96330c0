package robot

import (
	"slices"

	"connect4/internal/grid"
)

var allFours = grid.AllFours()

// easy plays like a beginner. It takes a win, and blocks three side by side or
// on top of each other, but overlooks diagonals and lines with a gap. Otherwise
// it adds to its own lines, towers above all, with no thought for what comes next.
func easy(t turn) grid.Column {
	const whim = 5
	g := t.game.Grid()
	var ratings []rating
	for _, c := range t.game.OpenColumns() {
		row, _ := g.LandingRow(c)
		total := 0
		for _, four := range allFours {
			if place := slices.Index(four[:], grid.Cell{Column: c, Row: row}); place >= 0 {
				total += appeal(&g, t.game.Turn(), four, place)
			}
		}
		ratings = append(ratings, rating{c, total})
	}
	return t.pick(ratings, whim)
}

// appeal is how much a beginner wants the empty cell at one place in a four, for that four's sake.
func appeal(g *grid.Grid, me grid.Side, four grid.Four, place int) int {
	const winning, blocking = 10_000, 1_000
	var discs [3]int // by side
	for _, cell := range four {
		discs[g.At(cell)]++
	}
	upright, across := four[0].Column == four[1].Column, four[0].Row == four[1].Row
	switch mine, theirs := discs[me], discs[me.Other()]; {
	case mine == 3:
		return winning
	case theirs == 3 && (upright || across) && (place == 0 || place == 3):
		return blocking
	case theirs > 0:
		return 0
	case upright:
		return 1 + 3*mine
	default:
		return 1 + mine
	}
}
