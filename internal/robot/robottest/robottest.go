// Package robottest makes games like those that people play, for tests and benchmarks.
package robottest

import (
	"math/rand/v2"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/solver"
)

// blunderEvery is how seldom a disc falls at random in a careless game, on average.
const blunderEvery = 8

// Game returns a whole game for a number. Over the numbers, every level meets
// every other. A game opens with up to two random discs, and every other game
// is careless: some of its later discs fall at random too.
func Game(s *solver.Solver, number int) grid.Game {
	names := robot.LevelNames()
	x := newRobot(s, names[number%len(names)])
	o := newRobot(s, names[number/len(names)%len(names)])
	openingDiscs := number % 3
	careless := number%2 == 1

	random := rand.New(rand.NewPCG(uint64(number), 0))
	var game grid.Game
	for !game.Over() {
		switch {
		case game.Discs() < openingDiscs, careless && random.IntN(blunderEvery) == 0:
			game.MustPlay(gridtest.AnyColumn(random, &game))
		case game.Turn() == grid.X:
			game.MustPlay(x.Choose(&game, number))
		default:
			game.MustPlay(o.Choose(&game, number))
		}
	}
	return game
}

// newRobot returns a robot for one of the names in robot.LevelNames.
func newRobot(s *solver.Solver, name string) robot.Robot {
	level, _ := robot.FindLevel(name)
	return robot.Robot{Level: level, Solver: s}
}
