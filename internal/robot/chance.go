package robot

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
)

// A rater says how good a column looks. A rating of floor or less rules the
// column out, so such a rating need not be exact.
type rater func(c grid.Column, floor int) int

// pick leaves the choice to chance, among the columns that are rated within whim of the best.
func (t turn) pick(columns []grid.Column, whim int, rate rater) grid.Column {
	var ratings [grid.Columns]int
	best := -unbounded
	for _, c := range columns {
		ratings[c] = rate(c, best-whim-1)
		best = max(best, ratings[c])
	}
	goodEnough := slices.DeleteFunc(columns, func(c grid.Column) bool { return ratings[c] < best-whim })
	t.shuffle(goodEnough)
	return goodEnough[0]
}

// shuffle puts columns in an order that depends only on the seed, the game's number and its moves.
//
// Games go in pairs: 1 and 2, 3 and 4, and so on. The second of a pair reverses the
// order of the first, so the two games differ from the first position that offers a choice.
func (t turn) shuffle(columns []grid.Column) {
	pair := uint64(t.number+1) / 2
	state := scramble(scramble(t.seed) + pair)
	for disc := range t.game.Discs() {
		state = scramble(state + uint64(t.game.Move(disc)))
	}
	lot := func(c grid.Column) uint64 { return scramble(state ^ (uint64(c) << 32)) }
	slices.SortFunc(columns, func(a, b grid.Column) int { return cmp.Compare(lot(a), lot(b)) })
	if t.number%2 == 0 {
		slices.Reverse(columns)
	}
}

// scramble turns a number into one that looks random. It is SplitMix64, spelt
// out here because recorded sessions depend on its every bit.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
