package robot

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// easy plays like a beginner. It takes a win, and blocks three side by side or
// on top of each other, but overlooks diagonals and lines with a gap. Otherwise
// it adds to its own lines, towers above all, with no thought for what comes next.
func easy(t turn) grid.Column {
	const whim = 5
	p := bitboard.Of(t.game)
	return t.pick(t.game.OpenColumns(), whim, func(c grid.Column, _ int) int { return appeal(p, p.Landing(c)) })
}

// appeal is how much a beginner wants a cell, for the sake of the lines through it.
func appeal(p bitboard.Position, cell bitboard.Set) (total int) {
	const winning, blocking = 10_000, 1_000
	for _, step := range [...]int{bitboard.Upward, bitboard.Falling, bitboard.Across, bitboard.Rising} {
		straight := step == bitboard.Upward || step == bitboard.Across
		for place := range 4 {
			first := cell >> (place * step)
			line := first | first<<step | first<<(2*step) | first<<(3*step)
			switch mine, theirs := (line & p.Own).Count(), (line & p.Opponent()).Count(); {
			case (line & bitboard.AllCells).Count() < 4: // it leaves the grid
			case mine == 3:
				total += winning
			case theirs == 3 && straight && (place == 0 || place == 3):
				total += blocking
			case theirs == 0 && step == bitboard.Upward:
				total += 1 + 3*mine
			case theirs == 0:
				total += 1 + mine
			}
		}
	}
	return total
}
