package explain

import (
	"fmt"
	"slices"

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
		cost += " " + sentence("%s %s, which %s.", opponent.does("answer"), where, v.makes(e.After(), reply))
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

// does says what a column does that can be seen on the grid, as the end of
// "column 4", or nothing. A rival, if not nil, is a game in which another column went wrong.
func (v Voice) does(game *grid.Game, c grid.Column, rival *grid.Game) string {
	after, opponent := game.After(c), v.person(game.Turn().Other())
	switch danger, fours := coach.DangerIn(game, coach.Horizon), after.WinningColumns(game.Turn()); {
	case danger != nil && danger.In == 1:
		return "blocks the four"
	case danger != nil && fours != nil:
		return fmt.Sprintf("threatens four, which leaves %v no time to start a trap in column %v", opponent, danger.Key)
	case danger != nil:
		return fmt.Sprintf("stops a trap: %v could have played %v, and won in %d", opponent, danger.Key, danger.In)
	case coach.Made(game, c) != nil:
		return v.makes(game, c)
	case rival != nil && rival.Winner() == opponent.side && rival.WinningLine().Contains(after.LastCell()):
		return fmt.Sprintf("takes a cell of the four that %s otherwise", opponent.does("make"))
	case coach.Denied(game, c) != nil:
		return fmt.Sprintf("takes the cell with which %v would make a threat in %s", opponent, coach.Denied(game, c)[0])
	case fours != nil:
		block, blocked := fours[0], after.After(fours[0])
		goesOn := !blocked.Over() && blocked.HasRoom(block) && !blocked.After(block).Over() && coach.Made(blocked, block) != nil
		return fmt.Sprintf("threatens four, so that %v must block in %v", opponent, block) + either(goesOn, ", and a disc on top of that makes a lasting threat", "")
	}
	return ""
}

// makes names the threat that a column makes for later. There must be one.
func (v Voice) makes(game *grid.Game, c grid.Column) string {
	return fmt.Sprintf("makes a threat: %s would give %v four", coach.Made(game, c)[0], v.person(game.Turn()))
}

// instead says what the better columns would have done about a deep slip, which led to a rival game.
func (v Voice) instead(e *coach.Explanation, rival *grid.Game) string {
	better := fmt.Sprintf("Better: %s, for a %s.", ranges(e.Better), either(e.Best > 0, "forced win", "draw"))
	opponent, reply := v.person(e.Side().Other()), rival.Move(e.Disc())
	if e.GivenUp() != nil {
		return better + " The threat would have stayed."
	}
	for _, c := range e.Better {
		if does := v.does(&e.Before, c, rival); does != "" {
			return fmt.Sprintf("%s Column %v %s.", better, c, does)
		}
	}
	switch lost := rival.Winner() == opponent.side; {
	case lost && reply == e.Column && (e.Opens(rival) || coach.Made(e.After(), reply) != nil):
		return fmt.Sprintf("%s Column %v gave %v the cell on top of it.", better, e.Column, opponent)
	case course.For(e) == course.StrongCells:
		c := course.StrongCells.Columns(&e.Before)[0]
		return fmt.Sprintf("%s Column %v has more say in the fours that are still possible.", better, c)
	case lost && slices.Contains(e.Better, reply):
		return fmt.Sprintf("%s Column %v takes the cell that %s next.", better, reply, opponent.does("want"))
	}
	return better
}
