package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// A story is the main point of a lesson.
type story struct {
	headline string
	showing

	// These are told if there is room, and may be empty.
	sequel    aside  // how the game was lost, after a slip that only let a win go
	afterword string // what else came later
	praise    string // what the player did well
}

// storyOf tells the first of these that a lesson has: a visible slip or one
// that let a win go, the winner's plan, any other slip, the player's trap.
func (v Voice) storyOf(l *reason.Lesson) story {
	told := story{praise: v.praise(l.Lesson)}
	letWinGo := l.Lead != nil && l.Lead.Best > 0
	switch {
	case l.HasVisibleLead():
		told.headline = v.headline(&l.Lead.Move)
		told.showing = v.showSlip(l.OfLead)
		told.text = prose(told.text, v.reprieve(l.Lesson)) + "\n" + remember(l.OfLead)
		told.afterword = v.unexplainedEnd(l.Lesson)
	case l.Plan != nil && !letWinGo:
		told.headline = v.winnersPlan(l.Plan)
		told.showing = v.showLostToPlan(l)
	case l.Lead != nil:
		told.headline = v.headline(&l.Lead.Move)
		told.showing = v.showSlip(l.OfLead)
		told.text += "\n" + remember(l.OfLead)
		told.sequel = v.howItWasLost(l)
		told.afterword = v.reprieve(l.Lesson)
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

// winnersPlan says from which disc the winner had a plan, and what that was.
func (v Voice) winnersPlan(p *coach.ExplainedPlan) string {
	claim := fmt.Sprintf("From disc %d on, %v had a plan that wins.", p.Game.Discs()+1, v.person(p.Side))
	return prose(claim, v.planRule(p.Outline))
}

// showLostToPlan shows why the winner's plan works, and where the loser could last have stopped it.
func (v Voice) showLostToPlan(l *reason.Lesson) showing {
	shown := v.showPlan(l.Plan)
	if l.Lead == nil {
		shown.text += "\n" + v.blameless(l.Lesson)
		return shown
	}
	shown.pictures = append([]picture{discPicture(l.Lead.After())}, shown.pictures...)
	shown.text += "\n" + v.lastChance(l.OfLead) + "\n" + remember(l.OfLead)
	return shown
}

// howItWasLost tells the loser's last chance and the winner's plan, where the main slip is not about those.
func (v Voice) howItWasLost(l *reason.Lesson) aside {
	var lastChance string
	if l.OfLastChance != nil {
		lastChance = v.lastChance(l.OfLastChance)
	}
	if l.Plan == nil || l.LeadAllowedPlan() {
		return remark(lastChance)
	}
	winners := v.winnersPlan(l.Plan)
	inBrief := aside{show(lastChance + "\n" + winners), show(winners)}
	if l.OfLead.Step == reason.ByPlan { // one picture of a plan is enough to read
		return inBrief
	}
	why := v.showPlan(l.Plan)
	why.pictures[0].caption = sentence("%s plan", v.person(l.Plan.Side).possessive())
	inFull := show(lastChance+"\n"+prose(winners, why.text), why.pictures...)
	return append(aside{inFull}, inBrief...)
}

// lastChance tells in brief the slip that lost a game.
func (v Voice) lastChance(r *reason.Reason) string {
	loser := v.person(r.Slip.Side())
	chance := sentence("%s last chance was disc %d, where %v played %v.", loser.possessive(), r.Slip.Disc(), loser, r.Slip.Column)
	return prose(chance, better(r.Slip), v.inBrief(r))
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
	return fmt.Sprintf("In the game, %v did not punish disc %d, but slipped with disc %d.", v.person(m.Side()), l.Lead.Disc(), m.Disc())
}

// unexplainedEnd tells a loser what won the game, if the leading slip did not.
func (v Voice) unexplainedEnd(l *coach.Lesson) string {
	end := l.UnexplainedEnd()
	if end == nil {
		return ""
	}
	return fmt.Sprintf("In the end %v won with %s.", v.person(end.Winner()), v.bindInBrief(end))
}

func (v Voice) showPlayersTrap(trap *coach.Bind) showing {
	closed := fmt.Sprintf("Well played: disc %d, in [ ], closed the trap.", trap.Game.Discs())
	return show(prose(closed, v.bind("Now", trap)), v.bindPicture(trap))
}

// praise names the best thing that a player who did not lose did. It may be empty.
func (v Voice) praise(l *coach.Lesson) string {
	switch {
	case l.PlayersTrap() != nil:
		return fmt.Sprintf("Well played: you won with %s.", v.bindInBrief(l.PlayersTrap()))
	case l.OnlyMove != nil:
		return praiseOnlyMove(l)
	case l.PlayerWon() && l.Bind == nil:
		return fmt.Sprintf("Well spotted: %v left you a cell that made four, and you took it.", l.Side.Other())
	}
	return ""
}

// praiseOnlyMove is empty if the lesson has no such move.
func praiseOnlyMove(l *coach.Lesson) string {
	m := l.OnlyMove
	if m == nil {
		return ""
	}
	return fmt.Sprintf("Well found: disc %d, in column %v. Any other column lost in %d or fewer.", m.Disc(), m.Column, coach.Horizon)
}
