package course

import (
	"math/rand/v2"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// A Student is a simulated player who makes no visible slip, and beyond that
// knows only the rules of some chapters.
type Student struct {
	Solver   *solver.Solver // only to tell the visible slips
	Seed     uint64
	Chapters []*Chapter // in the course's order
}

// liking is how much a person is drawn to each column, other things being equal.
var liking = [grid.Columns]int{1, 2, 4, 8, 4, 2, 1}

// byLiking draws one of the columns by lot, each with as many lots as it is liked.
func byLiking(random *rand.Rand, columns []grid.Column) grid.Column {
	var lots []grid.Column
	for _, c := range columns {
		for range liking[c] {
			lots = append(lots, c)
		}
	}
	return lots[random.IntN(len(lots))]
}

// Play returns a whole game against a level, in which the student has the given
// side. The number tells the games of one seed apart.
func (s Student) Play(level robot.Level, side grid.Side, number int) grid.Game {
	opponent := robot.Robot{Level: level, Seed: s.Seed, Solver: s.Solver}
	var game grid.Game
	for !game.Over() {
		if game.Turn() == side {
			game.MustPlay(s.Choose(&game, number, nil))
		} else {
			game.MustPlay(opponent.Choose(&game, number))
		}
	}
	return game
}

// Choose returns the student's column, which is none of those that have been
// refused. The seed, the game's number and the position decide it.
func (s Student) Choose(game *grid.Game, number int, refused []grid.Column) grid.Column {
	isRefused := func(c grid.Column) bool { return slices.Contains(refused, c) }
	careful := slices.DeleteFunc(coach.CarefulColumns(s.Solver, game), isRefused)
	allowed := follow(s.Chapters, game, careful)
	gameSeed := s.Seed<<32 + uint64(number)
	return byLiking(rand.New(rand.NewPCG(gameSeed, solver.Key(game))), allowed)
}
