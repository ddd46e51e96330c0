package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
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
