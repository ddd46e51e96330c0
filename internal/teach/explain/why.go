package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// Why says what is wrong with a column, or what is good about it.
func (v Voice) Why(verdict *reason.Verdict) string {
	if verdict.Kind == coach.NoSlip {
		return v.tell(standing(&verdict.Move), v.showNoSlip(verdict))
	}
	supposed := sentence("suppose %v played %v%s.", v.person(verdict.Side()), verdict.Column, v.fault(&verdict.Move))
	return v.tell(supposed, v.showSlip(verdict.Reason)) + Paragraph(remember(verdict.Reason))
}

// standing says what a column that is no slip leads to, and how that compares with the best.
func standing(m *coach.Move) string {
	result := fmt.Sprintf("Column %v %s", m.Column, leadsTo(m.Played, &m.Before))
	best := leadsTo(m.Best, &m.Before)
	switch {
	case m.After().Over() && m.Played > 0:
		return result + ": it makes four."
	case m.After().Over():
		return result + ": it fills the grid."
	case m.Played < 0 && m.Played == m.Best:
		return result + ", and no column holds out longer."
	case m.Played < 0:
		return result + ", but every column loses: the best " + best + "."
	case m.Played < m.Best:
		return result + "; the best " + best + "."
	}
	return result + ", and no column does better."
}

// showNoSlip shows what comes of a column that is no slip.
func (v Voice) showNoSlip(verdict *reason.Verdict) showing {
	disc := discPicture(verdict.After())
	win := verdict.Win
	switch {
	case verdict.After().Over():
		return show("", disc)
	case win != nil && verdict.Played < 0:
		return v.showPunishment(win)
	case win != nil:
		return show(v.steps("", win, v.bind("Now", win.Bind)), v.bindPicture(win.Bind))
	case verdict.Reason != nil:
		return v.showBetter("It", verdict.Reason)
	}

	var does string
	if verdict.Played >= 0 && verdict.Merit.Effect.IsOnTheGrid() { // the score has been given, and a lost game has no merit
		does = "It " + v.effect(verdict.Merit) + "."
	}
	if p := verdict.Plan; p != nil {
		shown := v.showPlanAllowed(disc, p)
		shown.text = prose(does, shown.text)
		return shown
	}
	return show(cmp.Or(does, "No column here changes the result, and nothing short shows how it comes about."), disc)
}
