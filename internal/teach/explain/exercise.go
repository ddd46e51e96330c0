package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// yourDisc is a caption for an exercise, in which discs have no numbers to speak of.
const yourDisc = "Your disc is in [ ]"

// Refutation shows why a column is not the answer to an exercise, without
// giving that away, and ends with the exercise's grid. The line is perfect play
// from after the column.
func (v Voice) Refutation(m *coach.Move, line *grid.Game) string {
	after, opponent := m.After(), v.person(m.Side().Other())
	s := showing{pictures: []picture{discPicture(after, nil)}}
	if distance := m.Played.Distance(m.Before.Discs()); m.Played < 0 && distance <= coach.Horizon {
		s = v.showPunishment(coach.Win{Start: after, Line: line})
		s.text = Paragraph(fmt.Sprintf("Not %v: it loses in %d.", m.Column, distance)) + s.text
	} else if after.Over() {
		s.text = Paragraph(fmt.Sprintf("Not %v: it only draws.", m.Column))
	} else {
		reply := after.After(line.Move(after.Discs()))
		s.pictures = append(s.pictures, picture{caption: sentence("%s answer", opponent.possessive()), game: reply, bracket: true})
		result := "the chance is gone"
		switch {
		case m.Played > 0:
			result = fmt.Sprintf("you still win, but in %d instead of %d", distance, m.Best.Distance(m.Before.Discs()))
		case m.Played < 0 && m.Kind == coach.Deep:
			result = fmt.Sprintf("can win in %d", distance)
		}
		forcing := ""
		if reply.CanWin(opponent.side) {
			forcing = ", which threatens four"
		}
		s.text = Paragraph(fmt.Sprintf("Not %v: %s %v%s, and %s.", m.Column, opponent.does("answer"), line.Move(after.Discs()), forcing, result))
	}
	s.pictures[0].caption = yourDisc
	return v.draw(append(s.pictures, picture{caption: "Try again from here", game: &m.Before})...) + s.text
}

// Approval shows a right answer to an exercise and says what is good about it,
// with a word if the best column was better.
func (v Voice) Approval(opening string, m *coach.Move, best grid.Column) string {
	after, opponent, g := m.After(), m.Side().Other(), m.Before.Grid()
	distance := m.Played.Distance(m.Before.Discs())
	var does, better string
	var marked []coach.Threat
	switch b := coach.BindOf(after); {
	case after.Winner() != grid.Nobody:
		does = "makes four."
	case b != nil:
		does, marked = "sets the trap. "+v.bind("Now", b), b.Threats
	case g.WinsAt(m.Column, opponent):
		does = "blocks the four."
	case m.Played > 0 && distance <= 2*coach.Horizon:
		does = fmt.Sprintf("wins in %d.", distance)
	case m.Played < 0 && distance <= coach.Horizon:
		does = fmt.Sprintf("holds out, though %v can still win in %d.", opponent, distance)
	case m.Played >= 0:
		does = fmt.Sprintf("is safe: with perfect play it %s.", leadsTo(m.Played, &m.Before))
	default:
		does = fmt.Sprintf("leaves %v no win in %d or fewer.", opponent, coach.Horizon)
	}
	if m.Played < m.Best {
		better = fmt.Sprintf("Column %v was better still: it %s", best, leadsTo(m.Best, &m.Before))
		if m.Played < 0 {
			better += ", while with perfect play yours " + leadsTo(m.Played, &m.Before)
		}
		better += "."
	}
	return v.draw(picture{yourDisc, after, true, marked}) + Paragraph(fmt.Sprintf("%s column %v %s", opening, m.Column, does), better)
}
