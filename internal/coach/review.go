// Package coach says what exact scores mean to a player, as values. Package
// wording puts them into words.
package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// A Mistake is a disc that changed the outcome under perfect play.
type Mistake struct {
	Disc          int // counting from 1
	Side          grid.Side
	Column        grid.Column
	Before, After solver.Outcome // for Side
	Better        []grid.Column  // all that would have kept Before
}

// A Review is what perfect play makes of a game, finished or not.
type Review struct {
	Game     grid.Game
	Mistakes []Mistake // in the order played
	Favorite grid.Side // who has won or should; Nobody for a draw
}

// NewReview finds the mistakes in a game.
func NewReview(s *solver.Solver, game *grid.Game) Review {
	r := Review{Game: *game}
	next := s.Outcome(game) // for the side to move
	if next == solver.Win {
		r.Favorite = game.Turn()
	} else if next == solver.Loss {
		r.Favorite = game.Turn().Other()
	}
	// Going backwards, each search finds the later ones' work in the table.
	for disc := game.Discs(); disc > 0; disc-- {
		before := game.Until(disc - 1)
		after, outcome := -next, solver.Win
		if after != solver.Win { // a disc that left a win cannot have spoilt anything
			outcome = s.Outcome(&before)
		}
		if outcome != after {
			_, better := s.ColumnOutcomes(&before).Best()
			r.Mistakes = append(r.Mistakes, Mistake{disc, before.Turn(), game.Move(disc - 1), outcome, after, better})
		}
		next = outcome
	}
	slices.Reverse(r.Mistakes)
	return r
}
