package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

var outcomeNames = map[solver.Outcome]string{solver.Win: "win", solver.Draw: "draw", solver.Loss: "loss"}

// Review returns the short review as lines of at most 80 characters. The computer's
// side is Nobody unless it played.
func Review(r *coach.Review, style grid.Style, computer grid.Side) []byte {
	name := func(side grid.Side) string {
		switch computer {
		case grid.Nobody:
			return side.String()
		case side:
			return side.String() + " (the computer)"
		}
		return side.String() + " (you)"
	}

	text := fmt.Appendf(nil, "Review: %s.\n", standing(r, name))
	if len(r.Mistakes) == 0 && len(r.Oversights) == 0 {
		return append(text, "Neither side made a mistake that changed the outcome: X can force a win from\n"+
			"the first disc, and has never let it slip.\n"...)
	}
	if len(r.Mistakes) == 0 {
		text = append(text, "X can force a win from the first disc, and no disc changed that.\n"...)
		return appendRecords(text, r, name)
	}
	text = append(text, "Mistakes, judged by perfect play, and the columns that would have avoided them:\n"...)
	for _, m := range r.Mistakes {
		text = fmt.Appendf(text, "  Disc %d: %v in column %v turned a %s into a %s. Better: %s.\n",
			m.Disc, m.Side, m.Column, outcomeNames[m.Before], outcomeNames[m.After], lines.Or(m.Better))
	}
	text = appendRecords(text, r, name)

	last, soFar := r.Mistakes[len(r.Mistakes)-1], ""
	if !r.Game.Over() {
		soFar = " so far"
	}
	text = fmt.Appendf(text, "Disc %d decided the game%s. The grid just before it:\n", last.Disc, soFar)
	before := r.Game.Until(last.Disc - 1)
	text = style.Draw(text, &before)
	return fmt.Appendf(text, "%s played column %v. To keep the %s: column %s.\n",
		name(last.Side), last.Column, outcomeNames[last.Before], lines.Or(last.Better))
}

// appendRecords clears each side that changed no outcome, or names what it overlooked.
func appendRecords(text []byte, r *coach.Review, name func(grid.Side) string) []byte {
	for _, side := range []grid.Side{grid.X, grid.O} {
		var oversights []byte
		for _, e := range r.Oversights {
			if e.Side() == side {
				oversights = append(oversights, Paragraph(Voice{}.headline(&e.Move), "Better: "+lines.Or(e.Better)+".")...)
			}
		}
		if text = append(text, oversights...); oversights == nil && !r.HasMistake(side) {
			text = fmt.Appendf(text, "%s made no mistake.\n", name(side))
		}
	}
	return text
}

// standing says how the game ended, or how it stands.
func standing(r *coach.Review, name func(grid.Side) string) string {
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
