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

// planRule says what a plan's player does: as an order to "you", and as a habit of X or O.
func (v Voice) planRule(o plan.Outline) string {
	me, opponent := v.person(o.Side), v.person(o.Side.Other())
	rule := sequelOf(o, me, opponent)
	if first := firstMoves(o); first != "" {
		rule = fmt.Sprintf("%s %s. Then %s", me.shall("play"), first, rule)
	}
	if o.OpponentStarts {
		return fmt.Sprintf("Once %s played, %s", opponent.does("have"), rule)
	}
	return capitalised(rule)
}

// firstMoves returns "3, then 5" or "2 or 4". It is empty if the plan names none.
func firstMoves(o plan.Outline) string {
	if o.Choice != nil {
		return lines.Or(o.Choice)
	}
	return strings.Join(numbers(o.First), ", then ")
}

// sequelOf says what comes after a plan's first moves.
func sequelOf(o plan.Outline, me, opponent person) string {
	switch o.Then {
	case plan.KeepsPairing:
		return fmt.Sprintf("%s on top of %s disc.", me.always("play"), opponent.possessive())
	case plan.MakesFour:
		return me.shall("make") + " four."
	case plan.FillsGrid:
		return "the grid fills up."
	}
	firstOfAll := fmt.Sprintf("%s four or a trap, %s a four, and %s playing right under either side's threat",
		me.shall("make"), me.verb("block"), me.verb("avoid"))
	return fmt.Sprintf("%s. (Before all that, %s.)", habit(o.Habit, me), firstOfAll)
}

// habit says which discs the player answers, and where the others go.
func habit(h plan.Habit, me person) string {
	places := placesToWait(h.Places)
	answers := me.shall("answer")
	waits := me.verb("play") + " " + places
	switch h.Answering {
	case plan.AnswersAll:
		return fmt.Sprintf("%s every disc in the same column or, if that is full or unsafe, %s", answers, waits)
	case plan.AnswersExcept:
		return fmt.Sprintf("%s every disc in the same column, except in %s, and otherwise %s", answers, lines.Or(h.Named), waits)
	case plan.AnswersIn:
		return fmt.Sprintf("%s any disc in %s by playing on top, and otherwise %s", answers, lines.Or(h.Named), waits)
	}
	if h.Insists {
		return me.shall("play") + " " + places + " whenever possible"
	}
	return me.shall("play") + " " + places
}

// placesToWait returns "2 or 4, or else anywhere but 6".
func placesToWait(places []plan.Place) string {
	if places == nil {
		return "anywhere"
	}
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
