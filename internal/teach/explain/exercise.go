package explain

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
	"connect4/internal/teach/reason"
)

// yourDisc is a caption for an exercise, in which discs have no numbers to speak of.
const yourDisc = "Your disc is in [ ]"

// Refutation shows why a column is wrong in an exercise. It does not give the right column away.
func (v Voice) Refutation(r *coach.Refutation) string {
	losesSoon := r.Win != nil
	if losesSoon {
		punishment := v.showPunishment(r.Win)
		why := fmt.Sprintf("it loses in %d", r.Win.In)
		return v.refuse(&r.Move, why, punishment.pictures...) + Paragraph(punishment.text)
	}

	// The harm is too far off to play out, so show the opponent's reply and name the cost.
	opponent := v.person(r.Side().Other())
	reply := fmt.Sprintf("%s %v", opponent.does("answer"), r.Replied.LastCell().Column)
	switch {
	case r.GivesUpThreat: // that is the player's own doing, and so the better lesson
		reply += ", which blocks the threat that you played under"
	case r.ReplyThreatens:
		reply += ", which threatens four"
	}
	return v.refuse(&r.Move, withCost(reply, &r.Move), discPicture(r.After()), v.answerPicture(r.Replied))
}

// DeepRefutation is Refutation for a deep slip.
func (v Voice) DeepRefutation(r *reason.Reason) string {
	harm := v.harmForRetry(r)
	return v.drawRefused(&r.Slip.Move, harm.pictures) + Paragraph("No:", v.cost(&r.Slip.Move)+".", harm.text)
}

// withCost adds to a clause such as "O answers 3" what the wrong move before it leads to.
func withCost(reply string, m *coach.Move) string {
	switch {
	case m.Played > 0:
		return fmt.Sprintf("%s, and you still win, but in %d instead of %d", reply, m.PlayedIn(), m.BestIn())
	case m.Played < 0:
		return fmt.Sprintf("%s, and can win in %d", reply, m.PlayedIn())
	}
	return reply + ", and it is only a draw"
}

// refuse says why a column is wrong, under some pictures that start with its disc.
func (v Voice) refuse(m *coach.Move, why string, pictures ...picture) string {
	return v.drawRefused(m, pictures) + Paragraph(fmt.Sprintf("Not %v: %s.", m.Column, why))
}

// drawRefused draws some pictures that start with a wrong disc, and beside them the grid without it.
func (v Voice) drawRefused(m *coach.Move, pictures []picture) string {
	if len(pictures) == 1 && !pictures[0].hasMarks() { // so it adds nothing to the grid above it
		return ""
	}
	pictures[0].caption = yourDisc
	return v.draw(append(pictures, picture{caption: "Try again from here", game: &m.Before})...)
}

// Approval shows a right answer to an exercise, and says what can be seen to be good about it.
// The verdict, such as "Right:", starts the sentence.
func (v Voice) Approval(verdict string, a *coach.Approval) string {
	return v.tell("", v.showMerit(verdict, a))
}

// Praise is Approval for an answer that may have a deeper reason.
func (v Voice) Praise(verdict string, p *reason.Praise) string {
	switch {
	case p.Reason == nil:
		return v.Approval(verdict, p.Approval)
	case p.Kind == coach.NoSlip && p.Reason.IsAboutSlip(): // the player has seen that reason in full
		keeps := fmt.Sprintf("%s column %v keeps the %s.", verdict, p.Column, stake(&p.Move))
		return Paragraph(keeps, v.inBrief(p.Reason))
	case p.Kind == coach.NoSlip:
		return v.tell("", v.showBetter(fmt.Sprintf("%s column %v", verdict, p.Column), p.Reason))
	}
	shown := v.showMerit(verdict, p.Approval)
	stronger := fmt.Sprintf("Only %s keeps the %s, though.", lines.Or(p.Reason.Slip.Better), stake(&p.Move))
	shown.text = prose(shown.text, stronger, v.inBrief(p.Reason))
	return v.tell("", shown)
}

func (v Voice) showMerit(verdict string, a *coach.Approval) showing {
	disc := picture{caption: yourDisc, game: a.After(), bracket: true}
	text := fmt.Sprintf("%s column %v %s.", verdict, a.Column, v.effect(a.Merit))
	if trap := a.Merit.Bind; trap != nil {
		disc.threats = trap.Threats
		text = prose(text, v.bind("Now", trap))
	}
	if a.Sooner != nil {
		text = prose(text, fmt.Sprintf("Column %v wins sooner.", *a.Sooner))
	}
	return show(text, disc)
}

// Seat sets the exercise of carrying a plan out.
func (v Voice) Seat(o plan.Outline) string {
	task := Paragraph(fmt.Sprintf("You are %v, with a plan that %s.", o.Side, goals[o.Goal]), v.planRule(o))
	if o.Then == plan.KeepsHabit {
		task += Paragraph(PlanBasics)
	}
	return task
}

// planSteps say what each step of a plan asks for, after "to".
var planSteps = map[plan.Step]string{
	plan.Finish:     "make four, or a trap: two threats that cannot both be blocked",
	plan.Block:      "block a four",
	plan.Begin:      "play the next of its first moves",
	plan.OnTop:      "play on top of the last disc",
	plan.Wait:       "wait in a column that it allows",
	plan.NotAvoided: "wait in a safe column that it does not tell you to keep out of",
	plan.Any:        "wait in any column that is left",
}

// Detour says how a column has left a plan.
func Detour(d coach.Detour) string {
	if d.UnderOwnThreat {
		return fmt.Sprintf("Column %v leaves the plan, as it is right under your own threat.", d.Column)
	}
	return fmt.Sprintf("Column %v leaves the plan, which was to %s.", d.Column, planSteps[d.Asked])
}

// Replanned gives the new plan after a detour that did no harm.
func (v Voice) Replanned(o plan.Outline) string {
	return "No harm is done. From here: " + v.planRule(o)
}

// Unplanned takes the place of Replanned if there is no new plan.
const Unplanned = "No harm is done, but there is no simple plan from here: hints follow perfect play."
