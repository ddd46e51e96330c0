package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// Why says what is wrong with a column, or what is good about it.
func (v Voice) Why(e course.Explanation) string {
	if e.Kind == coach.NoSlip {
		return v.whyNoSlip(e.Explanation)
	}
	supposed := sentence("suppose %v played %v%s.", v.person(e.Side()), e.Column, v.fault(&e.Move))
	if e.Kind.Visible() {
		return v.tell(supposed, v.showVisible(e.Explanation)) +
			Paragraph(v.betterThanVisible(e.Explanation)) +
			remember(e.Explanation, e.Advice)
	}
	return v.tell(supposed, v.showDeep(e.Explanation)) +
		Paragraph(v.betterThanDeep(e.Explanation)) +
		remember(e.Explanation, e.Advice)
}

// whyNoSlip says what a column leads to, and how that compares with the best.
func (v Voice) whyNoSlip(e *coach.Explanation) string {
	result := fmt.Sprintf("Column %v %s", e.Column, leadsTo(e.Played, &e.Before))
	best := leadsTo(e.Best, &e.Before)
	after := e.After()
	switch {
	case after.Over() && e.Played > 0:
		return v.tell(result+": it makes four.", show("", discPicture(after)))
	case after.Over():
		return v.tell(result+": it fills the grid.", show("", discPicture(after)))
	case e.Played < 0 && e.Played == e.Best:
		return v.tell(result+", and no column holds out longer.", v.showSequel(e))
	case e.Played < 0:
		return v.tell(result+", but every column loses: the best "+best+".", v.showSequel(e))
	case e.Played < e.Best:
		return v.tell(result+"; the best "+best+".", v.showGood(e))
	}
	return v.tell(result+", and no column does better.", v.showGood(e))
}

// showGood shows why a column that is no slip wins or draws.
func (v Voice) showGood(e *coach.Explanation) showing {
	if win := e.Win; win != nil {
		return show(v.steps("", win, v.bind("Now", win.Bind)), v.bindPicture(win.Bind))
	}
	does := cmp.Or(v.effect(e.Reason), "is a quiet move, which gives nothing away")
	sequel := v.showSequel(e)
	sequel.text = Paragraph("It", does+".") + sequel.text
	return sequel
}
