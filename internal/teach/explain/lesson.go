package explain

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// LessonHeight is the most lines that a lesson takes. It leaves two of a
// screen's 24 for what comes next.
const LessonHeight = 22

// Lesson returns a lesson, with the game's last grid in it.
func (v Voice) Lesson(l *coach.Lesson) string { return v.LessonWithin(LessonHeight, l) }

// LessonWithin is Lesson with only as many asides as a height has room for.
func (v Voice) LessonWithin(height int, l *coach.Lesson) string {
	e, trap := l.Lead, playersTrap(l)
	var lead showing
	result, headline, later := v.Result(&l.Game), v.blameless(l), ""
	switch {
	case l.Plan != nil:
		result, headline, lead = "", v.youLost(&l.Game)+v.planHeadline(l.Plan), v.showPlan(l.Plan)
		lead.text += v.lastChance(l)
		if e != nil {
			lead.pictures = slices.Insert(lead.pictures, 0, picture{caption: fmt.Sprintf("Last chance: disc %d", e.Disc()), game: e.After(), bracket: true})
		}
	case e != nil && e.Kind.Visible():
		headline, lead, later = v.headline(&e.Move), v.showSlip(e, v.reprieve(l)), v.laterEnding(l)
	case e != nil:
		headline, lead, later = v.headline(&e.Move), v.showDeep(e), Paragraph(v.reprieve(l))
		lead.text += Paragraph(v.instead(e, e.Line))
	case trap != nil:
		lead = showing{[]picture{v.bindPicture(trap)}, Paragraph(fmt.Sprintf("Well played: disc %d, in [ ], closed the trap.", trap.Game.Discs()), v.bind("Now", trap))}
		trap = nil
	default:
		later = v.laterEnding(l)
	}
	if l.Game.Over() || e == nil || e.Disc() < l.Game.Discs() {
		lead.pictures = append(lead.pictures, picture{caption: either(l.Game.Over(), "How the game ended", "How the game stands"), game: &l.Game})
	}
	sections := []string{Paragraph(result), Paragraph(headline) + v.draw(lead.pictures...), lead.text, "", Strip(l.Moves, l.Slips) + Manner.Moves(&l.Game, l.SetUp) + "\n"}
	// The most useful come first, as there may not be room for all.
	for _, aside := range slices.Concat(v.otherSlips(l), v.fromCourse(l), []string{later, v.praise(l, trap)}) {
		if strings.Count(strings.Join(sections, "")+aside, "\n") <= height {
			sections[3] += aside
		}
	}
	const roomForHelp = 2
	return spaced(LessonHeight-roomForHelp, sections...)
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
		return v.youLost(game) + sentence("%v won with disc %d: four %s, shown in lower case.", v.person(winner), game.Discs(), direction(game.WinningLine()))
	case game.Over():
		return "A draw: the grid is full."
	}
	return sentence("the game is not over: it is %s turn.", v.person(game.Turn()).possessive())
}

// Manner is how the teacher gives a game's moves, and lets a game go.
var Manner = sitting.Manner{MovesLabel: "Moves: ", Left: "Game left. It counts for no one."}

func (v Voice) youLost(game *grid.Game) string {
	return either(game.Winner().Other() == v.Player, "You lost. ", "")
}

// planHeadline says from which disc the winner had a plan, and what that was.
func (v Voice) planHeadline(p *plan.Plan) string {
	return fmt.Sprintf("From disc %d on, %v had a plan that wins against any defence. %s", p.Game.Discs()+1, v.person(p.Side), v.planRule(p))
}

// lastChance says where the loser could have stopped a plan, and how.
func (v Voice) lastChance(l *coach.Lesson) string {
	e := l.Lead
	if e == nil {
		return Paragraph(v.blameless(l))
	}
	loser := v.person(e.Side())
	played := fmt.Sprintf("%v played %v", loser, e.Column) + either(e.GivenUp() != nil, " under "+loser.possessive()+" own threat", "")
	rival := &l.Game
	if rival.Winner() == grid.Nobody {
		rival = e.Line
	}
	return Paragraph(sentence("%s last chance was disc %d, where %s.", loser.possessive(), e.Disc(), played), v.instead(e, rival))
}

// blameless is the headline of a lesson that no slip leads.
func (v Voice) blameless(l *coach.Lesson) string {
	switch winner := l.Game.Winner(); {
	case playerWon(l) && len(l.Others) > 0:
		return "No slip of yours put the game at risk."
	case playerWon(l):
		return "You made no slip that a person could be expected to see."
	case winner == grid.Nobody && l.Side == grid.Nobody:
		return "Neither side made a slip that mattered."
	case winner == grid.Nobody:
		return "You made no slip that mattered."
	case l.SetUp > 0:
		return sentence("no slip lost it: %v could force a win from the first position, and did.", v.person(winner))
	}
	return "No slip lost it: whoever starts can force a win, and X never let it go."
}

// otherSlips gives a line to each.
func (v Voice) otherSlips(l *coach.Lesson) (texts []string) {
	for _, e := range l.Others {
		headline, better := v.headline(&e.Move), "Better: "+ranges(e.Better)+"."
		if e.Kind == coach.MissedBlock {
			t := coach.Playable(&e.Before, e.Side().Other())
			headline, better = strings.TrimSuffix(headline, ".")+":", fmt.Sprintf("the four %s, in column %v.", direction(t.Line), t.Column)
		}
		texts = append(texts, Paragraph(headline, better))
	}
	return texts
}

// reprieve says so if the opponent let the leading slip's punishment go.
func (v Voice) reprieve(l *coach.Lesson) string {
	if m := l.Reprieve(l.Lead); m != nil {
		return fmt.Sprintf("In the game, %v missed this chance, at disc %d.", v.person(m.Side()), m.Disc())
	}
	return ""
}

// laterEnding tells a loser what won the game, if the leading slip did not.
func (v Voice) laterEnding(l *coach.Lesson) string {
	if e := l.Lead; l.Bind == nil || playerWon(l) || e != nil && !e.Kind.MissesChance() && l.Reprieve(e) == nil {
		return ""
	}
	return Paragraph(fmt.Sprintf("In the end %v won with %s.", v.person(l.Game.Winner()), v.bindInBrief(l.Bind)))
}

// ranges is lines.Or, kept short enough to share a line.
func ranges(columns []grid.Column) string {
	if len(columns) <= 3 {
		return lines.Or(columns)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(columns), "[]"), " ", ",")
}

func playerWon(l *coach.Lesson) bool { return l.Side != grid.Nobody && l.Side == l.Game.Winner() }

// playersTrap returns the bind with which the player won, or nil.
func playersTrap(l *coach.Lesson) *coach.Bind {
	if !playerWon(l) || l.Bind == nil || l.Bind.Game.Discs() <= l.SetUp {
		return nil
	}
	return l.Bind
}

// praise says what a player who did not lose did well. The trap is one that is still to be told, or nil.
func (v Voice) praise(l *coach.Lesson, trap *coach.Bind) string {
	switch {
	case trap != nil:
		return Paragraph(fmt.Sprintf("Well played: you won with %s.", v.bindInBrief(trap)))
	case l.OnlyMove != nil:
		return Paragraph(fmt.Sprintf("Well found: disc %d, in column %v. Any other column lost in %d or fewer.", l.OnlyMove.Disc(), l.OnlyMove.Column, coach.Horizon))
	case playerWon(l) && l.Bind == nil:
		return Paragraph(fmt.Sprintf("Well spotted: %v left you a cell that made four, and you took it.", l.Side.Other()))
	}
	return ""
}
