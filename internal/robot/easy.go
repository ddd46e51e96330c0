package robot

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// easy plays like a beginner. It takes a win, and blocks three side by side or
// on top of each other, but overlooks diagonals and lines with a gap. Otherwise
// it adds to its own lines, towers above all, with no thought for what comes next.
func easy(t turn) grid.Column {
	const whim = 5 // how much less than the best a column may appeal, and still be played
	p := bitboard.Of(t.game)
	rate := func(c grid.Column, _ int) int { return appeal(p, p.Landing(c)) }
	return t.pick(t.game.OpenColumns(), whim, rate)
}

// appeal is how much a beginner wants a cell, for the sake of the lines through it.
func appeal(p bitboard.Position, cell bitboard.Set) int {
	total := 0
	for _, step := range [...]int{bitboard.Upward, bitboard.Falling, bitboard.Across, bitboard.Rising} {
		for place := range 4 {
			total += lineAppeal(p, cell, step, place)
		}
	}
	return total
}

// lineAppeal is how much a beginner wants a cell for the sake of one line: the
// line along step in which the cell has the given place, from 0 to 3.
func lineAppeal(p bitboard.Position, cell bitboard.Set, step, place int) int {
	const winning, blocking = 10_000, 1_000

	first := cell >> (place * step)
	line := first | first<<step | first<<(2*step) | first<<(3*step)
	leavesGrid := (line & bitboard.AllCells).Count() < 4
	if leavesGrid {
		return 0
	}
	mine := (line & p.Own).Count()
	theirs := (line & p.Opponent()).Count()
	isDiagonal := step == bitboard.Falling || step == bitboard.Rising
	isGap := place == 1 || place == 2

	switch {
	case mine == 3:
		return winning
	case theirs == 3 && !isDiagonal && !isGap:
		return blocking
	case theirs > 0:
		return 0
	case step == bitboard.Upward:
		return 1 + 3*mine
	}
	return 1 + mine
}
