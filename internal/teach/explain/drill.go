package explain

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// This file words what a chapter says of the discs in its drills.

// DrillApproval shows how a right answer keeps the rule. The verdict, such as "Right:", starts the sentence.
func (v Voice) DrillApproval(verdict string, a *course.Approval) string {
	finding := v.finding(a.Finding, a.Side())
	if a.Shown == a.Column {
		text := fmt.Sprintf("%s column %v %s", verdict, a.Column, finding)
		return v.draw(diagramPicture(yourDisc, a.Diagram)) + Paragraph(text)
	}
	played := picture{caption: yourDisc, game: a.After(), bracket: true}
	text := fmt.Sprintf("%s column %v does no harm, but the rule gives column %v, which %s", verdict, a.Column, a.Shown, finding)
	return v.draw(played, diagramPicture("The rule's instead", a.Diagram)) + Paragraph(text)
}

// DrillRefutation shows how a wrong answer breaks the rule, and says what that costs.
func (v Voice) DrillRefutation(r *course.Refutation) string {
	why := fmt.Sprintf("it %s %s", v.finding(r.Finding, r.Side()), costOfWrongAnswer(&r.Move))
	return v.refuse(&r.Move, why, v.showBroken(r).pictures...)
}

// costOfWrongAnswer says what a wrong column leads to.
func costOfWrongAnswer(m *coach.Move) string {
	switch {
	case m.Played > 0:
		return "You would still win, but later"
	case m.Played == 0:
		return "Against perfect play it turns your win into a draw"
	case m.Best < 0:
		return "Against perfect play it loses sooner than need be"
	}
	return "Against perfect play it loses"
}

// DrillHint says what to look at in a drill, and from the second step on which column to play.
func (v Voice) DrillHint(hint course.Hint, step int) string {
	if step > 1 {
		return fmt.Sprintf("The rule gives column %v.\n", hint.Column)
	}
	again := Paragraph(againFor("the column"))
	rule := theRule(hint.Rule)
	switch {
	case hint.Ratings != nil:
		var counts []string
		for _, rating := range hint.Ratings {
			counts = append(counts, fmt.Sprintf("%d in %v", rating.Points, rating.Column))
		}
		return rule + Paragraph("The cells count", lines.And(counts)+".") + again
	case hint.Threats == nil:
		return rule + again
	}
	return v.Threats(hint.Game, hint.Threats) + rule + again
}
