package explain

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// This file explains discs whose worth lies too far ahead to see, by what can be seen of it.

// showDeep shows what a deep slip threw away.
func (v Voice) showDeep(e *coach.Explanation) showing {
	if threat := e.GivenUp; threat != nil {
		opponent := v.person(e.Side().Other())
		worth := sentence("%s, and %v could not play under that cell without losing.", makesFour(*threat), opponent)
		loss := fmt.Sprintf("Now %v can simply block it.", opponent)
		return show(Paragraph(worth, loss, v.costOfDeep(e)), discPicture(e.After(), *threat))
	}
	sequel := v.showSequel(e)
	if e.Plan == nil { // a plan says by itself what the slip costs
		sequel.text = Paragraph(v.costOfDeep(e), v.threateningReply(e)) + sequel.text
	}
	return sequel
}

// costOfDeep says how a deep slip changed the outcome.
func (v Voice) costOfDeep(e *coach.Explanation) string {
	if e.Played < 0 {
		return sentence("after it, %v can force a win in %d.", v.person(e.Side().Other()), e.PlayedIn())
	}
	return sentence("%v could have forced a win, and after it can expect only a draw.", v.person(e.Side()))
}

// threateningReply says what threat the answer to a deep slip makes. It is empty if that makes none.
func (v Voice) threateningReply(e *coach.Explanation) string {
	reply := e.Reply
	if reply == nil {
		return ""
	}
	where := "in " + reply.Column.String()
	if reply.Column == e.Column {
		where = "on top of it"
	}
	return sentence("%s %s, which %s.", v.person(reply.Side).does("answer"), where, v.effect(*reply))
}

// showSequel shows a disc, and beside it what comes of it. That is a plan if there is one, or
// else the opponent's near win, or else the far trap that perfect play ends in. A draw has none.
func (v Voice) showSequel(e *coach.Explanation) showing {
	disc := discPicture(e.After())
	switch {
	case e.Plan != nil:
		shown := v.showPlan(e.Plan)
		text := Paragraph(v.planClaim(e), v.planRule(e.Plan.Outline)) + shown.text
		return show(text, append([]picture{disc}, shown.pictures...)...)
	case e.Win != nil:
		return v.showPunishment(e.Win)
	case e.Bind != nil:
		later := lines.Count(e.Bind.Game.Discs()-e.Disc(), "disc")
		text := Paragraph(fmt.Sprintf("Best play leads to the second grid, %s later.", later), v.bind("There", e.Bind))
		return show(text, disc, v.bindPicture(e.Bind))
	}
	return show("", disc)
}

// planClaim says what the plan of an explanation has to do with its disc.
func (v Voice) planClaim(e *coach.Explanation) string {
	planner := v.person(e.Plan.Side)
	wasDropped := e.Plan.Game == e.Before
	if wasDropped {
		return sentence("it leaves only a draw, and %v had a plan that wins.", planner)
	}
	return sentence("after it, %s a plan that %s.", planner.does("have"), goals[e.Plan.Goal])
}

// betterThanDeep names the columns that are better than a deep slip, and says why.
func (v Voice) betterThanDeep(e *coach.Explanation) string {
	gain := "draw"
	if e.Best > 0 {
		gain = "forced win"
	}
	return fmt.Sprintf("Better: %s, for a %s. %s", anyOf(e.Better), gain, v.whyBetter(e.Reason))
}
