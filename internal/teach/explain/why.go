package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// Why says what is wrong with a column, if anything is.
func (v Voice) Why(e *coach.Explanation) string {
	after, mover := e.After(), v.person(e.Side())
	leads := fmt.Sprintf("Column %v %s", e.Column, leadsTo(e.Played, &e.Before))
	switch {
	case e.Kind.Visible():
		s := v.showSlip(e)
		return Paragraph(sentence("suppose %v played %v%s.", mover, e.Column, v.fault(&e.Move))) + v.draw(s.pictures...) + s.text +
			Paragraph(v.better(e)) + Paragraph("Remember:", remember(e))
	case after.Winner() != grid.Nobody:
		return Paragraph(fmt.Sprintf("Nothing is wrong with column %v: it makes four.", e.Column)) + v.draw(discPicture(after, nil))
	case e.Kind == coach.Deep:
		return Paragraph(fmt.Sprintf("Column %v is a deep slip.", e.Column), v.deepCost(&e.Move), v.better(e)) + v.outlook(after, &e.Line)
	case e.Played < 0 && e.Played == e.Best:
		return Paragraph(leads+", and no column holds out longer.") + v.outlook(after, &e.Line)
	case e.Played < 0:
		return Paragraph(leads+", but every column loses: the best", leadsTo(e.Best, &e.Before)+".") + v.outlook(after, &e.Line)
	case e.Played < e.Best:
		return Paragraph(leads+", so little is wrong with it. The best column", leadsTo(e.Best, &e.Before)+".")
	}
	return Paragraph(fmt.Sprintf("Nothing is wrong with column %v: it %s, and no column does better.", e.Column, leadsTo(e.Played, &e.Before)))
}

// outlook shows where perfect play leads from a disc that does not win.
func (v Voice) outlook(after, line *grid.Game) string {
	w := coach.Win{Start: after, Line: line}
	switch {
	case line.Winner() == grid.Nobody:
		return v.draw(discPicture(after, nil), picture{caption: "After perfect play", game: line})
	case w.In() <= coach.Horizon:
		s := v.showPunishment(w)
		return v.draw(s.pictures...) + s.text
	}
	b := w.Bind()
	return v.draw(discPicture(after, nil), v.bindPicture(b)) +
		Paragraph(fmt.Sprintf("Perfect play leads to the second grid, %d discs later.", b.Game.Discs()-after.Discs()), v.bind("There", b))
}
