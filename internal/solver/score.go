package solver

import "connect4/internal/grid"

// A Score is the value of a position for the side to move, when both sides play
// perfectly. 0 is a draw. A win is 22 less the number of discs that the winner
// has played when the game ends, and a loss is the negative of that.
type Score int

// All scores lie strictly between -infinite and infinite.
const infinite Score = 31

// winWith is the score of the side that makes four with the game's nth disc.
// It is 0 for discs 43 to 45, which are never played.
func winWith(disc int) Score { return Score(grid.Cells+2-disc) / 2 }

// WinIn returns the lowest score with which the side to move wins in n discs
// of its own or fewer, the grid having the given number of discs.
func WinIn(n, discs int) Score { return max(winWith(discs+2*n-1), 1) }

// LossIn returns the highest score with which the side to move loses to n of
// the opponent's discs or fewer, the grid having the given number of discs.
func LossIn(n, discs int) Score { return -WinIn(n, discs+1) }

// Distance returns how many more discs the winner drops, the winning one
// included, the grid having the given number of discs. It must not be a draw.
func (s Score) Distance(discs int) int {
	return (s.LastDisc(grid.TurnAfter(discs)) - discs + 1) / 2
}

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

// An Outcome is how a game ends for one side, however soon. Its negative is the opponent's.
type Outcome int8

// The outcomes, from worst to best.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// Favorite returns who can force a win, or Nobody, the outcome being the given side's.
func (o Outcome) Favorite(side grid.Side) grid.Side {
	return [...]grid.Side{side.Other(), grid.Nobody, side}[o-Loss]
}

// Outcome drops from a score how soon the game ends.
func (s Score) Outcome() Outcome { return Outcome(max(-1, min(s, 1))) }
