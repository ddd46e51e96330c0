package robot

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A value says how good a position is for the side to move. It is the eye's
// judgement, unless a search sees a win or a loss.
const (
	// winStep is how much more a win is worth for coming one disc sooner.
	// No judgement or whim is worth that much.
	winStep = 10_000

	// unbounded is more than any position is worth.
	unbounded = (grid.Cells + 1) * winStep
)

// winValue is the value of winning with the next disc, on a grid that has so many discs.
func winValue(discs int) int { return (grid.Cells - discs) * winStep }

// A search is one look ahead. All its lines of play end at the same disc, so a
// position has one value however it is reached, and the search can remember that value.
type search struct {
	eye     eye
	horizon int      // the discs on the grid when the eye takes over
	memory  []bounds // a hash table, in which a new position replaces an old one
}

// bounds are the range in which a position's value is known to lie.
type bounds struct {
	key       uint64 // of the position
	low, high int
}

// newSearch returns a search that sees depth discs beyond p.
func newSearch(p bitboard.Position, depth int, eye eye) *search {
	slots := 1<<(depth+2) - 1 // a deeper search meets more positions
	return &search{eye: eye, horizon: p.Discs + depth, memory: make([]bounds, slots)}
}

// columnValue returns what a column with room is worth to the side to move.
// If the column is worth floor or less, the result is floor or less too, but need not be exact.
func (s *search) columnValue(p bitboard.Position, c grid.Column, floor int) int {
	move := p.Landing(c)
	if p.Wins()&move != 0 {
		return winValue(p.Discs)
	}
	next := p.Play(move)
	if next.Wins() != 0 {
		return -winValue(next.Discs)
	}
	return -s.value(next, -unbounded, -floor)
}

// value returns what a position is worth to the side to move, who must have no win at once.
//
// This is an alpha-beta search, so the result is exact only between floor and ceiling.
// At floor or below, the position is worth at most the result; at ceiling or above, at least.
func (s *search) value(p bitboard.Position, floor, ceiling int) int {
	if p.Discs >= grid.Cells-1 {
		return 0 // a draw, as the one disc that may be left does not win
	}
	if p.Discs == s.horizon-1 {
		return s.valueByEye(p, ceiling)
	}

	key := p.Key()
	slot := &s.memory[scramble(key)%uint64(len(s.memory))]
	known := *slot
	if known.key != key {
		known = bounds{key: key, low: -unbounded, high: unbounded}
	}
	if known.low >= ceiling || known.low == known.high {
		return known.low
	}
	if known.high <= floor {
		return known.high
	}

	best := -winValue(p.Discs + 1) // with no safe move, the opponent wins next
	var buffer [grid.Columns]bitboard.Set
	for _, move := range s.safeMoves(p, &buffer) {
		if best >= ceiling {
			break
		}
		value := -s.value(p.Play(move), -ceiling, -max(floor, best))
		best = max(best, value)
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

// valueByEye is value for the last disc that the search sees. The opponent's reply
// is beyond the horizon, so every move counts, even one that lets the opponent win.
func (s *search) valueByEye(p bitboard.Position, ceiling int) int {
	best := -winValue(p.Discs + 1)
	for _, c := range &grid.MiddleFirst {
		if best >= ceiling {
			break
		}
		if move := p.Landing(c); move != 0 {
			best = max(best, -s.eye.judge(p.Play(move)))
		}
	}
	return best
}

// safeMoves returns the moves that do not let the opponent win at once. Those that look
// best come first, which lets a search stop sooner. The list is kept in the caller's
// buffer, so that a search allocates nothing.
func (s *search) safeMoves(p bitboard.Position, buffer *[grid.Columns]bitboard.Set) []bitboard.Set {
	var judgements [grid.Columns]int // of the moves in the buffer
	count := 0
	safe := p.SafeMoves()
	for _, c := range &grid.MiddleFirst {
		move := safe & p.Landing(c)
		if move == 0 {
			continue
		}
		judgement := -s.eye.judge(p.Play(move))

		// Insert the move in front of those that look worse.
		i := count
		for i > 0 && judgements[i-1] < judgement {
			buffer[i] = buffer[i-1]
			judgements[i] = judgements[i-1]
			i--
		}
		buffer[i] = move
		judgements[i] = judgement
		count++
	}
	return buffer[:count]
}
