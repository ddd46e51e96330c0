package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// fault names a slip, as the end of "you played 4".
func (v Voice) fault(m *coach.Move) string {
	opponent := v.person(m.Side().Other())
	switch m.Kind {
	case coach.MissedWin:
		return " and missed a win"
	case coach.MissedBlock:
		return " and missed a block"
	case coach.UnderThreat:
		return fmt.Sprintf(", right under %s winning cell", opponent.possessive())
	case coach.AllowedTrap:
		return fmt.Sprintf(" and allowed a trap: %v could win in %d", opponent, m.Played.Distance(m.Before.Discs()))
	case coach.MissedTrap:
		return fmt.Sprintf(" and missed a trap: %v could win in %d", v.person(m.Side()), m.Best.Distance(m.Before.Discs()))
	}
	if m.GivenUp() != nil {
		return fmt.Sprintf(" under %s own threat, and so gave it away", v.person(m.Side()).possessive())
	}
	return ", a deep slip"
}

func (v Voice) headline(m *coach.Move) string {
	return fmt.Sprintf("Disc %d: %v played %v%s.", m.Disc(), v.person(m.Side()), m.Column, v.fault(m))
}

// showSlip shows what is wrong with a visible slip and names the better columns,
// without overselling them. A remark may follow those.
func (v Voice) showSlip(e *coach.Explanation, remark string) showing {
	s, better := v.showOversight(e), "Better: "+lines.Or(e.Better)
	if e.Hopeless() {
		better += fmt.Sprintf(", though %v could still win in %d", v.person(e.Side().Other()), e.Best.Distance(e.Before.Discs()))
	}
	return showing{s.pictures, s.text + Paragraph(better+".", remark) + remember(e)}
}

func (v Voice) showOversight(e *coach.Explanation) showing {
	switch w := e.Win(); e.Kind {
	case coach.MissedWin:
		win := coach.Playable(&e.Before, e.Side())
		return showing{[]picture{discPicture(e.After(), win)}, Paragraph(fmt.Sprintf("Column %v wins at once: %s.", win.Column, makesFour(win)))}
	case coach.MissedBlock: // the disc may have opened another four too, but this is the one that was missed
		return v.showFour(e.After(), coach.Playable(&e.Before, e.Side().Other()))
	case coach.MissedTrap:
		instead := v.bindPicture(w.Bind())
		instead.caption += " instead"
		return showing{[]picture{discPicture(e.After()), instead}, v.steps("Here is how.", w, v.bind("Now", w.Bind()))}
	}
	s, own := v.showPunishment(e.Win()), v.person(e.Side()).possessive()
	cause := map[coach.Pattern]string{
		coach.OpenedCell:     sentence("%s disc made the cell above it playable, and the trap needs that cell.", own),
		coach.OwnThreatAbove: sentence("it was under %s own threat, which had kept %v out of that column.", own, v.person(e.Side().Other())),
	}[e.Pattern()]
	return showing{s.pictures, Paragraph(cause) + s.text}
}

// showPunishment shows how the opponent wins soon after a disc.
func (v Voice) showPunishment(w coach.Win) showing {
	if w.In() == 1 {
		return v.showFour(w.Start, coach.Playable(w.Start, w.Start.Turn()))
	}
	return showing{[]picture{discPicture(w.Start), v.bindPicture(w.Bind())}, v.steps("", w, v.bind("Now", w.Bind()))}
}

// showFour shows a threat that is playable after a game's last disc.
func (v Voice) showFour(game *grid.Game, t coach.Threat) showing {
	where := either(t.Column == game.LastCell().Column, "on top of it", "in column "+t.Column.String())
	return showing{[]picture{discPicture(game, t)}, Paragraph(sentence("%v can win %s: %s.", v.person(t.Side), where, makesFour(t)))}
}

// makesFour reads a picture of one threat.
func makesFour(t coach.Threat) string {
	return fmt.Sprintf("the * and the small %s's make four %s", strings.ToLower(t.Side.String()), direction(t.Line))
}
