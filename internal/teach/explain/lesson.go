package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// LessonHeight is the most lines that a lesson takes. It leaves two of a
// screen's 24 for what comes next.
const LessonHeight = 22

// Manner is how the teacher gives a game's moves, and lets a game go.
var Manner = sitting.Manner{MovesLabel: "Moves: ", Left: "Game left. It counts for no one."}

// A story is the main point of a lesson.
type story struct {
	result   string // a sentence on how the game ended, unless the headline says that
	headline string
	showing
	afterword string // whole lines on what came later, to be told if there is room
	praise    string // the same, on what the player did well
}

// Lesson returns a lesson, with the game's last grid in it.
func (v Voice) Lesson(l *reason.Lesson) string { return v.LessonWithin(LessonHeight, l) }

// LessonWithin is Lesson for a given height in lines. The main story is always
// told in full, and of the shorter remarks, the asides, only those that fit.
func (v Voice) LessonWithin(height int, l *reason.Lesson) string {
	main := v.storyOf(l)
	result := Paragraph(main.result)
	pictures := Paragraph(main.headline) + v.draw(withLastGrid(main.pictures, l.Lesson)...)
	moves := Strip(l.Moves, l.Slips) + Manner.Moves(&l.Game, l.SetUp) + "\n"

	text := Paragraph(main.text)

	room := height - Height(result, pictures, text, moves)
	asides := ""
	for _, aside := range v.asides(l, main) {
		if Height(asides, aside) <= room {
			asides += aside
		}
	}

	// Blank lines go between the sections only if there would still be room for help below.
	const roomForHelp = 2
	return spaced(LessonHeight-roomForHelp, result, pictures, text, asides, moves)
}

// withLastGrid adds the game's last grid to a story's pictures, unless the picture of the leading slip is just that.
func withLastGrid(pictures []picture, l *coach.Lesson) []picture {
	if len(pictures) == 3 {
		return pictures
	}
	if l.Game.Over() {
		return append(pictures, picture{caption: "How the game ended", game: &l.Game})
	}
	if l.Lead != nil && l.Lead.Disc() == l.Game.Discs() {
		return pictures
	}
	return append(pictures, picture{caption: "How the game stands", game: &l.Game})
}

// asides returns what else a lesson may say, the most useful first. Some are empty.
func (v Voice) asides(l *reason.Lesson, main story) []string {
	var asides []string
	for _, slip := range l.Others {
		asides = append(asides, v.slipInBrief(slip))
	}
	return append(asides, ruleOfWin(l), v.ruleOfOpening(l), main.afterword, main.praise)
}

// storyOf tells the first of these that a lesson has: the winner's plan, a slip, the player's trap.
func (v Voice) storyOf(l *reason.Lesson) story {
	told := story{result: v.Result(&l.Game), praise: v.praise(l.Lesson)}
	switch {
	case l.Plan != nil:
		told.result = ""
		told.headline = v.planHeadline(l.Lesson)
		told.showing = v.showLostToPlan(l)
	case l.HasVisibleLead():
		told.headline = v.headline(&l.Lead.Move)
		told.showing = v.showSlip(l.OfLead)
		told.text = Paragraph(told.text, v.reprieve(l.Lesson)) + remember(l.OfLead)
		told.afterword = v.unexplainedEnd(l.Lesson)
	case l.Lead != nil:
		told.headline = v.headline(&l.Lead.Move)
		told.showing = v.showSlip(l.OfLead)
		told.text = Paragraph(told.text) + remember(l.OfLead)
		told.afterword = Paragraph(v.reprieve(l.Lesson))
	case l.PlayersTrap() != nil:
		told.headline = v.blameless(l.Lesson)
		told.showing = v.showPlayersTrap(l.PlayersTrap())
		told.praise = praiseOnlyMove(l.Lesson) // the trap has had its praise
	default:
		told.headline = v.blameless(l.Lesson)
		told.afterword = v.unexplainedEnd(l.Lesson)
	}
	return told
}

// Result says how a game ended, or that it has not.
func (v Voice) Result(game *grid.Game) string {
	if !game.Over() {
		return sentence("the game is not over: it is %s turn.", v.person(game.Turn()).possessive())
	}
	if game.Winner() == grid.Nobody {
		return "A draw: the grid is full."
	}
	return v.youLost(game) + sentence("%v won with disc %d: four %s, shown in lower case.",
		v.person(game.Winner()), game.Discs(), direction(game.WinningLine()))
}

