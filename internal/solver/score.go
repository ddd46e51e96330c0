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
func WinIn(n, discs int) Score {
	const slowestWin = 1
	winningDisc := discs + 2*n - 1
	return max(winWith(winningDisc), slowestWin)
}

// LossIn returns the highest score with which the side to move loses to n of
// the opponent's discs or fewer, the grid having the given number of discs.
func LossIn(n, discs int) Score { return -WinIn(n, discs+1) }

// Distance returns how many more discs the winner drops, the winning one
// included, the grid having the given number of discs. The score must not be a draw.
func (s Score) Distance(discs int) int {
	discsToCome := s.LastDisc(grid.TurnAfter(discs)) - discs
	return (discsToCome + 1) / 2
}

// LastDisc returns the number of the disc that ends the game, for the score of
// a position in which it is the given side's turn.
func (s Score) LastDisc(turn grid.Side) int {
	if s == 0 {
		return grid.Cells
	}
	winnersScore := int(max(s, -s))
	winnersDiscs := grid.Cells/2 + 1 - winnersScore
	if s.Outcome().Favorite(turn) == grid.X {
		return 2*winnersDiscs - 1 // X drops the odd discs
	}
	return 2 * winnersDiscs
}

// An Outcome is how a game ends for one side, however soon. Its negative is the opponent's.
type Outcome int8

// The outcomes, from worst to best.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// Favorite returns who can force a win, or Nobody, if this is the outcome for the given side.
func (o Outcome) Favorite(side grid.Side) grid.Side {
	switch o {
	case Win:
		return side
	case Loss:
		return side.Other()
	}
	return grid.Nobody
}

// Outcome drops from a score how soon the game ends.
func (s Score) Outcome() Outcome {
	switch {
	case s > 0:
		return Win
	case s < 0:
		return Loss
	}
	return Draw
}
