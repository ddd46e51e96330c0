package explain

import (
	"bytes"
	"fmt"
	"strings"

	"connect4/internal/teach/coach"
)

// Strip returns a game at a glance, in lines that stand over its "Moves:": who
// could force a win after each disc, and which of the discs are the given slips.
func Strip(moves, slips []coach.Move) string {
	if len(moves) == 0 {
		return ""
	}
	ahead := strings.Repeat(" ", moves[0].Before.Discs())
	for _, m := range moves {
		ahead += strings.Replace(m.Played.Outcome().Favorite(m.Side()).String(), ".", "=", 1)
	}
	text := fmt.Sprintf("Ahead: %s  who could force a win, or =\n", ahead)
	if len(slips) == 0 {
		return text
	}
	marks := bytes.Repeat([]byte{' '}, len(ahead))
	for _, m := range slips {
		if marks[m.Disc()-1] = '?'; m.Kind.Visible() {
			marks[m.Disc()-1] = '!'
		}
	}
	return text + fmt.Sprintf("Slips: %s  ! can be seen, ? is deep\n", marks)
}

// Place returns a line under a Strip that points to the last of some discs, and names the slip that comes next, if one does.
func (v Voice) Place(discs int, slips []coach.Move) string {
	note := either(discs == 0, "at the start", fmt.Sprint("after disc ", discs))
	text := fmt.Sprintf("%-*s^ %s\n", len("Ahead:")+discs, "Here:", note)
	for _, m := range slips {
		if m.Disc() == discs+1 {
			text += Paragraph(v.headline(&m), fmt.Sprintf("Type why %v to see.", m.Column))
		}
	}
	return text
}
