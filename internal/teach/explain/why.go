package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/teach/coach"
)

// Why says what is wrong with a column, or what is good about it.
func (v Voice) Why(e *coach.Explanation) string {
	after, mover := e.After(), v.person(e.Side())
	headline := fmt.Sprintf("Column %v %s", e.Column, leadsTo(e.Played, &e.Before))
	var s showing
	switch {
	case e.Kind != coach.NoSlip:
		headline = sentence("suppose %v played %v%s.", mover, e.Column, v.fault(&e.Move))
		if e.Kind == coach.Deep {
			s = v.showDeep(e)
			s.text += Paragraph(v.instead(e, e.Line)) + remember(e)
		} else {
			s = v.showSlip(e)
			s.text += Paragraph(v.better(e)) + remember(e)
		}
	case after.Over():
		headline, s.pictures = headline+": "+map[bool]string{true: "it makes four.", false: "it fills the grid."}[e.Played > 0], []picture{discPicture(after)}
	case e.Played < 0 && e.Played == e.Best:
		headline, s = headline+", and no column holds out longer.", v.sequel(e)
	case e.Played < 0:
		headline, s = headline+", but every column loses: the best "+leadsTo(e.Best, &e.Before)+".", v.sequel(e)
	default:
		s = v.showGood(e)
		if headline += ", and no column does better."; e.Played < e.Best {
			headline = fmt.Sprintf("Column %v %s; the best %s.", e.Column, leadsTo(e.Played, &e.Before), leadsTo(e.Best, &e.Before))
		}
	}
	return Paragraph(headline) + v.draw(s.pictures...) + s.text
}

// showGood shows why a column that is no slip wins or draws.
func (v Voice) showGood(e *coach.Explanation) showing {
	w := coach.Win{Start: &e.Before, Line: e.Line}
	if e.Played > 0 && w.In() <= coach.Horizon {
		return showing{[]picture{v.bindPicture(w.Bind())}, v.steps("", w, v.bind("Now", w.Bind()))}
	}
	s := v.sequel(e)
	does := cmp.Or(v.does(&e.Before, e.Column, nil), "is a quiet move, which gives nothing away")
	s.text = Paragraph("It", does+".") + s.text
	return s
}

// sequel shows what follows a disc: a plan, or else the best line.
func (v Voice) sequel(e *coach.Explanation) showing {
	if e.Plan != nil {
		return v.showPlanAfter(e)
	}
	return v.outlook(e.After(), e.Line)
}
