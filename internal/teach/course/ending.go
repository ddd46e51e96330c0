package course

import (
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/solver"
)

// An ending is a won position late in a game against perfect. The endings of one game start
// earlier and earlier, so that each is a little more of a game whose end the player has seen.
const (
	latestEnding   = 28 // in discs played before it
	endingStep     = 4
	endingsInAGame = latestEnding / endingStep
)

// EndingStart returns how many discs an ending starts with, for a player who has won so many.
// After the earliest ending of a game comes the latest of another.
func EndingStart(won int) int { return latestEnding - endingStep*(won%endingsInAGame) }

// Ending returns the next ending for a player who has won so many. X is to move, and can win.
func Ending(s *solver.Solver, seed uint64, won int) grid.Game {
	perfect := robot.PerfectRobot(s, seed)
	number := won/endingsInAGame + 1
	var game grid.Game
	for game.Discs() < EndingStart(won) {
		game.MustPlay(perfect.Choose(&game, number))
	}
	return game
}
