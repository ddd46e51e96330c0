package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// Strip returns a game at a glance, in lines that stand over its "Moves:": who
// could force a win after each disc, and which of the discs are the given slips.
func Strip(moves, slips []coach.Move) string {
	if len(moves) == 0 {
		return ""
	}
	setUp := moves[0].Before.Discs()
	ahead := strings.Repeat(" ", setUp)
	for _, m := range moves {
		ahead += aheadAfter(m)
	}
	text := fmt.Sprintf("Ahead: %s  who could force a win, or =\n", ahead)
	if len(slips) == 0 {
		return text
	}

	marks := []byte(strings.Repeat(" ", len(ahead)))
	for _, slip := range slips {
		marks[slip.Disc()-1] = markFor(slip.Kind)
	}
	return text + fmt.Sprintf("Slips: %s  ! can be seen, ? is deep\n", marks)
}

func aheadAfter(m coach.Move) string {
	favourite := m.Played.Outcome().Favorite(m.Side())
	if favourite == grid.Nobody {
		return "="
	}
	return favourite.String()
}

func markFor(slip coach.Kind) byte {
	if slip.Visible() {
		return '!'
	}
	return '?'
}

// Place returns a line under a Strip that points to the last of some discs. It also names the next disc, if that is a slip.
func (v Voice) Place(discs int, slips []coach.Move) string {
	where := fmt.Sprint("after disc ", discs)
	if discs == 0 {
		where = "at the start"
	}
	beforePointer := padded("Here:", len("Ahead:")+discs)
	text := beforePointer + "^ " + where + "\n"
	for _, slip := range slips {
		if slip.Disc() == discs+1 {
			text += Paragraph(v.headline(&slip), fmt.Sprintf("Type why %v to see.", slip.Column))
		}
	}
	return text
}
