package puzzle

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/robot"
	"connect4/internal/solver"
)

const (
	// gamesPerSeed is dozens of times what the rarest theme takes on average.
	gamesPerSeed = 10_000

	// openingDiscs fall at random. Left to themselves, the levels reach the same positions again and again.
	openingDiscs = 13

	// Earlier positions are slow to solve, and later ones too crowded to read.
	minDiscs, maxDiscs = 16, 28
	maxBeginnerDiscs   = 20
)

// easy walks into traps and classic sets them by accident, so their games are
// rich in puzzles. Games with medium take several times as long to yield one.
var (
	easy, _    = robot.FindLevel("easy")
	classic, _ = robot.FindLevel("classic")
)

// search returns the first puzzle on the theme in a seed's games.
func (t theme) search(s *solver.Solver, seed uint64) (p Puzzle, found bool) {
	mostDiscs := maxDiscs
	if t.distance <= 2 {
		mostDiscs = maxBeginnerDiscs
	}
	for round := range uint64(gamesPerSeed) {
		var game grid.Game
		for !game.Over() && game.Discs() <= mostDiscs {
			if game.Discs() >= minDiscs {
				if p, found = t.puzzleAt(s, &game); found {
					return p, true
				}
			}
			game.MustPlay(nextColumn(&game, seed*gamesPerSeed+round))
		}
	}
	return Puzzle{}, false
}

// nextColumn continues the game that has the given seed. The levels swap sides from one seed to the next.
func nextColumn(game *grid.Game, seed uint64) grid.Column {
	player := robot.Robot{Level: easy, Seed: seed}
	if p := bitboard.Of(game); p.Discs < openingDiscs && p.Wins()|p.Blocks() == 0 {
		// easy opens in any column alike, and anew in each odd game: that is a die.
		if c := player.Choose(&grid.Game{}, 2*game.Discs()+1); game.HasRoom(c) {
			return c
		}
	}
	if (seed+uint64(game.Discs()))%2 == 0 {
		player.Level = classic
	}
	return player.Choose(game, 1)
}
