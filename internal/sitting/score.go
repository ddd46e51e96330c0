package sitting

import (
	"math"

	"connect4/internal/grid"
)

// MaxCount is where counts of games stop growing. It leaves room to add up a Score.
const MaxCount = math.MaxInt / 4

func oneMore(count int) int { return min(count+1, MaxCount) }

// A Score counts finished games by the computer's side, then by the winner.
type Score [3][3]int

// Wins returns how many games a side has won; for Nobody, the draws.
func (s Score) Wins(side grid.Side) int {
	return s[grid.Nobody][side] + s[grid.X][side] + s[grid.O][side]
}

// AgainstComputer returns the player's results in the games that the computer played.
func (s Score) AgainstComputer() (won, lost, drawn int) {
	asO, asX := s[grid.X], s[grid.O]
	return asO[grid.O] + asX[grid.X], asO[grid.X] + asX[grid.O], asO[grid.Nobody] + asX[grid.Nobody]
}
