package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// This file is what a person can count on the grid, with no solver. The course's rules rest on it.

// Strength counts the fours through an empty cell that either side can still
// make. One that the opponent of the side to move has begun counts twice.
func Strength(p bitboard.Position, cell bitboard.Set) (strength int) {
	for _, direction := range bitboard.Directions {
		// Each of these sets holds the first cell of some fours.
		throughCell := cell.Ones(direction)
		openToMe := (p.Own | p.Empty()).Fours(direction)
		openToThem := (p.Opponent() | p.Empty()).Fours(direction)
		begunByThem := openToThem &^ openToMe

		strength += (throughCell & openToMe).Count()
		strength += 2 * (throughCell & begunByThem).Count()
	}
	return strength
}

// NewGoodThreats returns the threats that a disc makes which are on its side's
// own rows, cannot be played yet, and have none of the other side's under them.
func NewGoodThreats(p bitboard.Position, cell bitboard.Set) bitboard.Set {
	theirs := p.Play(cell).OwnThreats() // after the disc, it is their move
	return newThreats(p, cell) & bitboard.OwnRows(p.Turn()) & theirs.UpToLowest()
}

// SafeCells returns the empty cells that can be filled before a disc lies right
// under a threat of either side. A threat that is playable now counts as blocked.
func SafeCells(p bitboard.Position) bitboard.Set {
	threats := p.OwnThreats() | p.OpponentThreats()
	return safeAmong(p.Empty(), threats&^p.All.Playable())
}

// safeAmong returns, in each column, the empty cells below the lowest one that is right under a threat.
func safeAmong(empty, threats bitboard.Set) bitboard.Set {
	underThreat := (threats & empty).Below() & empty
	return empty & underThreat.UpToLowest() &^ underThreat
}

// Countdown returns how the game ends for the side to move if no new threat is
// made. The sides fill the safe cells in turn, and the one that runs out must
// play under a threat: the other's, and lose, or its own, which is then blocked.
func Countdown(p bitboard.Position) solver.Outcome {
	if p.Wins() != 0 {
		return solver.Win
	}
	return countdown(p.Empty(), p.OwnThreats(), p.OpponentThreats())
}

// countdown is Countdown for some empty cells, the threats of the side to move, and its opponent's.
func countdown(empty, own, theirs bitboard.Set) solver.Outcome {
	safe := safeAmong(empty, own|theirs)
	empty &^= safe
	if empty == 0 {
		return solver.Draw
	}
	if safe.Count()%2 == 1 { // filling them has passed the turn to the opponent
		return -countdown(empty, theirs, own)
	}

	// The side to move has run out. It loses, unless it does better by giving up a threat.
	best := solver.Loss
	for c := range grid.Columns {
		cell := (empty & bitboard.ColumnCells(c)).First()
		block := cell.Above()
		if block&own == 0 || block&theirs != 0 {
			continue
		}
		if block.Above()&own != 0 { // the block opens another threat
			return solver.Win
		}
		best = max(best, countdown(empty&^cell&^block, own, theirs))
	}
	return best
}
