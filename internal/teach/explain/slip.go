package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// A showing is one point, made with pictures.
type showing struct {
	pictures []picture
	text     string
}

// fault names a slip, as the end of "you played 4".
func (v Voice) fault(m *coach.Move) string {
	opponent := v.person(m.Side().Other())
	switch m.Kind {
	case coach.MissedWin:
		return " and missed a win"
	case coach.MissedBlock:
		return " and missed a block"
	case coach.UnderThreat:
		return fmt.Sprintf(", right under %s winning cell", opponent.possessive())
	case coach.AllowedTrap:
		return fmt.Sprintf(" and allowed a trap: %v could win in %d", opponent, m.Played.Distance(m.Before.Discs()))
	case coach.MissedTrap:
		return fmt.Sprintf(" and missed a trap: %v could win in %d", v.person(m.Side()), m.Best.Distance(m.Before.Discs()))
	}
	return ", a deep slip"
}

func (v Voice) headline(m *coach.Move) string {
	return fmt.Sprintf("Disc %d: %v played %v%s.", m.Disc(), v.person(m.Side()), m.Column, v.fault(m))
}

// showSlip shows what is wrong with a visible slip.
func (v Voice) showSlip(e *coach.Explanation) showing {
	switch e.Kind {
	case coach.MissedWin:
		wins := coach.Playable(&e.Before, e.Side())[:1]
		return showing{[]picture{discPicture(e.After(), wins)}, Paragraph(fmt.Sprintf("Column %v wins at once: %s.", wins[0].Column, makesFour(wins[0])))}
	case coach.MissedTrap:
		w := win{&e.Before, &e.Line}
		instead := v.bindPicture(w.bind())
		instead.caption += " instead"
		return showing{[]picture{discPicture(e.After(), nil), instead}, v.steps("Here is how.", w, v.bind("Now", w.bind()))}
	}
	return v.showPunishment(win{e.After(), &e.Line})
}

// showPunishment shows how the opponent wins soon after a disc.
func (v Voice) showPunishment(w win) showing {
	if w.in() > 1 {
		return showing{[]picture{discPicture(w.start, nil), v.bindPicture(w.bind())}, v.steps("", w, v.bind("Now", w.bind()))}
	}
	winner, wins := v.person(w.start.Turn()), coach.Playable(w.start, w.start.Turn())
	t := wins[0]
	where := fmt.Sprintf("in column %v", t.Column)
	if last := w.start.LastCell(); len(wins) == 1 && t.Column == last.Column {
		where = "on top of it"
	}
	return showing{[]picture{discPicture(w.start, wins[:1])}, Paragraph(sentence("%v can win %s: %s.", winner, where, makesFour(t)))}
}

// makesFour reads a picture of one threat.
func makesFour(t coach.Threat) string {
	return fmt.Sprintf("the * and the small %s's make four %s", strings.ToLower(t.Side.String()), direction(t.Line, t.Cell))
}

// better names the columns that were no slip, and does not oversell them.
func (v Voice) better(e *coach.Explanation) string {
	text := "Better: " + lines.Or(e.Better)
	if distance := e.Best.Distance(e.Before.Discs()); e.Best < 0 && distance <= coach.Horizon {
		return text + fmt.Sprintf(", though %v could still win in %d.", v.person(e.Side().Other()), distance)
	}
	return text + "."
}

// deepCost says what a deep slip threw away.
func (v Voice) deepCost(m *coach.Move) string {
	if m.Played < 0 {
		return sentence("after it %v could force a win in %d, which is too far ahead to see.",
			v.person(m.Side().Other()), m.Played.Distance(m.Before.Discs()))
	}
	return sentence("it turned a win in %d, too far ahead to see, into a draw.", m.Best.Distance(m.Before.Discs()))
}

// remember returns the one sentence to take away from a visible slip.
func remember(e *coach.Explanation) string {
	switch e.Kind {
	case coach.MissedWin:
		return "before anything else, look for a four of your own."
	case coach.MissedBlock:
		return howToSpot(coach.Playable(&e.Before, e.Side().Other())[0])
	case coach.UnderThreat:
		return "before you drop a disc, look at the cell above it."
	}
	b := coach.EndingOf(&e.Line).Bind
	switch mine := e.Kind == coach.MissedTrap; {
	case b.Shape == coach.Squeeze:
		return "when few columns are left, count the safe discs in each."
	case b.Shape == coach.Stack && mine:
		return "two threats, one right above the other, cannot be stopped."
	case b.Shape == coach.Stack:
		return "guard against two threats, one right above the other."
	case mine:
		return "look for a disc that makes two threats at once."
	case b.Game.Discs() == e.Disc()+1 && isOpenThree(b):
		return "block two discs on one row while both ends are still open."
	case b.Game.Discs() > e.Disc()+1:
		return "ask where a threat would force you to play, and what comes next."
	}
	return "ask whether one disc could give your opponent two threats."
}

func isOpenThree(b *coach.Bind) bool {
	left, right := b.Threats[0], b.Threats[1]
	return left.Row == right.Row && right.Column-left.Column == 4 && direction(left.Line, left.Cell) == across && direction(right.Line, right.Cell) == across
}

func howToSpot(t coach.Threat) string {
	left, right := grid.Cell{Column: t.Column - 1, Row: t.Row}, grid.Cell{Column: t.Column + 1, Row: t.Row}
	switch {
	case direction(t.Line, t.Cell) == diagonal:
		return "after each of your opponent's discs, check the diagonals too."
	case left.OnGrid() && right.OnGrid() && t.Line.Contains(left) && t.Line.Contains(right):
		return "three discs with a gap between them need blocking too."
	}
	return "when your opponent has three in a line, block the fourth cell."
}
