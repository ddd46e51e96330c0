package coach

import (
	"fmt"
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

var outcomeNames = map[solver.Outcome]string{solver.Win: "win", solver.Draw: "draw", solver.Loss: "loss"}

// Text returns the review as lines of at most 80 characters. The computer's
// side is Nobody unless it played.
func (r *Review) Text(style grid.Style, computer grid.Side) []byte {
	name := func(side grid.Side) string {
		switch computer {
		case grid.Nobody:
			return side.String()
		case side:
			return side.String() + " (the computer)"
		}
		return side.String() + " (you)"
	}

	text := fmt.Appendf(nil, "Review: %s.\n", r.result(name))
	if len(r.Mistakes) == 0 {
		return append(text, "Neither side made a mistake that changed the outcome: X can force a win from\n"+
			"the first disc, and has never let it slip.\n"...)
	}
	text = append(text, "Mistakes, judged by perfect play, and the columns that would have avoided them:\n"...)
	for _, m := range r.Mistakes {
		text = fmt.Appendf(text, "  Disc %d: %v in column %v turned a %s into a %s. Better: %s.\n",
			m.Disc, m.Side, m.Column, outcomeNames[m.Before], outcomeNames[m.After], alternatives(m.Better))
	}
	for _, side := range []grid.Side{grid.X, grid.O} {
		if !slices.ContainsFunc(r.Mistakes, func(m Mistake) bool { return m.Side == side }) {
			text = fmt.Appendf(text, "%s made no mistake.\n", name(side))
		}
	}

	last, soFar := r.Mistakes[len(r.Mistakes)-1], ""
	if !r.Game.Over() {
		soFar = " so far"
	}
	text = fmt.Appendf(text, "Disc %d decided the game%s. The grid just before it:\n", last.Disc, soFar)
	before := r.Game.Until(last.Disc - 1)
	text = style.Draw(text, &before)
	return fmt.Appendf(text, "%s played column %v. To keep the %s: column %s.\n",
		name(last.Side), last.Column, outcomeNames[last.Before], alternatives(last.Better))
}

// result says how the game ended, or how it stands.
func (r *Review) result(name func(grid.Side) string) string {
	switch over := r.Game.Over(); {
	case over && r.Favorite == grid.Nobody:
		return "the game was a draw"
	case over:
		return fmt.Sprintf("%s won with disc %d", name(r.Favorite), r.Game.Discs())
	case r.Favorite == grid.Nobody:
		return "the game is not over; with perfect play it is a draw"
	}
	return fmt.Sprintf("the game is not over; with perfect play %s wins", name(r.Favorite))
}
