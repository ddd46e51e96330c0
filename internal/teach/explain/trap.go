package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// This file tells wins that are near enough to see. One that takes 2 discs or more ends
// in a bind: a position in which the loser has no safe column.

// showPunishment shows how the opponent wins soon after a disc.
func (v Voice) showPunishment(w *coach.Win) showing {
	if w.In == 1 {
		return v.showFour(w.Start, w.Four)
	}
	text := v.steps("", w, v.bind("Now", w.Bind))
	return show(text, discPicture(w.Start), v.bindPicture(w.Bind))
}

// showFour shows a threat that is playable after a game's last disc.
func (v Voice) showFour(game *grid.Game, t coach.Threat) showing {
	where := "in column " + t.Column.String()
	if t.Column == game.LastCell().Column {
		where = "on top of it"
	}
	text := sentence("%v can win %s: %s.", v.person(t.Side), where, makesFour(t))
	return show(text, discPicture(game, t))
}

// makesFour reads a picture of one threat.
func makesFour(t coach.Threat) string {
	smallLetter := strings.ToLower(t.Side.String())
	return fmt.Sprintf("the * and the small %s's make four %s", smallLetter, direction(t.Line))
}

// steps tells a win in 2 or more, a line for each step. The intro goes
// before the first. The outcome follows the last, in place of the loser's reply.
func (v Voice) steps(intro string, w *coach.Win, outcome string) string {
	var told []string
	for i, step := range w.Steps {
		disc := v.disc(w.Winner(), step)
		if i == len(w.Steps)-1 {
			told = append(told, disc+". "+outcome)
		} else {
			told = append(told, disc+v.reply(w.Winner(), step))
		}
	}
	return prose(intro, strings.Join(told, "\n"))
}

// disc starts a sentence with a step's disc: "X plays 4".
func (v Voice) disc(side grid.Side, step coach.Step) string {
	if step.Blocks {
		return sentence("%s in %v", v.person(side).does("block"), step.Column)
	}
	return sentence("%s %v", v.person(side).does("play"), step.Column)
}

// reply ends that sentence with what the loser can do about the disc.
func (v Voice) reply(side grid.Side, step coach.Step) string {
	winner, loser := v.person(side), v.person(side.Other())
	switch step.Pressure {
	case coach.MustBlock:
		return fmt.Sprintf(" and %s four, so %v must block in %v.", winner.verb("threaten"), loser, step.Reply)
	case coach.OneSafeColumn:
		return ". " + sentence("%s only one safe column, %v.", loser.does("have"), step.Reply)
	}
	return fmt.Sprintf(". No answer is good enough: say %s %v.", loser.does("play"), step.Reply)
}

// bind says why a side has no safe column, for a picture that marks the cells.
// It opens with when that is, such as "Now".
func (v Voice) bind(when string, b *coach.Bind) string {
	winner, loser := v.person(b.Winner()), v.person(b.Loser())
	switch b.Shape {
	case coach.Fork:
		return fmt.Sprintf("%s %s %d cells (*) that make four, and %v can block only one.",
			when, winner.does("have"), len(b.Threats), loser)
	case coach.Stack:
		return fmt.Sprintf("%s %s 2 cells (*) that make four, one above the other: if %s the lower, %s on the upper.",
			when, winner.does("have"), loser.does("block"), winner.does("win"))
	}
	where := "any column"
	if len(b.Threats) == 1 {
		where = fmt.Sprintf("column %v, the only one left,", b.Threats[0].Column)
	}
	return fmt.Sprintf("%s %s no safe column: a disc in %s lets %v make four on top of it (*).",
		when, loser.does("have"), where, winner)
}

// bindInBrief names what the winner has, where there is no picture.
func (v Voice) bindInBrief(b *coach.Bind) string {
	columns := named("column", columnsOf(b.Threats))
	switch b.Shape {
	case coach.Fork:
		return fmt.Sprintf("%d threats at once, in %s", len(b.Threats), columns)
	case coach.Stack:
		return fmt.Sprintf("2 threats in column %v, one above the other", b.Threats[0].Column)
	}
	threats := "threats"
	if len(b.Threats) == 1 {
		threats = "a threat"
	}
	return fmt.Sprintf("%s in %s, leaving %v no safe column", threats, columns, v.person(b.Loser()))
}

func columnsOf(threats []coach.Threat) []grid.Column {
	var columns []grid.Column
	for _, t := range threats {
		columns = append(columns, t.Column)
	}
	return columns
}
