package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
	"connect4/internal/teach/reason"
)

// This file is the middle stage of a reason: what to look for, but not the column.

// clue returns the clue of a hint's reason against a deep slip, for the side to move.
func (v Voice) clue(h *reason.Hint) showing {
	r := h.Reason
	switch {
	case r.Step == reason.ByPlan && r.IsAboutSlip():
		warning := fmt.Sprintf("Column %v would give %v a plan that %s.", r.Slip.Column, r.Plan.Side, goals[r.Plan.Goal])
		return show(prose(warning, whereToLook(h)))
	case r.Step == reason.ByPlan:
		return aim(r.Plan, &r.Slip.Before)
	case r.Step == reason.ByThreat:
		return clueOfThreat(h)
	case r.Step == reason.ByRule:
		return show(citedRule(r))
	}
	return show(prose("No short rule finds the column here.", whereToLook(h)))
}

// whereToLook narrows the choice down, where there is no better clue. It may be empty.
func whereToLook(h *reason.Hint) string {
	shortlist := h.Shortlist()
	if shortlist == nil {
		return ""
	}
	return "Look at " + named("column", shortlist) + "."
}

func clueOfThreat(h *reason.Hint) showing {
	t := h.Reason.Threat
	pic := fourPicture(h.Game, t.Line)
	switch t.Fate {
	case reason.Made:
		return show(fmt.Sprintf("A threat in %v would decide the game for you. Work towards this four (* and small letters).", t.Cell), pic)
	case reason.Opened:
		return show(fmt.Sprintf("This four (* and small letters) decides the game. Play elsewhere, so that %v has to open a cell of it.", t.Side.Other()), pic)
	case reason.GivenAway:
		return show(prose("Your threat (*) decides the game, if you keep it.", whereToLook(h)), pic)
	case reason.Allowed:
		return show(fmt.Sprintf("%v wants a threat in %v. Keep %[1]v from this four (* and small letters).", t.Side, t.Cell), pic)
	}
	warning := fmt.Sprintf("%v's threat (*) decides the game, unless you get rid of it.", t.Side)
	return show(prose(warning, whereToLook(h)), pic)
}

// aim says what the plan of the side to move in a game is after, and by what means, but not how it starts.
func aim(p *coach.ExplainedPlan, game *grid.Game) showing {
	claim := youHavePlan(p.Goal)
	switch {
	case p.Four != 0:
		text := fmt.Sprintf("%s It aims at this four (* and small letters), and gets it %s.", claim, means(p))
		return show(text, fourPicture(game, p.Four))
	case p.Goal == plan.Draw:
		return show(fmt.Sprintf("%s It keeps %v from every four %s.", claim, p.Side.Other(), means(p)))
	}
	return show(fmt.Sprintf("%s It soon leaves %v no safe column. %s", claim, p.Side.Other(), howItStarts(p)))
}

func youHavePlan(goal plan.Goal) string { return "You have a plan that " + goals[goal] + "." }

// means says how a plan goes on after its first moves.
func means(p *coach.ExplainedPlan) string {
	if p.IsPairing || p.Outline.Habit.Answering != plan.AnswersNone {
		return "by answering on top"
	}
	return "by waiting"
}

func howItStarts(p *coach.ExplainedPlan) string {
	if len(p.Outline.First) > 1 {
		return "Try a disc that leaves only one answer."
	}
	return "Count the safe cells."
}

// fourPicture marks the cells of a four that is still to be made.
func fourPicture(game *grid.Game, four grid.Line) picture {
	pic := picture{caption: "The four to look at", game: game}
	pic.marks.Line = four
	pic.mark('*', bitboard.Set(four)&bitboard.Of(game).Empty())
	return pic
}
