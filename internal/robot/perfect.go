package robot

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// perfect plays a column that keeps the position's score. It ranks the columns
// by taste first, and takes the first that the solver confirms: that is much
// less work than scoring them all.
func perfect(t turn) grid.Column {
	p := bitboard.Of(t.game)
	columns := candidates(p)
	if len(columns) == 1 {
		return columns[0]
	}
	score := t.solver.Score(t.game)
	var traps [grid.Columns]int
	if score <= 0 {
		for _, c := range columns {
			traps[c] = waysToGoWrong(p.Play(p.Landing(c)))
		}
	}
	t.shuffle(columns)
	slices.SortStableFunc(columns, func(a, b grid.Column) int { return cmp.Compare(traps[b], traps[a]) })
	return t.solver.FirstAchieving(t.game, columns, score)
}

// glance sees forced wins and losses, and has no opinion of anything else.
var glance = lookahead{discs: 6}

// waysToGoWrong counts the columns that a glance shows to be worse than another
// for the side to move: they walk into a loss, or let a win slip.
func waysToGoWrong(p bitboard.Position) int {
	var values []int
	search := glance.from(p)
	for _, c := range grid.MiddleFirst {
		if p.Landing(c) != 0 {
			values = append(values, search.valueOf(p, c, -unbounded))
		}
	}
	best := slices.Max(values)
	return len(slices.DeleteFunc(values, func(value int) bool { return value == best }))
}
