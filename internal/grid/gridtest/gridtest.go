// Package gridtest makes games for tests and benchmarks.
package gridtest

import (
	"math/rand/v2"

	"connect4/internal/grid"
)

// Two games that fill the grid.
const (
	Draw     = "554662567373577517376116224112226533341444"
	LastDisc = "211131416572345677654327654322345677654321" // O wins with disc 42
)

// Game returns the game with the given moves, which must be legal.
func Game(moves string) grid.Game {
	game, err := grid.ParseGame(moves)
	if err != nil {
		panic("gridtest: " + moves + ": " + err.Error())
	}
	return game
}

// AnyColumn returns a random column with room. The game must not be over.
func AnyColumn(random *rand.Rand, game *grid.Game) grid.Column {
	for {
		if c := grid.Column(random.IntN(grid.Columns)); game.HasRoom(c) {
			return c
		}
	}
}

// Random returns a game of random moves that has the given discs and is not over.
func Random(random *rand.Rand, discs int) grid.Game {
	for {
		var game grid.Game
		for game.Discs() < discs && !game.Over() {
			game.MustPlay(AnyColumn(random, &game))
		}
		if !game.Over() {
			return game
		}
	}
}

// Quiet is like Random, but no side has ever been left a win in one. Unlike
// most random games, such a game is not decided at a glance.
func Quiet(random *rand.Rand, discs int) grid.Game {
	var game grid.Game
	for game.Discs() < discs {
		var next grid.Game // start again if no column is quiet
		for _, c := range random.Perm(grid.Columns) {
			if try := game; try.Play(grid.Column(c)) == nil && !try.CanWin(try.Turn()) {
				next = try
				break
			}
		}
		game = next
	}
	return game
}

// AllFours returns the 69 places where a game can be won.
func AllFours() (all []grid.Four) {
	for _, step := range []grid.Cell{{Column: 1}, {Row: 1}, {Column: 1, Row: 1}, {Column: 1, Row: -1}} {
		for start := range grid.Cells {
			var four grid.Four
			for i := range four {
				four[i] = grid.Cell{Column: grid.Column(start%grid.Columns) + grid.Column(i)*step.Column, Row: start/grid.Columns + i*step.Row}
			}
			if four[len(four)-1].OnGrid() {
				all = append(all, four)
			}
		}
	}
	return all
}
