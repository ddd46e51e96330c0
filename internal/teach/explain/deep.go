package explain

import (
	"fmt"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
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
	s := v.outlook(e.After(), &e.Line)
	reply := e.Line.Move(e.Disc()) // a slip is never the last disc, as that has no choice
	if does := v.does(e.After(), reply, nil); does != "" && reply == e.Column {
		cost += " " + sentence("it opens the cell above for %v, whose disc there %s.", opponent, does)
	} else if does != "" {
		cost += " " + sentence("%s %v, which %s.", opponent.does("answer"), reply, does)
	}
	s.text = Paragraph(cost) + s.text
	return s
}

// outlook shows where perfect play leads from a disc, with the trap that it ends in.
func (v Voice) outlook(after, line *grid.Game) showing {
	w := coach.Win{Start: after, Line: line}
	switch {
	case line.Winner() == grid.Nobody:
		return showing{pictures: []picture{discPicture(after)}}
	case line.Winner() == after.Turn() && w.In() <= coach.Horizon:
		return v.showPunishment(w)
	}
	b := w.Bind()
	return showing{[]picture{discPicture(after), v.bindPicture(b)}, Paragraph(
		fmt.Sprintf("Best play leads to the second grid, %s later.", lines.Count(b.Game.Discs()-after.Discs(), "disc")), v.bind("There", b))}
}

// does says what a column does that can be seen on the grid, as the end of
// "column 4", or nothing. A rival, if not nil, is a game in which another column went wrong.
func (v Voice) does(game *grid.Game, c grid.Column, rival *grid.Game) string {
	after, opponent := game.After(c), v.person(game.Turn().Other())
	cell, made, danger := after.LastCell(), coach.MadeBy(after), coach.DangerIn(game)
	waiting := slices.IndexFunc(made, func(t coach.Threat) bool { return t.Wait > 0 })
	forces := after.CanWin(game.Turn())
	switch {
	case danger != nil && danger.In == 1:
		return "blocks the four"
	case danger != nil && forces:
		return fmt.Sprintf("threatens four, which leaves %v no time to start a trap in column %v", opponent, danger.Key)
	case danger != nil:
		return fmt.Sprintf("stops a trap: %v could have played %v, and won in %d", opponent, danger.Key, danger.In)
	case waiting >= 0:
		return fmt.Sprintf("makes a threat: %s would give %v four", places(made[waiting:waiting+1]), v.person(game.Turn()))
	case rival != nil && rival.Winner() == opponent.side && rival.WinningLine().Contains(cell):
		return fmt.Sprintf("takes a cell of the four that %s otherwise", opponent.does("make"))
	case forces:
		return fmt.Sprintf("threatens four, so that %v must block in %v", opponent, after.WinningColumns(game.Turn())[0])
	}
	if denied := coach.Denied(game, c); denied != nil {
		return fmt.Sprintf("takes the cell with which %v would make a threat in %s", opponent, places(denied[:1]))
	}
	return ""
}

// instead says what the better columns would have done about a deep slip, which led to a rival game.
func (v Voice) instead(e *coach.Explanation, rival *grid.Game) string {
	keeps := "a draw"
	if e.Best > 0 {
		keeps = "a win"
	}
	better := fmt.Sprintf("Better: %s, which kept %s in hand.", ranges(e.Better), keeps)
	if e.GivenUp() != nil {
		return better + " The threat would have stayed."
	}
	for _, c := range e.Better {
		if does := v.does(&e.Before, c, rival); does != "" {
			return fmt.Sprintf("%s Column %v %s.", better, c, does)
		}
	}
	if winner := v.person(e.Side().Other()); rival.Winner() == winner.side && e.Opens(rival) {
		return fmt.Sprintf("%s It leaves closed the cell above column %v's disc, which %s.", better, e.Column, winner.does("need"))
	}
	return better
}
