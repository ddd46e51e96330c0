package explain

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// This file names slips, and shows those that a person can see.

// headline names a slip and its disc.
func (v Voice) headline(m *coach.Move) string { return v.played(m) + v.fault(m) + "." }

// played starts a sentence about a move: "Disc 7: you played 4".
func (v Voice) played(m *coach.Move) string {
	return fmt.Sprintf("Disc %d: %v played %v", m.Disc(), v.person(m.Side()), m.Column)
}

// fault names a slip, as the end of "you played 4".
func (v Voice) fault(m *coach.Move) string {
	mover, opponent := v.person(m.Side()), v.person(m.Side().Other())
	switch m.Kind {
	case coach.MissedWin:
		return " and missed a win"
	case coach.MissedBlock:
		return " and missed a block"
	case coach.UnderThreat:
		return fmt.Sprintf(", right under %s winning cell", opponent.possessive())
	case coach.AllowedTrap:
		return fmt.Sprintf(" and allowed a trap: %v could win in %d", opponent, m.PlayedIn())
	case coach.MissedTrap:
		return fmt.Sprintf(" and missed a trap: %v could win in %d", mover, m.BestIn())
	}
	if m.Best > 0 {
		return " and let a forced win go"
	}
	return " and let the draw go"
}

// showVisible shows the win that a visible slip missed or allowed.
func (v Voice) showVisible(e *coach.Explanation) showing {
	win := e.Win
	switch e.Kind {
	case coach.MissedWin:
		text := fmt.Sprintf("Column %v wins at once: %s.", win.Four.Column, makesFour(win.Four))
		return show(text, discPicture(e.After(), win.Four))
	case coach.MissedTrap:
		trap := v.bindPicture(win.Bind)
		trap.caption += " instead"
		return show(v.steps("Here is how.", win, v.bind("Now", win.Bind)), discPicture(e.After()), trap)
	}
	punishment := v.showPunishment(win)
	punishment.text = v.partInTrap(e) + "\n" + punishment.text
	return punishment
}

// partInTrap says how a disc made the opponent's trap possible. It is empty if the disc only failed to stop one.
func (v Voice) partInTrap(e *coach.Explanation) string {
	own := v.person(e.Side()).possessive()
	switch e.Pattern {
	case coach.OpenedCell:
		return sentence("%s disc made the cell above it playable, and the trap needs that cell.", own)
	case coach.OwnThreatAbove:
		return sentence("it was under %s own threat, which had kept %v out of that column.", own, v.person(e.Side().Other()))
	}
	return ""
}

// betterThanVisible names the columns that are better than a visible slip, without overselling them.
func (v Voice) betterThanVisible(e *coach.Explanation) string {
	columns := "Better: " + lines.Or(e.Better)
	if e.Hopeless() {
		return fmt.Sprintf("%s, though %v could still win in %d.", columns, v.person(e.Side().Other()), e.BestIn())
	}
	return columns + "."
}

// slipInBrief tells a visible slip in a line, with no picture.
func (v Voice) slipInBrief(e *coach.Explanation) string {
	if e.Kind != coach.MissedBlock {
		return prose(v.headline(&e.Move), better(e))
	}
	four := e.Win.Four
	which := fmt.Sprintf("the four %s, in column %v.", direction(four.Line), four.Column)
	return prose(v.played(&e.Move)+v.fault(&e.Move)+":", which)
}
