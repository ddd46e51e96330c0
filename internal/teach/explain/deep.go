package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// This file explains discs whose worth lies too far ahead to see, by what can be seen of it.

// showDeep shows what a deep slip threw away.
func (v Voice) showDeep(e *coach.Explanation) showing {
	mover, opponent := v.person(e.Side()), v.person(e.Side().Other())
	cost := sentence("%v could have forced a win, and after it can expect only a draw.", mover)
	if e.Played < 0 {
		cost = sentence("after it, %v can force a win in %d.", opponent, e.Played.Distance(e.Before.Discs()))
	}
	if t := e.GivenUp(); t != nil {
		return showing{[]picture{discPicture(e.After(), *t)}, Paragraph(
			sentence("%s, and %v could not play under that cell without losing. Now %[2]v can simply block it.", makesFour(*t), opponent), cost)}
	}
	s := v.sequel(e)
	if e.Plan != nil {
		return s
	}
	if reply := e.Line.Move(e.Disc()); coach.Made(e.After(), reply) != nil { // a slip is never the last disc, as that has no choice
		where := either(reply == e.Column, "on top of it", "in "+reply.String())
		cost += " " + sentence("%s %s, which %s.", opponent.does("answer"), where, v.effect(coach.Reason{Side: opponent.side, Effect: coach.MakesThreat, Threat: coach.Made(e.After(), reply)[0]}))
	}
	return showing{s.pictures, Paragraph(cost) + s.text}
}

// sequel shows a disc beside the plan that explains it, or else beside the trap that perfect play ends in.
func (v Voice) sequel(e *coach.Explanation) showing {
	after, winner := e.After(), e.Line.Winner()
	disc, w := []picture{discPicture(after)}, coach.Win{Start: after, Line: e.Line}
	switch {
	case e.Plan != nil:
		s, planner := v.showPlan(e.Plan), v.person(e.Plan.Side)
		claim := sentence("after it, %s a plan that %s.", planner.does("have"), goals[e.Plan.Goal])
		if e.Plan.Game == e.Before {
			claim = sentence("it leaves only a draw, and %v had a plan that wins.", planner)
		}
		return showing{append(disc, s.pictures...), Paragraph(claim, v.planRule(e.Plan)) + s.text}
	case winner == grid.Nobody:
		return showing{pictures: disc}
	case winner == after.Turn() && w.In() <= coach.Horizon:
		return v.showPunishment(w)
	}
	b := w.Bind()
	return showing{append(disc, v.bindPicture(b)), Paragraph(
		fmt.Sprintf("Best play leads to the second grid, %s later.", lines.Count(b.Game.Discs()-after.Discs(), "disc")), v.bind("There", b))}
}

// instead says what the better columns would have done about a deep slip, which led to a rival game.
func (v Voice) instead(e *coach.Explanation, rival *grid.Game) string {
	better := fmt.Sprintf("Better: %s, for a %s.", ranges(e.Better), either(e.Best > 0, "forced win", "draw"))
	r := coach.Compare(&e.Move, e.Better, rival)
	if advice := course.Advise(e); advice != nil && advice.Effect() != coach.NoEffect && (r.Effect == coach.NoEffect || r.Effect == coach.TakesWantedCell) {
		r.Column, r.Effect = advice.Column, advice.Effect()
	}
	return better + " " + v.whyBetter(r)
}
