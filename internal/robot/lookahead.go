package robot

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A lookahead sees every line of play for some discs, and judges by eye beyond.
type lookahead struct {
	discs  int // how far it sees
	growth int // how much further it would see on a full grid, as fewer columns are left to try
	eye    eye // what it thinks of the positions at the end
	whim   int // how much worse than the best a column may look, and still be played
}

var medium = lookahead{
	discs: 4,
	eye:   eye{one: 1, two: 2, three: 4},
	whim:  2,
}

var hard = lookahead{
	discs:  7,
	growth: 7,
	eye:    eye{one: 1, two: 3, threat: 15, luckyThreat: 30},
	whim:   3,
}

// For the first openingDiscs of a game, a lookahead doubles its whim. The differences
// that the eye sees so early seldom last, and varied openings cannot be learnt by heart.
const openingDiscs = 4

func (l lookahead) choose(t turn) grid.Column {
	p := bitboard.Of(t.game)
	whim := l.whim
	if p.Discs < openingDiscs {
		whim *= 2
	}
	search := l.searchFrom(p)
	rate := func(c grid.Column, floor int) int { return search.columnValue(p, c, floor) }
	return t.pick(candidates(p), whim, rate)
}

// searchFrom returns a search that sees as far from p as this lookahead does.
func (l lookahead) searchFrom(p bitboard.Position) *search {
	depth := l.discs + l.growth*p.Discs/grid.Cells
	return newSearch(p, depth, l.eye)
}

// candidates returns the columns that a careful player considers, from the middle
// outwards: those that win at once, or else those that block, or else all with room.
func candidates(p bitboard.Position) (columns []grid.Column) {
	moves := p.Wins()
	if moves == 0 {
		moves = p.Blocks()
	}
	if moves == 0 {
		moves = p.All.Playable()
	}
	for _, c := range grid.MiddleFirst {
		if moves&p.Landing(c) != 0 {
			columns = append(columns, c)
		}
	}
	return columns
}
