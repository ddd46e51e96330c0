package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// This file is the words that open a spar and frame its take-backs.

// SparIntro says what a spar asks of a player, who can win it or else draw it.
func SparIntro(player grid.Side, canWin bool) string {
	chance, atStake := "You can hold the draw.", "draw"
	if canWin {
		chance, atStake = "You can win.", "win"
	}
	return Paragraph(
		fmt.Sprintf("You spar as %v against perfect. %s", player, chance),
		fmt.Sprintf("A disc that lets the %s go is taken back: aim for none.", atStake),
		"Type hint if you are stuck.",
	)
}

// NoSpar says why there is no spar in an analysed position that is lost.
func NoSpar(a *coach.Analysis) string {
	loser := a.Game.Turn()
	return Paragraph(
		fmt.Sprintf("A spar needs a win or a draw to keep, and here every column of %v's loses.", loser),
		fmt.Sprintf("Undo to an earlier disc, or play a column and spar as %v.", loser.Other()),
	)
}

// takenBack starts a take-back's text. The number counts the spar's positions that have had one.
func (v Voice) takenBack(number int, slip *coach.Move) string {
	cost := v.cost(slip)
	if slip.Played < 0 && slip.PlayedIn() <= coach.Horizon {
		cost += fmt.Sprint(" in ", slip.PlayedIn())
	}
	return fmt.Sprintf("Taken back (%d): %s.", number, cost)
}

// tryAgain ends a take-back.
const tryAgain = "Try again, or type show, hint or help.\n"

// FirstTakeBack says what a refused disc allowed, and does not give a better column away.
func (v Voice) FirstTakeBack(number int, r *reason.Reason) string {
	harm := v.harmForRetry(r)
	return v.drawRefused(&r.Slip.Move, harm.pictures) + Paragraph(v.takenBack(number, &r.Slip.Move), harm.text) + tryAgain
}

// SecondTakeBack adds the first step of a hint to another refused disc.
func (v Voice) SecondTakeBack(number int, slip *coach.Move, h *reason.Hint) string {
	return Paragraph(v.takenBack(number, slip), "A hint:") + v.nudge(h) + tryAgain
}

// LaterTakeBack gives the column, with its reason.
func (v Voice) LaterTakeBack(number int, slip *coach.Move, h *reason.Hint) string {
	return Paragraph(v.takenBack(number, slip)) + v.pointer(h)
}
