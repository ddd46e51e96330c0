package explain

import (
	"fmt"
	"strings"

	"connect4/internal/lines"
	"connect4/internal/teach/plan"
)

// This file says what a plan asks of its player.

// goals say what a plan does, after "a plan that".
var goals = map[plan.Goal]string{plan.Win: "wins", plan.Draw: "holds the draw"}

// PlanBasics is what every plan but a pairing takes for granted. It is said once, and not with each plan.
const PlanBasics = "When you follow a plan, first make four or a trap, and block a four. " +
	"Do not play right under a threat while you have another column."

// planRule says what a plan's player does: as an order to "you", and as a habit of X or O.
func (v Voice) planRule(o plan.Outline) string {
	if o.OpponentStarts {
		return fmt.Sprintf("Once %s played, %s", v.person(o.Side.Other()).does("have"), v.duties(o))
	}
	return capitalised(v.duties(o))
}

// duties is planRule without a capital letter, and without who starts.
func (v Voice) duties(o plan.Outline) string {
	me, opponent := v.person(o.Side), v.person(o.Side.Other())
	first := firstMoves(o)
	sequel := sequelOf(o, me, opponent)
	switch {
	case first == "" && sequel == "":
		return me.does("have") + " only to wait."
	case first == "":
		return sequel + "."
	case sequel == "":
		return fmt.Sprintf("%s %s.", me.shall("play"), first)
	}
	return fmt.Sprintf("%s %s. Then %s.", me.shall("play"), first, sequel)
}

// restOfPlan is planRule for one who has just heard the plan's first column.
func (v Voice) restOfPlan(o plan.Outline) string {
	o.Choice = nil
	if !o.OpponentStarts && o.First != nil {
		o.First = o.First[1:]
	}
	return "After it, " + v.duties(o)
}

// firstMoves returns "3, then 5" or "2 or 4". It is empty if the plan names none.
func firstMoves(o plan.Outline) string {
	if o.Choice != nil {
		return lines.Or(o.Choice)
	}
	return strings.Join(numbers(o.First), ", then ")
}

// sequelOf says what comes after a plan's first moves. It is empty if any column will do.
func sequelOf(o plan.Outline, me, opponent person) string {
	switch o.Then {
	case plan.KeepsPairing:
		return fmt.Sprintf("%s on top of %s disc", me.always("play"), opponent.possessive())
	case plan.MakesFour:
		return me.shall("make") + " four"
	case plan.FillsGrid:
		return "the grid fills up"
	}
	return habit(o.Habit, me)
}

// habit says which discs the player answers, and where the others go. It is empty if it asks for neither.
func habit(h plan.Habit, me person) string {
	answers := answering(h, me)
	places := placesToWait(h.Places)
	switch {
	case places == "":
		return answers
	case answers != "":
		return fmt.Sprintf("%s, and otherwise %s %s", answers, me.verb("play"), places)
	case h.Insists:
		return me.shall("play") + " " + places + " whenever possible"
	}
	return me.shall("play") + " " + places
}

// answering says which discs the player answers. For none it is empty.
func answering(h plan.Habit, me person) string {
	answers := me.shall("answer")
	switch h.Answering {
	case plan.AnswersAll:
		return answers + " every disc in the same column"
	case plan.AnswersExcept:
		return fmt.Sprintf("%s every disc in the same column, except in %s", answers, lines.Or(h.Named))
	case plan.AnswersIn:
		return fmt.Sprintf("%s any disc in %s by playing on top", answers, lines.Or(h.Named))
	}
	return ""
}

// placesToWait returns "2 or 4, or else anywhere but 6". For no places it is empty.
func placesToWait(places []plan.Place) string {
	var texts []string
	for _, place := range places {
		text := lines.Or(place.Columns)
		if place.AllBut {
			text = "anywhere but " + text
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", or else ")
}
