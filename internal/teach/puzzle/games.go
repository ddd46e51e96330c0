package puzzle

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/robot"
	"connect4/internal/solver"
)

const (
	// gamesPerSeed is how many games are searched for one puzzle. It is dozens of
	// times what the rarest theme takes on average.
	gamesPerSeed = 10_000

	// The first openingDiscs of a game fall at random. Left to themselves, the
	// levels reach the same positions again and again.
	openingDiscs = 13

	// A puzzle has from minDiscs to maxDiscs. Earlier positions are slow to
	// solve, and later ones too crowded to read.
	minDiscs = 16
	maxDiscs = 28

	// A puzzle that looks no further than beginnerDistance gets an emptier grid.
	beginnerDistance = 2
	maxBeginnerDiscs = 20
)

// These two levels play the games. easy walks into traps and classic sets them by
// accident, so their games are rich in puzzles. Games with medium take several
// times as long to yield one.
var (
	easy, _    = robot.FindLevel("easy")
	classic, _ = robot.FindLevel("classic")
)

// search returns the first puzzle on the theme in the series of games that belongs
// to a seed. No two seeds share a game.
func (t theme) search(s *solver.Solver, seed uint64) (Puzzle, bool) {
	for i := range uint64(gamesPerSeed) {
		gameSeed := seed*gamesPerSeed + i
		if puzzle, found := t.searchGame(s, gameSeed); found {
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// searchGame plays the game that has the given seed, and returns its first
// position that has a suitable number of discs and is a puzzle on the theme.
func (t theme) searchGame(s *solver.Solver, gameSeed uint64) (Puzzle, bool) {
	mostDiscs := maxDiscs
	if t.distance <= beginnerDistance {
		mostDiscs = maxBeginnerDiscs
	}
	var game grid.Game
	for !game.Over() && game.Discs() <= mostDiscs {
		if game.Discs() >= minDiscs {
			if puzzle, fits := t.puzzleAt(s, &game); fits {
				return puzzle, true
			}
		}
		game.MustPlay(nextColumn(&game, gameSeed))
	}
	return Puzzle{}, false
}

// nextColumn returns the next move of the game that has the given seed. In the
// opening the move is random, unless there is a four to make or block or the random
// column is full. Otherwise easy plays one side and classic the other.
func nextColumn(game *grid.Game, gameSeed uint64) grid.Column {
	if game.Discs() < openingDiscs && isQuiet(game) {
		c := randomColumn(gameSeed, game.Discs())
		if game.HasRoom(c) {
			return c
		}
	}
	player := robot.Robot{Level: easy, Seed: gameSeed}
	// Adding the seed makes the levels swap sides from one game to the next.
	isClassicsTurn := (gameSeed+uint64(game.Discs()))%2 == 0
	if isClassicsTurn {
		player.Level = classic
	}
	const gameNumber = 1 // the seed alone tells the games apart
	return player.Choose(game, gameNumber)
}

// isQuiet reports whether the side to move has no four to make and none to block.
func isQuiet(game *grid.Game) bool {
	position := bitboard.Of(game)
	return position.Wins() == 0 && position.Blocks() == 0
}

// randomColumn returns any of the seven columns, as a function of a seed and the
// number of discs played. The level easy serves as the die: on an empty grid it
// opens in every column alike, and each odd game number is a new throw.
func randomColumn(gameSeed uint64, discs int) grid.Column {
	die := robot.Robot{Level: easy, Seed: gameSeed}
	oddGameNumber := 2*discs + 1
	return die.Choose(&grid.Game{}, oddGameNumber)
}
