package solver

import "connect4/internal/grid"

// A Score is the value of a position for the side to move, when both sides play
// perfectly. 0 is a draw. A win is 22 less the number of discs that the winner
// has played when the game ends, and a loss is the negative of that.
type Score int

// Full stands in place of the score of a column that has no room.
const Full Score = -1000

// All scores lie strictly between -infinite and infinite.
const infinite Score = 31

// winWith is the score of the side that makes four with the game's nth disc.
// It is 0 for discs 43 to 45, which are never played.
func winWith(disc int) Score { return Score(grid.Cells+2-disc) / 2 }

// LastDisc returns the number of the disc that ends the game, for the score of
// a position in which it is the given side's turn.
func (s Score) LastDisc(turn grid.Side) int {
	if s == 0 {
		return grid.Cells
	}
	disc := grid.Cells + 2 - 2*int(max(s, -s))
	if (s > 0) == (turn == grid.X) {
		disc-- // X drops the odd discs
	}
	return disc
}
