package explain

import (
	"fmt"
	"strings"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// A showing is one point, made with pictures.
type showing struct {
	pictures []picture
	text     string
}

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
	return ", a deep slip"
}

func (v Voice) headline(m *coach.Move) string {
	return fmt.Sprintf("Disc %d: %v played %v%s.", m.Disc(), v.person(m.Side()), m.Column, v.fault(m))
}

// showSlip shows what is wrong with a visible slip.
func (v Voice) showSlip(e *coach.Explanation) showing {
	switch e.Kind {
	case coach.MissedWin:
		wins := coach.Playable(&e.Before, e.Side())[:1]
		return showing{[]picture{discPicture(e.After(), wins)}, Paragraph(fmt.Sprintf("Column %v wins at once: %s.", wins[0].Column, makesFour(wins[0])))}
	case coach.MissedTrap:
		w := e.Win()
		instead := v.bindPicture(w.Bind())
		instead.caption += " instead"
		return showing{[]picture{discPicture(e.After(), nil), instead}, v.steps("Here is how.", w, v.bind("Now", w.Bind()))}
	}
	return v.showPunishment(e.Win())
}

// showPunishment shows how the opponent wins soon after a disc.
func (v Voice) showPunishment(w coach.Win) showing {
	if w.In() > 1 {
		return showing{[]picture{discPicture(w.Start, nil), v.bindPicture(w.Bind())}, v.steps("", w, v.bind("Now", w.Bind()))}
	}
	winner, wins := v.person(w.Start.Turn()), coach.Playable(w.Start, w.Start.Turn())
	t := wins[0]
	where := fmt.Sprintf("in column %v", t.Column)
	if last := w.Start.LastCell(); len(wins) == 1 && t.Column == last.Column {
		where = "on top of it"
	}
	return showing{[]picture{discPicture(w.Start, wins[:1])}, Paragraph(sentence("%v can win %s: %s.", winner, where, makesFour(t)))}
}

// makesFour reads a picture of one threat.
func makesFour(t coach.Threat) string {
	return fmt.Sprintf("the * and the small %s's make four %s", strings.ToLower(t.Side.String()), directions[t.Direction()])
}

// better names the columns that were no slip, and does not oversell them.
func (v Voice) better(e *coach.Explanation) string {
	text := "Better: " + lines.Or(e.Better)
	if distance := e.Best.Distance(e.Before.Discs()); e.Best < 0 && distance <= coach.Horizon {
		return text + fmt.Sprintf(", though %v could still win in %d.", v.person(e.Side().Other()), distance)
	}
	return text + "."
}

// deepCost says what a deep slip threw away.
func (v Voice) deepCost(m *coach.Move) string {
	if m.Played < 0 {
		return sentence("after it %v could force a win in %d, which is too far ahead to see.",
			v.person(m.Side().Other()), m.Played.Distance(m.Before.Discs()))
	}
	return sentence("it turned a win in %d, too far ahead to see, into a draw.", m.Best.Distance(m.Before.Discs()))
}
