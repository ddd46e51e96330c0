package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// This file is what a person can count on the grid, with no solver. The course's rules rest on it.

// A Reach is the fours through an empty cell that either side can still make, each as its four cells.
type Reach struct {
	Fours []bitboard.Set
	Begun int // how many of them the opponent of the side to move has begun
}

// ReachOf returns the reach of an empty cell.
func ReachOf(p bitboard.Position, cell bitboard.Set) Reach {
	var reach Reach
	for _, four := range allFours {
		isDead := four&p.Own != 0 && four&p.Opponent() != 0
		if four&cell == 0 || isDead {
			continue
		}
		reach.Fours = append(reach.Fours, four)
		if four&p.Opponent() != 0 {
			reach.Begun++
		}
	}
	return reach
}

var allFours = bitboard.AllCells.EachFour()

// Strength counts the fours. One that the opponent has begun counts twice.
func (r Reach) Strength() int { return len(r.Fours) + r.Begun }

// Running counts the fours that go in one of package bitboard's directions.
func (r Reach) Running(direction uint) int {
	count := 0
	for _, four := range r.Fours {
		if Runs(grid.Line(four), direction) {
			count++
		}
	}
	return count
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