// youLost returns a sentence and a space if the player lost a game, and otherwise nothing.
func (v Voice) youLost(game *grid.Game) string {
	if game.Winner() != grid.Nobody && game.Winner().Other() == v.Player {
		return "You lost. "
	}
	return ""
}

// planHeadline says from which disc the winner had a plan, and what that was.
func (v Voice) planHeadline(l *coach.Lesson) string {
	p := l.Plan
	claim := fmt.Sprintf("From disc %d on, %v had a plan that wins against any defence.", p.Game.Discs()+1, v.person(p.Side))
	return v.youLost(&l.Game) + claim + " " + v.planRule(p.Outline)
}

// showLostToPlan shows why the winner's plan works, and where the loser could last have stopped it.
func (v Voice) showLostToPlan(l *reason.Lesson) showing {
	shown := v.showPlan(l.Plan)
	slip := l.Lead
	if slip == nil {
		shown.text += "\n" + v.blameless(l.Lesson)
		return shown
	}
	disc := discPicture(slip.After())
	disc.caption = fmt.Sprintf("Last chance: disc %d", slip.Disc())
	shown.pictures = append([]picture{disc}, shown.pictures...)
	shown.text += "\n" + prose(v.lastChance(&slip.Move), "Better: "+anyOf(slip.Better)+".", v.inBrief(l.OfLead))
	return shown
}

// lastChance names the slip after which a side had lost to a plan.
func (v Voice) lastChance(slip *coach.Move) string {
	loser := v.person(slip.Side())
	played := fmt.Sprintf("%v played %v", loser, slip.Column)
	if slip.GivesUpThreat {
		played += " under " + loser.possessive() + " own threat"
	}
	return sentence("%s last chance was disc %d, where %s.", loser.possessive(), slip.Disc(), played)
}

// blameless says that no slip leads a lesson.
func (v Voice) blameless(l *coach.Lesson) string {
	winner := l.Game.Winner()
	switch {
	case l.PlayerWon() && len(l.Others) > 0:
		return "No slip of yours put the game at risk."
	case l.PlayerWon():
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

// reprieve says so if the opponent did not punish the leading slip.
func (v Voice) reprieve(l *coach.Lesson) string {
	m := l.Reprieve()
	if m == nil {
		return ""
	}
	return fmt.Sprintf("In the game, %v missed this chance, at disc %d.", v.person(m.Side()), m.Disc())
}

// unexplainedEnd tells a loser what won the game, if the leading slip did not.
func (v Voice) unexplainedEnd(l *coach.Lesson) string {
	end := l.UnexplainedEnd()
	if end == nil {
		return ""
	}
	return Paragraph(fmt.Sprintf("In the end %v won with %s.", v.person(end.Winner()), v.bindInBrief(end)))
}

func (v Voice) showPlayersTrap(trap *coach.Bind) showing {
	closed := fmt.Sprintf("Well played: disc %d, in [ ], closed the trap.", trap.Game.Discs())
	return show(prose(closed, v.bind("Now", trap)), v.bindPicture(trap))
}

// praise names the best thing that a player who did not lose did. It may be empty.
func (v Voice) praise(l *coach.Lesson) string {
	switch {
	case l.PlayersTrap() != nil:
		return Paragraph(fmt.Sprintf("Well played: you won with %s.", v.bindInBrief(l.PlayersTrap())))
	case l.OnlyMove != nil:
		return praiseOnlyMove(l)
	case l.PlayerWon() && l.Bind == nil:
		return Paragraph(fmt.Sprintf("Well spotted: %v left you a cell that made four, and you took it.", l.Side.Other()))
	}
	return ""
}

// praiseOnlyMove is empty if the lesson has no such move.
func praiseOnlyMove(l *coach.Lesson) string {
	m := l.OnlyMove
	if m == nil {
		return ""
	}
	return Paragraph(fmt.Sprintf("Well found: disc %d, in column %v. Any other column lost in %d or fewer.", m.Disc(), m.Column, coach.Horizon))
}
