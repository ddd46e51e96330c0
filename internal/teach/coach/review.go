// Package coach says what exact scores mean to a player, as values. Package
// explain puts them into words.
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

	// Oversights are the immediate slips of a side that made no Mistake: it was
	// lost or won anyway, and yet it cannot be cleared.
	Oversights []Explanation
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
	for disc := range game.Discs() {
		if before := game.Until(disc); !r.HasMistake(before.Turn()) && isOversight(&before, game.Move(disc)) {
			m := Judge(s, &before, game.Move(disc))
			r.Oversights = append(r.Oversights, Explanation{Move: m, Better: m.Better(s)})
		}
	}
	return r
}

// HasMistake reports whether a side changed the outcome.
func (r *Review) HasMistake(side grid.Side) bool {
	return slices.ContainsFunc(r.Mistakes, func(m Mistake) bool { return m.Side == side })
}

// isOversight reports whether a move is an immediate slip, which takes no search.
func isOversight(game *grid.Game, c grid.Column) bool {
	after := game.After(c)
	if after.Over() {
		return false
	}
	return game.CanWin(game.Turn()) || after.CanWin(after.Turn()) && BindOf(game) == nil
}
