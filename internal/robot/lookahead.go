package robot

import (
	"cmp"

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

var (
	medium = lookahead{discs: 4, eye: eye{one: 1, two: 2, three: 4}, whim: 2}
	hard   = lookahead{discs: 7, growth: 7, eye: eye{one: 1, two: 3, threat: 15, luckyThreat: 30}, whim: 3}
)

// A win is worth winStep for each disc by which it comes before disc 43. No
// judgement or whim is worth that much.
const (
	winStep   = 10_000
	unbounded = (grid.Cells + 1) * winStep
)

// openingDiscs is how long a lookahead doubles its whim. Early on the eye sees
// little difference that lasts, and a game that starts anew cannot be learnt by heart.
const openingDiscs = 4

func (l lookahead) choose(t turn) grid.Column {
	p, whim := bitboard.Of(t.game), l.whim
	if p.Discs < openingDiscs {
		whim *= 2
	}
	search := l.from(p)
	return t.pick(candidates(p), whim, func(c grid.Column, floor int) int { return search.valueOf(p, c, floor) })
}

// candidates returns the columns that a careful player considers: those that
// win at once, or else those that block, or else all with room.
func candidates(p bitboard.Position) (columns []grid.Column) {
	moves := cmp.Or(p.Wins(), p.Blocks(), p.All.Playable())
	for _, c := range grid.MiddleFirst {
		if moves&p.Landing(c) != 0 {
			columns = append(columns, c)
		}
	}
	return columns
}

// A search is one look ahead. All its lines end at the same disc, so a position
// has one value however it is reached, and that can be remembered.
type search struct {
	eye     eye
	horizon int // the discs on the grid when the eye takes over
	known   []bounds
}

// bounds are the range in which the value of the position with a key lies.
type bounds struct {
	key       uint64
	low, high int
}

func (l lookahead) from(p bitboard.Position) *search {
	discs := l.discs + l.growth*p.Discs/grid.Cells
	return &search{l.eye, p.Discs + discs, make([]bounds, 1<<(discs+2)-1)}
}

// valueOf returns what a column with room is worth to the side to move, or no
// more than floor if it is worth no more than that.
func (s *search) valueOf(p bitboard.Position, c grid.Column, floor int) int {
	next := p.Play(p.Landing(c))
	switch {
	case p.Wins()&p.Landing(c) != 0:
		return winValue(p.Discs)
	case next.Wins() != 0:
		return -winValue(next.Discs)
	}
	return -s.value(next, -unbounded, -floor)
}

// value returns what a position is worth to the side to move, who must not see a
// win at once. This is alpha-beta: beyond floor or ceiling, the result is only a bound.
func (s *search) value(p bitboard.Position, floor, ceiling int) int {
	if p.Discs >= grid.Cells-1 {
		return 0 // the last disc makes no four
	}
	best := -winValue(p.Discs + 1)
	if p.Discs == s.horizon-1 { // too far to see the reply, so no move looks unsafe
		for i := 0; i < grid.Columns && best < ceiling; i++ {
			if move := p.Landing(grid.MiddleFirst[i]); move != 0 {
				best = max(best, -s.eye.judge(p.Play(move)))
			}
		}
		return best
	}
	slot := &s.known[scramble(p.Key())%uint64(len(s.known))]
	known := *slot
	if known.key != p.Key() {
		known = bounds{p.Key(), -unbounded, unbounded}
	}
	if known.low >= ceiling || known.low == known.high {
		return known.low
	} else if known.high <= floor {
		return known.high
	}
	for _, move := range s.ordered(p) {
		if move == 0 || best >= ceiling {
			break
		}
		best = max(best, -s.value(p.Play(move), -ceiling, -max(floor, best)))
	}
	if best > floor {
		known.low = best
	}
	if best < ceiling {
		known.high = best
	}
	*slot = known
	return best
}

// ordered returns the safe moves, those that look best first, and then zeros.
func (s *search) ordered(p bitboard.Position) (moves [grid.Columns]bitboard.Set) {
	var looks [grid.Columns]int
	safe, count := p.SafeMoves(), 0
	for _, c := range grid.MiddleFirst {
		if move := safe & p.Landing(c); move != 0 {
			i, look := count, -s.eye.judge(p.Play(move))
			for ; i > 0 && looks[i-1] < look; i-- {
				moves[i], looks[i] = moves[i-1], looks[i-1]
			}
			moves[i], looks[i] = move, look
			count++
		}
	}
	return moves
}

// winValue is the value of winning with the next disc, after the given number.
func winValue(discs int) int { return (grid.Cells - discs) * winStep }
