// Package puzzle finds puzzles in seeded games between the levels.
//
// A number gives a theme (grades.go) and a series of games (games.go). Its
// puzzle is the first position in them that fits the theme (theme.go).
//
// People pass numbers on, so what a number gives must never change. It rests on
// every constant here, on the columns of easy and classic, and on exact scores,
// and on nothing else.
package puzzle

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// MaxNumber is the last puzzle. The first is 1.
const MaxNumber = 999_999_999

// A Puzzle is a position with one right column.
type Puzzle struct {
	Number int
	Game   grid.Game   // the side to move is the one to solve it
	WinIn  int         // 2 to 7, or 0 for "to play and hold"
	Answer grid.Column // the only one that wins so soon, or that does not lose
}

// spareSeed is no puzzle's number. Its games are known to have a position for
// every theme, so a search ends even if a number's own games have none.
const spareSeed = 0

// New returns the puzzle with a number from 1 to MaxNumber. The number chooses
// the theme, and is the seed of the games that are searched for it.
func New(s *solver.Solver, number int) Puzzle {
	if number < 1 || number > MaxNumber {
		panic(fmt.Sprintf("puzzle: there is no number %d", number))
	}
	theme := themeOf(number)
	puzzle, found := theme.search(s, uint64(number))
	if !found {
		puzzle, _ = theme.search(s, spareSeed)
	}
	puzzle.Number = number
	return puzzle
}

// Task says what is asked, as "X to play and win in 3" or "O to play and hold".
func (p Puzzle) Task() string {
	if p.WinIn == 0 {
		return fmt.Sprintf("%v to play and hold", p.Game.Turn())
	}
	return fmt.Sprintf("%v to play and win in %d", p.Game.Turn(), p.WinIn)
}
