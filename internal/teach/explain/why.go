package explain

import (
	"cmp"
	"fmt"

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
	does := cmp.Or(v.does(&e.Before, e.Column, nil), "is a quiet move, which gives nothing away")
	return showing{s.pictures, Paragraph("It", does+".") + s.text}
}
