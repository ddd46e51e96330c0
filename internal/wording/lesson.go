package wording

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/coach"
	"connect4/internal/grid"
)

// LessonHeight is the most lines that a lesson takes. It leaves two of a
// screen's 24 for what comes next.
const LessonHeight = 22

// Lesson returns a lesson, with the game's last grid in it.
func (v Voice) Lesson(l *coach.Lesson) string {
	var lead showing
	var headline, advice, aside string
	others := l.Shown
	switch {
	case len(others) > 0 && others[0].Kind.Visible():
		e := &others[0]
		lead, headline, others = v.showSlip(e), v.headline(&e.Move), others[1:]
		advice = Paragraph(v.better(e), v.wentUnpunished(l, e)) + Paragraph("Remember:", remember(e))
		aside = v.laterEnding(l, e) + v.praise(l, false)
	case l.Side != grid.Nobody && l.Side == l.Game.Winner():
		headline, aside = "You made no slip that a person could be expected to see.", v.praise(l, true)
		if b := l.Ending.Bind; b != nil && b.Game.Discs() > l.SetUp {
			lead = showing{[]picture{v.bindPicture(b)}, Paragraph(fmt.Sprintf("Well played: disc %d, in [ ], closed the trap.", b.Game.Discs()), v.bind("Now", b))}
		}
	case len(others) > 0:
		e := &others[0]
		lead, advice = v.showEnding(l)
		headline, others, aside = v.headline(&e.Move), nil, v.praise(l, false)
		lead.pictures = slices.Insert(lead.pictures, 0, discPicture(e.After(), nil))
		lead.text = Paragraph(v.deepCost(&e.Move), v.better(e), v.earlierDeepSlips(l)) + lead.text
	default:
		lead, advice = v.showEnding(l)
		headline, aside = v.blameless(l), v.praise(l, false)
	}
	if l.Game.Over() {
		lead.pictures = append(lead.pictures, picture{caption: "How the game ended", game: &l.Game})
	} else if len(l.Shown) == 0 || l.Shown[0].Disc() < l.Game.Discs() {
		lead.pictures = append(lead.pictures, picture{caption: "How the game stands", game: &l.Game})
	}
	return spaced(LessonHeight,
		Paragraph(v.Result(&l.Game)),
		Paragraph(headline)+v.draw(lead.pictures...),
		lead.text+advice,
		v.otherSlips(l, others)+aside+Moves(&l.Game, l.SetUp))
}

// spaced joins sections, with blank lines between as many as a height has room for.
func spaced(height int, sections ...string) (text string) {
	spare := height - strings.Count(strings.Join(sections, ""), "\n")
	for i := len(sections) - 1; i >= 0; i-- {
		if text != "" && sections[i] != "" && spare > 0 {
			text, spare = "\n"+text, spare-1
		}
		text = sections[i] + text
	}
	return text
}

// Result says how a game ended, or that it has not.
func (v Voice) Result(game *grid.Game) string {
	switch winner := game.Winner(); {
	case winner != grid.Nobody:
		text := sentence("%v won with disc %d: four %s, shown in lower case.", v.person(winner), game.Discs(), direction(game.WinningLine(), game.LastCell()))
		if winner.Other() == v.Player {
			return "You lost. " + text
		}
		return text
	case game.Over():
		return "A draw: the grid is full."
	}
	return sentence("the game is not over: it is %s turn.", v.person(game.Turn()).possessive())
}

// Moves returns a line with a game's moves, of which the first setUp were not played.
func Moves(game *grid.Game, setUp int) string {
	switch {
	case game.Discs() == 0:
		return "No disc has been dropped yet.\n"
	case setUp > 0:
		return fmt.Sprintf("Moves: %v (the first %d were set up)\n", game, setUp)
	}
	return fmt.Sprintf("Moves: %v\n", game)
}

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
	if l.Ending == nil || l.Ending.Bind == nil || l.Side == l.Game.Winner() || wasPunished(l, e) {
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

// blameless is the headline of a lesson with no slip at all.
func (v Voice) blameless(l *coach.Lesson) string {
	text := "You made no slip."
	if l.Side == grid.Nobody {
		text = "Neither side made a slip."
	}
	switch winner := l.Game.Winner(); {
	case winner == grid.Nobody:
		return text
	case l.SetUp > 0:
		return text + " " + sentence("%v could force a win from the first position, and did.", v.person(winner))
	}
	return text + " Whoever starts can force a win, and X never let it go."
}

func deepSlips(l *coach.Lesson) (count int) {
	for _, m := range l.Slips {
		if m.Kind == coach.Deep {
			count++
		}
	}
	return count
}

func (v Voice) earlierDeepSlips(l *coach.Lesson) string {
	if others := deepSlips(l) - 1; others > 0 {
		return fmt.Sprintf("(%s had %s.)", v.whoseGame(l), Count(others, "other deep slip"))
	}
	return ""
}

func (v Voice) whoseGame(l *coach.Lesson) string {
	if l.Side == grid.Nobody {
		return "The game"
	}
	return "You"
}

// otherSlips gives a line to each of the slips that do not lead, and one to all the deep ones.
func (v Voice) otherSlips(l *coach.Lesson, others []coach.Explanation) (text string) {
	if len(l.Shown) > 0 && l.Shown[0].Kind == coach.Deep && others == nil {
		return ""
	}
	deep := fmt.Sprintf("%s also had %s, with a cost too far ahead for a person to see.", v.whoseGame(l), Count(deepSlips(l), "deep slip"))
	if len(others) == len(l.Shown) {
		deep = strings.Replace(deep, " also", "", 1)
	}
	for _, e := range others {
		if e.Kind.Visible() {
			text += Paragraph(v.headline(&e.Move), "Better: "+ranges(e.Better)+".")
		} else if deepSlips(l) == 1 {
			deep = sentence("%s disc %d was a deep slip, with a cost too far ahead for a person to see.", v.person(e.Side()).possessive(), e.Disc())
		}
	}
	if deepSlips(l) > 0 {
		text += Paragraph(deep)
	}
	return text
}

// ranges is alternatives, kept short enough to share a line.
func ranges(columns []grid.Column) string {
	if len(columns) <= 3 {
		return alternatives(columns)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(columns), "[]"), " ", ",")
}

// praise says what a player who did not lose did well. The trap may be pictured already.
func (v Voice) praise(l *coach.Lesson, trapIsShown bool) string {
	won := l.Side != grid.Nobody && l.Side == l.Game.Winner()
	setTrap := won && l.Ending.Bind != nil && l.Ending.Bind.Game.Discs() > l.SetUp
	switch {
	case setTrap && !trapIsShown:
		return Paragraph(fmt.Sprintf("Well played: you won with %s.", v.bindInBrief(l.Ending.Bind)))
	case l.OnlyMove != nil:
		return Paragraph(fmt.Sprintf("Well found: disc %d, in column %v. Any other column lost in %d or fewer.", l.OnlyMove.Disc(), l.OnlyMove.Column, coach.Horizon))
	case won && !setTrap:
		return Paragraph(fmt.Sprintf("Well spotted: %v left you a cell that made four, and you took it.", l.Side.Other()))
	}
	return ""
}
