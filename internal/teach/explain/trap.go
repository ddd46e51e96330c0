package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// steps tells a win in 2 or more, a line for each of the winner's discs but the
// last. The opening goes before the first line, and the closing ends the last.
func (v Voice) steps(opening string, w coach.Win, closing string) (text string) {
	winner, loser := v.person(w.Start.Turn()), v.person(w.Start.Turn().Other())
	for disc := w.Start.Discs(); ; disc, opening = disc+2, "" {
		before, after := w.Line.Until(disc), w.Line.Until(disc+1)
		move := sentence("%s %v", winner.does("play"), w.Line.Move(disc))
		if g := before.Grid(); g.WinsAt(w.Line.Move(disc), loser.side) {
			move = sentence("%s in %v", winner.does("block"), w.Line.Move(disc))
		}
		switch reply := w.Line.Move(disc + 1); {
		case disc+3 == w.Line.Discs():
			return text + Paragraph(opening, move+".", closing)
		case after.CanWin(winner.side):
			text += Paragraph(opening, fmt.Sprintf("%s and %s four, so %v must block in %v.", move, winner.verb("threaten"), loser, reply))
		case bitboard.Of(&after).SafeMoves().Count() == 1:
			text += Paragraph(opening, move+".", sentence("%s only one safe column, %v.", loser.does("have"), reply))
		default:
			text += Paragraph(opening, move+".", fmt.Sprintf("No answer is good enough: say %s %v.", loser.does("play"), reply))
		}
	}
}

// bind says why a side has no safe column, for a picture that marks the cells.
// It opens with when that is, such as "Now".
func (v Voice) bind(when string, b *coach.Bind) string {
	winner, loser := v.person(b.Game.Turn().Other()), v.person(b.Game.Turn())
	switch b.Shape {
	case coach.Fork:
		return fmt.Sprintf("%s %s %d cells (*) that make four, and %v can block only one.", when, winner.does("have"), len(b.Threats), loser)
	case coach.Stack:
		return fmt.Sprintf("%s %s 2 cells (*) that make four, one above the other: if %s the lower, %s on the upper.",
			when, winner.does("have"), loser.does("block"), winner.does("win"))
	}
	where := either(len(b.Threats) > 1, "any column", fmt.Sprintf("column %v, the only one left,", b.Threats[0].Column))
	return fmt.Sprintf("%s %s no safe column: a disc in %s lets %v make four on top of it (*).", when, loser.does("have"), where, winner)
}

// bindInBrief names what the winner has, where there is no picture.
func (v Voice) bindInBrief(b *coach.Bind) string {
	switch b.Shape {
	case coach.Fork:
		return fmt.Sprintf("%d threats at once, in %s", len(b.Threats), named("column", columnsOf(b.Threats)))
	case coach.Stack:
		return fmt.Sprintf("2 threats in column %v, one above the other", b.Threats[0].Column)
	}
	threats := either(len(b.Threats) > 1, "threats", "a threat")
	return fmt.Sprintf("%s in %s, leaving %v no safe column", threats, named("column", columnsOf(b.Threats)), v.person(b.Game.Turn()))
}

func columnsOf(threats []coach.Threat) (columns []grid.Column) {
	for _, t := range threats {
		columns = append(columns, t.Column)
	}
	return columns
}

// showPunishment shows how the opponent wins soon after a disc.
func (v Voice) showPunishment(w coach.Win) showing {
	if w.In() == 1 {
		return v.showFour(w.Start, coach.Playable(w.Start, w.Start.Turn()))
	}
	return showing{[]picture{discPicture(w.Start), v.bindPicture(w.Bind())}, v.steps("", w, v.bind("Now", w.Bind()))}
}

// showFour shows a threat that is playable after a game's last disc.
func (v Voice) showFour(game *grid.Game, t coach.Threat) showing {
	where := either(t.Column == game.LastCell().Column, "on top of it", "in column "+t.Column.String())
	return showing{[]picture{discPicture(game, t)}, Paragraph(sentence("%v can win %s: %s.", v.person(t.Side), where, makesFour(t)))}
}

// makesFour reads a picture of one threat.
func makesFour(t coach.Threat) string {
	return fmt.Sprintf("the * and the small %s's make four %s", strings.ToLower(t.Side.String()), direction(t.Line))
}
