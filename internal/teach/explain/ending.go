package explain

import (
	"fmt"

	"connect4/internal/teach/coach"
)

// wasPunished reports whether the game ended as soon as a slip's line does, and the same way.
func wasPunished(l *coach.Lesson, e *coach.Explanation) bool {
	return !e.Kind.MissesChance() && l.Lost(e.Side()) && l.Game.Discs() <= e.Line.Discs()
}

// wentUnpunished says so if the opponent let a slip's punishment go.
func (v Voice) wentUnpunished(l *coach.Lesson, e *coach.Explanation) string {
	if e.Kind.MissesChance() || wasPunished(l, e) || l.Game.Discs() < e.Line.Discs() {
		return ""
	}
	return fmt.Sprintf("In the game, %v missed this chance.", v.person(e.Side().Other()))
}

// laterEnding tells a loser what won the game, if the leading slip did not.
func (v Voice) laterEnding(l *coach.Lesson, e *coach.Explanation) string {
	if l.Ending == nil || l.Ending.Bind == nil || playerWon(l) || wasPunished(l, e) {
		return ""
	}
	return Paragraph(fmt.Sprintf("In the end %v won with %s.", v.person(l.Game.Winner()), v.bindInBrief(l.Ending.Bind)))
}

// showEnding explains a game that no visible slip decided.
func (v Voice) showEnding(l *coach.Lesson) (s showing, advice string) {
	switch {
	case !l.Game.Over():
		return s, ""
	case l.Ending == nil:
		return showing{text: Paragraph("In the end every three was blocked, and the grid filled up.")},
			Paragraph("Remember: a single threat just gets blocked. To win, aim for two at once.")
	case l.Ending.Bind == nil:
		return s, ""
	}
	b, t := l.Ending.Bind, l.Ending.Threat
	winner := v.person(t.Side)
	p := v.bindPicture(b)
	p.caption = fmt.Sprintf("After disc %d", b.Game.Discs())
	s = showing{[]picture{p}, Paragraph(v.bind(fmt.Sprintf("The end came after disc %d. There", b.Game.Discs()), b))}
	fact := sentence("such a cell is called a threat. The one that won is in column %v, on %s (rows count from the bottom).", t.Column, rowOf(t))
	const longWait = 4
	waited := l.Ending.Since > l.SetUp && b.Game.Discs()-l.Ending.Since >= longWait
	if waited {
		fact += fmt.Sprintf(" It had waited since disc %d", l.Ending.Since)
		if l.ParityWon {
			fact += fmt.Sprintf(", and from then on %v could always force a win", winner)
		}
		fact += "."
	}
	s.text += Paragraph(fact)
	switch {
	case l.ParityWon:
		advice = "as the grid fills, the odd rows tend to fall to X and the even rows to O, so threats on those rows win long games."
	case b.Shape == coach.Squeeze:
		advice = "nobody wants to play under a threat, so count who runs out of other columns first."
	case waited:
		advice = "watch the threats that cannot be played yet. They make traps later."
	default:
		advice = "traps grow from open lines, so spoil those while they are short."
	}
	return s, Paragraph("Remember:", advice)
}
