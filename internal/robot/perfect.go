package robot

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// perfect plays a column that keeps the position's score. It puts the columns in
// the order that it would like them in, and takes the first that the solver
// confirms, which is much less work than scoring them all.
func perfect(t turn) grid.Column {
	p := bitboard.Of(t.game)
	columns := candidates(p)
	if len(columns) == 1 {
		return columns[0]
	}
	t.shuffle(columns)
	score := t.solver.Score(t.game)
	if score <= 0 { // only a slip of the opponent's can bring a win
		putTrapsFirst(p, columns)
	}
	return t.solver.FirstAchieving(t.game, columns, score)
}

// putTrapsFirst sorts columns by how many ways to go wrong they leave the
// opponent, the most first. Equal columns keep their order.
func putTrapsFirst(p bitboard.Position, columns []grid.Column) {
	var traps [grid.Columns]int
	for _, c := range columns {
		traps[c] = waysToGoWrong(p.Play(p.Landing(c)))
	}
	slices.SortStableFunc(columns, func(a, b grid.Column) int { return cmp.Compare(traps[b], traps[a]) })
}

// glance sees forced wins and losses. It has no eye, so all other positions look alike to it.
var glance = lookahead{discs: 6}

// waysToGoWrong counts the columns that a glance shows to be worse than another
// for the side to move: they walk into a loss, or let a win slip.
func waysToGoWrong(p bitboard.Position) int {
	search := glance.searchFrom(p)
	var values []int
	for _, c := range grid.MiddleFirst {
		if p.Landing(c) != 0 {
			values = append(values, search.columnValue(p, c, -unbounded))
		}
	}
	best := slices.Max(values)
	worse := 0
	for _, value := range values {
		if value < best {
			worse++
		}
	}
	return worse
}
