package explain

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
)

// LessonHeight is the most lines that a lesson takes. It leaves two of a
// screen's 24 for what comes next.
const LessonHeight = 22

// Lesson returns a lesson, with the game's last grid in it.
func (v Voice) Lesson(l *coach.Lesson) string {
	var lead showing
	var headline, advice, rest string
	switch {
	case len(l.Shown) > 0 && l.Shown[0].Kind.Visible():
		e := &l.Shown[0]
		lead, headline = v.showSlip(e), v.headline(&e.Move)
		advice = Paragraph(v.better(e), v.wentUnpunished(l, e)) + Paragraph("Remember:", remember(e))
		rest = v.otherSlips(l.Shown[1:]) + v.sumUpDeep(l, "also had") + v.laterEnding(l, e) + v.praise(l, false)
	case playerWon(l):
		headline, rest = "You made no slip that a person could be expected to see.", v.sumUpDeep(l, "had")+v.praise(l, true)
		if b := playersTrap(l); b != nil {
			lead = showing{[]picture{v.bindPicture(b)}, Paragraph(fmt.Sprintf("Well played: disc %d, in [ ], closed the trap.", b.Game.Discs()), v.bind("Now", b))}
		}
	case len(l.Shown) > 0:
		e := &l.Shown[0]
		lead, advice = v.showEnding(l)
		headline, rest = v.headline(&e.Move), v.praise(l, false)
		lead.pictures = slices.Insert(lead.pictures, 0, discPicture(e.After(), nil))
		lead.text = Paragraph(v.deepCost(&e.Move), v.better(e), earlierDeepSlips(l)) + lead.text
	default:
		lead, advice = v.showEnding(l)
		headline, rest = v.blameless(l), v.praise(l, false)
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
		rest+Manner.Moves(&l.Game, l.SetUp)+"\n")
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
		text := sentence("%v won with disc %d: four %s, shown in lower case.", v.person(winner), game.Discs(), directions[coach.EndingOf(game).Threat.Direction()])
		if winner.Other() == v.Player {
			return "You lost. " + text
		}
		return text
	case game.Over():
		return "A draw: the grid is full."
	}
	return sentence("the game is not over: it is %s turn.", v.person(game.Turn()).possessive())
}

// Manner is how the teacher gives a game's moves, and lets a game go.
var Manner = sitting.Manner{MovesLabel: "Moves: ", Left: "Game left. It counts for no one."}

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

func earlierDeepSlips(l *coach.Lesson) string {
	if others := deepSlips(l) - 1; others > 0 {
		return fmt.Sprintf("(%s had %s.)", whoseGame(l), lines.Count(others, "other deep slip"))
	}
	return ""
}

func whoseGame(l *coach.Lesson) string {
	if l.Side == grid.Nobody {
		return "The game"
	}
	return "You"
}

// otherSlips gives a line to each visible slip.
func (v Voice) otherSlips(others []coach.Explanation) (text string) {
	for _, e := range others {
		if e.Kind.Visible() {
			text += Paragraph(v.headline(&e.Move), "Better: "+ranges(e.Better)+".")
		}
	}
	return text
}

// sumUpDeep gives one line to all the deep slips, of which none leads.
func (v Voice) sumUpDeep(l *coach.Lesson, had string) string {
	const why = "with a cost too far ahead for a person to see."
	count := deepSlips(l)
	if count == 0 {
		return ""
	}
	if e := l.Shown[len(l.Shown)-1]; count == 1 && e.Kind == coach.Deep {
		return Paragraph(sentence("%s disc %d was a deep slip,", v.person(e.Side()).possessive(), e.Disc()), why)
	}
	return Paragraph(whoseGame(l), had, lines.Count(count, "deep slip")+",", why)
}

// ranges is alternatives, kept short enough to share a line.
func ranges(columns []grid.Column) string {
	if len(columns) <= 3 {
		return lines.Or(columns)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(columns), "[]"), " ", ",")
}

func playerWon(l *coach.Lesson) bool { return l.Side != grid.Nobody && l.Side == l.Game.Winner() }

// playersTrap returns the bind with which the player won, or nil.
func playersTrap(l *coach.Lesson) *coach.Bind {
	if !playerWon(l) || l.Ending.Bind == nil || l.Ending.Bind.Game.Discs() <= l.SetUp {
		return nil
	}
	return l.Ending.Bind
}

// praise says what a player who did not lose did well. The trap may be pictured already.
func (v Voice) praise(l *coach.Lesson, trapIsShown bool) string {
	switch trap := playersTrap(l); {
	case trap != nil && !trapIsShown:
		return Paragraph(fmt.Sprintf("Well played: you won with %s.", v.bindInBrief(trap)))
	case l.OnlyMove != nil:
		return Paragraph(fmt.Sprintf("Well found: disc %d, in column %v. Any other column lost in %d or fewer.", l.OnlyMove.Disc(), l.OnlyMove.Column, coach.Horizon))
	case playerWon(l) && l.Ending.Bind == nil:
		return Paragraph(fmt.Sprintf("Well spotted: %v left you a cell that made four, and you took it.", l.Side.Other()))
	}
	return ""
}
