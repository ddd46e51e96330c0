// Package robottest makes games like those that people play, for tests and benchmarks.
package robottest

import (
	"math/rand/v2"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/solver"
)

// Game returns a whole game for a number. Over the numbers, every level meets
// every other, and in one game of two some discs fall at random.
func Game(s *solver.Solver, number int) (game grid.Game) {
	names := robot.LevelNames()
	random := rand.New(rand.NewPCG(uint64(number), 0))
	for !game.Over() {
		name := map[grid.Side]string{grid.X: names[number%len(names)], grid.O: names[number/len(names)%len(names)]}[game.Turn()]
		level, _ := robot.FindLevel(name)
		if game.Discs() < number%3 || number%2 == 1 && random.IntN(8) == 0 {
			game.MustPlay(gridtest.AnyColumn(random, &game))
		} else {
			game.MustPlay(robot.Robot{Level: level, Solver: s}.Choose(&game, number))
		}
	}
	return game
}
