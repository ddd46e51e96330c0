package explain

import (
	"fmt"
	"strings"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// This file shows why a plan works.

// Plan states a plan and shows why it works. For nil, it says that there is none.
func (v Voice) Plan(p *coach.ExplainedPlan) string {
	if p == nil {
		return Paragraph("There is no simple plan here, of the kind that fits in a sentence and works against every defence.")
	}
	me, opponent := v.person(p.Side), v.person(p.Side.Other())
	claim := sentence("%s a plan that %s, whatever %s.", me.does("have"), goals[p.Goal], opponent.does("play"))
	return v.tell(claim+" "+v.planRule(p.Outline), v.showPlan(p))
}

// PlanOfGame is Plan for one that starts somewhere in a game.
func (v Voice) PlanOfGame(p *coach.ExplainedPlan) string {
	if p == nil {
		return Paragraph("This game had no simple plan to show. On the analysis board, plan looks in any position.")
	}
	return fmt.Sprintf("After %s of the game:\n", lines.Count(p.Game.Discs(), "disc")) + v.Plan(p)
}

// showPlan shows why a plan works, in one picture.
func (v Voice) showPlan(p *coach.ExplainedPlan) showing {
	switch p.Argument {
	case coach.PairsOff:
		return show(v.whyPairsSuffice(p), cellsPicture(p))
	case coach.EndsAtOnce:
		return show("", picture{caption: "How it ends", game: p.Shown, bracket: true})
	case coach.BindsSoon:
		return show(prose(wayToBind(p), v.bind("There", p.Bind)), v.bindPicture(p.Bind))
	}
	return show(prose(v.forcedAnswers(p), v.whoGetsWhat(p), v.whyCellsSuffice(p), v.bestDefence(p)), cellsPicture(p))
}

// wayToBind leads from a plan's position to the picture of its bind. It is empty if they are the same.
func wayToBind(p *coach.ExplainedPlan) string {
	if p.Shown.Discs() == p.Game.Discs() {
		return ""
	}
	return "No defence lasts longer than " + strings.Join(discsAfter(p.Game.Discs(), p.Shown), " ") + "."
}

// cellsPicture marks the cells that each side gets under a plan, and the four that wins.
func cellsPicture(p *coach.ExplainedPlan) picture {
	pic := picture{caption: "Why it works", game: p.Shown}
	if p.Shown.Discs() > p.Game.Discs() {
		pic.caption = "Once the plan has begun"
		pic.bracket = p.Shown.Discs() == p.Game.Discs()+1 // of several discs, the last would be taken for the first
	}
	pic.marks.Line = p.Four
	pic.mark('*', p.Missing)
	pic.mark('+', p.Own)
	pic.mark('-', p.Theirs)
	return pic
}

// whyPairsSuffice reads the picture of a pairing.
func (v Voice) whyPairsSuffice(p *coach.ExplainedPlan) string {
	me, opponent := v.person(p.Side), v.person(p.Side.Other())
	text := fmt.Sprintf("The empty cells pair off: %s the lower ones (-), and no four.", opponent.does("get"))
	if p.Four == 0 {
		return text
	}
	return prose(text, sentence("%s the upper ones, and a four (*).", me.does("get")))
}

// forcedAnswers accounts for the opponent's discs that cellsPicture adds to the plan's position. For none it is empty.
func (v Voice) forcedAnswers(p *coach.ExplainedPlan) string {
	if p.Shown.Discs() < p.Game.Discs()+2 {
		return ""
	}
	return sentence("%s no choice at first.", v.person(p.Side.Other()).does("have"))
}

// whoGetsWhat reads the + and - of cellsPicture. It is empty if there are none.
func (v Voice) whoGetsWhat(p *coach.ExplainedPlan) string {
	me, opponent := v.person(p.Side), v.person(p.Side.Other())
	switch {
	case p.Theirs != 0 && p.Own != 0:
		return fmt.Sprintf("The plan gives %v the - cells, and %v the cells on top of them (+).", opponent, me)
	case p.Theirs != 0: // the cells on top are all part of the four
		return fmt.Sprintf("The plan gives %v the - cells, and %v the cells on top of them.", opponent, me)
	case p.Own != 0:
		return fmt.Sprintf("The plan gives %v the + cells.", me)
	}
	return ""
}

// whyCellsSuffice says how the cells that the player gets bring the plan's goal about.
func (v Voice) whyCellsSuffice(p *coach.ExplainedPlan) string {
	opponent := v.person(p.Side.Other())
	four := v.person(p.Side).possessive() + " four (small letters)"
	switch p.Argument {
	case coach.NeedsOneCell:
		return fmt.Sprintf("The * cell completes %s, so %v cannot play right under it.", four, opponent)
	case coach.GetsTheFour:
		return sentence("%v never %s a * cell, and together they complete %s.", opponent, opponent.verb("get"), four)
	case coach.PunishesGrab:
		return fmt.Sprintf("The * cells complete %s. If %s one, another four wins sooner.", four, opponent.does("take"))
	case coach.Varies:
		return fmt.Sprintf("Against the longest defence, the * cells complete %s.", four)
	case coach.LeavesNoRoom:
		return sentence("%s no room left for a four.", opponent.does("have"))
	case coach.SpoilsEveryFour:
		return sentence("every four that %v could still make needs one of them, so %[1]v cannot win.", opponent)
	}
	room := "room for a four"
	if p.Own != 0 {
		room += " without them"
	}
	return sentence("%s %s, but the plan always stops it in time.", opponent.does("have"), room)
}

// bestDefence says how the longest defence against a plan ends. It is empty for a draw, or if that has been said.
func (v Voice) bestDefence(p *coach.ExplainedPlan) string {
	opponent := v.person(p.Side.Other())
	switch {
	case p.Bind == nil || p.Argument == coach.Varies:
		return ""
	case p.Bind.Squeezes():
		return sentence("%s out of safe columns first.", opponent.does("run"))
	}
	return "In the end that four is part of a trap."
}
