package solver

import (
	"math/bits"

	"connect4/internal/grid/bitboard"
)

// A history says how well moves have lately served one side. What worked in one
// branch tends to work in the next, and choosing alike also leads to positions
// that are already known. Situations may share a grade, which costs only time.
type history struct {
	byCell       [64]grade
	byThreats    [1 << gradeBits]grade // and the threats that I have after the move
	byNeighbours [1 << gradeBits]grade // and which cells next to it are mine
}

// A grade runs from -flawless, for a move that always fails, to flawless.
type grade int16

const (
	flawless  = 1 << 12
	gradeBits = 13
)

// grades returns those of the move in a lane.
func (h *history) grades(p position, k *children, c int) (byCell, byThreats, byNeighbours *grade) {
	move := k.move[c]
	cell := bits.TrailingZeros64(uint64(move)) & 63
	index := func(b bitboard.Set) uint64 { return (uint64(b)<<6 + uint64(cell)) * goldenRatio >> (64 - gradeBits) }
	const column = 0b111
	neighbours := move<<falling*column | move>>rising*column | move>>upward
	return &h.byCell[cell], &h.byThreats[index(k.threats[c])], &h.byNeighbours[index(p.Own&neighbours)]
}

// learn notes that the move in one lane reached the target, after those in others had failed to.
func (w *worker) learn(k *children, p position, target Score, reached int, failed laneSet) {
	h, weights := &w.history[p.Discs&1], &w.solver.weights[roleOf(target, true)]
	if failed == 0 {
		h.regrade(p, k, reached, flawless, weights.routine)
		return
	}
	h.regrade(p, k, reached, flawless, weights.surprise)
	for ; failed != 0; failed = failed.rest() {
		h.regrade(p, k, failed.first(), -flawless, weights.blame)
	}
}

func (h *history) regrade(p position, k *children, c int, towards, rate int64) {
	byCell, byThreats, byNeighbours := h.grades(p, k, c)
	*byCell += grade((towards - int64(*byCell)) * rate >> 8)
	*byThreats += grade((towards - int64(*byThreats)) * rate >> 8)
	*byNeighbours += grade((towards - int64(*byNeighbours)) * rate >> 8)
}
