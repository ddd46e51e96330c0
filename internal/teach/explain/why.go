package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// Why says what is wrong with a column, or what is good about it.
func (v Voice) Why(e *coach.Explanation) string {
	supposed := sentence("suppose %v played %v%s.", v.person(e.Side()), e.Column, v.fault(&e.Move))
	result, best := fmt.Sprintf("Column %v %s", e.Column, leadsTo(e.Played, &e.Before)), leadsTo(e.Best, &e.Before)
	switch after := e.After(); {
	case e.Kind.Visible():
		return v.tell(supposed, v.showSlip(e, ""))
	case e.Kind == coach.Deep:
		return v.tell(supposed, v.showDeep(e)) + Paragraph(v.instead(e, e.Line)) + remember(e)
	case after.Over():
		return Paragraph(result+":", either(e.Played > 0, "it makes four.", "it fills the grid.")) + v.draw(discPicture(after))
	case e.Played < 0 && e.Played == e.Best:
		return v.tell(result+", and no column holds out longer.", v.sequel(e))
	case e.Played < 0:
		return v.tell(result+", but every column loses: the best "+best+".", v.sequel(e))
	case e.Played < e.Best:
		return v.tell(result+"; the best "+best+".", v.showGood(e))
	}
	return v.tell(result+", and no column does better.", v.showGood(e))
}

// showGood shows why a column that is no slip wins or draws.
func (v Voice) showGood(e *coach.Explanation) showing {
	w := coach.Win{Start: &e.Before, Line: e.Line}
	if e.Played > 0 && w.In() <= coach.Horizon {
		return showing{[]picture{v.bindPicture(w.Bind())}, v.steps("", w, v.bind("Now", w.Bind()))}
	}
	s := v.sequel(e)
	does := cmp.Or(v.effect(coach.ReasonFor(&e.Before, e.Column)), "is a quiet move, which gives nothing away")
	return showing{s.pictures, Paragraph("It", does+".") + s.text}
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
