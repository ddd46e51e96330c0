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
			try := game
			isLegal := try.Play(grid.Column(c)) == nil
			if isLegal && !try.CanWin(try.Turn()) {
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
	steps := []grid.Cell{
		{Column: 1},          // across
		{Row: 1},             // upwards
		{Column: 1, Row: 1},  // rising
		{Column: 1, Row: -1}, // falling
	}
	for _, step := range steps {
		for row := range grid.Rows {
			for c := range grid.Column(grid.Columns) {
				four := fourFrom(grid.Cell{Column: c, Row: row}, step)
				if last := four[len(four)-1]; last.OnGrid() {
					all = append(all, four)
				}
			}
		}
	}
	return all
}

// fourFrom returns a cell and the next three in a direction, which may leave the grid.
func fourFrom(cell, step grid.Cell) (four grid.Four) {
	for i := range four {
		four[i] = cell
		cell.Column += step.Column
		cell.Row += step.Row
	}
	return four
}
