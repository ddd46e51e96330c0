package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/reason"
)

// This file tells the reason against a deep slip. A reason has three stages, each of which gives
// away more: the harm that the slip does, a clue (clue.go), and the gain of the better column.

const nothingShort = "Nothing short says why: this is a position to remember."

// showSlip shows any slip and the better columns, after a sentence that names the slip.
func (v Voice) showSlip(r *reason.Reason) showing {
	if r.Step == reason.Seen {
		seen := v.showVisible(r.Slip)
		seen.text += "\n" + v.betterThanVisible(r.Slip)
		return seen
	}
	harm := v.harm(r)
	subject := "It"
	if len(r.Slip.Better) > 1 {
		subject = fmt.Sprint("Column ", r.Column)
	}
	gain := v.gain(subject, r)
	if r.Step == reason.ToRemember {
		gain.text = nothingShort
	}
	pictures := harm.pictures
	if !r.IsAboutSlip() {
		pictures = append(pictures, gain.pictures...)
	}
	return show(harm.text+"\n"+prose(better(r.Slip), gain.text), pictures...)
}

func better(slip *coach.Explanation) string { return "Better: " + anyOf(slip.Better) + "." }

// showBetter shows why a reason's column is good. The subject, such as "Right: column 4", starts the text.
func (v Voice) showBetter(subject string, r *reason.Reason) showing {
	played := picture{caption: fmt.Sprint("Column ", r.Column), game: r.Slip.Before.After(r.Column), bracket: true}
	keeps := fmt.Sprintf("%s keeps the %s.", subject, stake(&r.Slip.Move))
	switch {
	case r.IsAboutSlip():
		harm := v.harm(r)
		harm.pictures[0].caption = fmt.Sprintf("Column %v instead", r.Slip.Column)
		text := prose(keeps, "But", v.cost(&r.Slip.Move)+".", harm.text)
		return show(text, append([]picture{played}, harm.pictures...)...)
	case r.Step == reason.ToRemember:
		return show(prose(keeps, nothingShort), played)
	}
	return v.gain(subject, r)
}

// stake names what a slip lets go.
func stake(slip *coach.Move) string {
	if slip.Best > 0 {
		return "win"
	}
	return "draw"
}

// cost says what perfect play makes of a slip that changes the outcome: "after 3, O wins".
func (v Voice) cost(slip *coach.Move) string {
	if slip.Played == 0 {
		return fmt.Sprintf("after %v, it is only a draw", slip.Column)
	}
	return fmt.Sprintf("after %v, %s", slip.Column, v.person(slip.Side().Other()).does("win"))
}

// harm shows what a slip does, and does not give a better column away. The first picture is of the
// slip's disc. The text is empty if the reason is all in the better column.
func (v Voice) harm(r *reason.Reason) showing {
	slip := r.Slip
	disc := discPicture(slip.After())
	// Giving up a threat is plainer to see than the plan that it spoils.
	givesUpPlansThreat := r.Step == reason.ByPlan && slip.GivesUpThreat && r.Contrast != nil
	switch {
	case r.Step == reason.ByPlan && r.IsAboutSlip():
		return v.showPlanAllowed(disc, r.Plan)
	case r.Step == reason.ByThreat && r.IsAboutSlip():
		return v.harmToThreat(r)
	case r.Step == reason.ByRule, givesUpPlansThreat:
		return v.showBroken(r.Contrast.Broken)
	}
	return show("", disc)
}

// showPlanAllowed shows a disc, and the plan that a side has after it.
func (v Voice) showPlanAllowed(disc picture, p *coach.ExplainedPlan) showing {
	claim := sentence("%s a plan that %s.", v.person(p.Side).does("have"), goals[p.Goal])
	shown := v.showPlan(p)
	return show(prose(claim, v.planRule(p.Outline), shown.text), disc, shown.pictures[0])
}

// showBroken shows how a disc breaks a rule.
func (v Voice) showBroken(broken *course.Refutation) showing {
	pictures := []picture{diagramPicture(discPicture(broken.After()).caption, broken.Disc)}
	if broken.Replied != nil {
		caption := v.answerPicture(broken.Replied.Game).caption
		pictures = append(pictures, diagramPicture(caption, *broken.Replied))
	}
	return show(fmt.Sprintf("Column %v %s", broken.Column, v.finding(broken.Finding, broken.Side())), pictures...)
}

// harmForRetry is harm for a player who is to try again, and so always has a text.
func (v Voice) harmForRetry(r *reason.Reason) showing {
	harm := v.harm(r)
	slip := r.Slip
	mover, opponent := v.person(slip.Side()), v.person(slip.Side().Other())
	switch {
	case slip.Kind.MissesChance():
		return show(prose(sentence("%v could have won in %d.", mover, slip.BestIn()), v.threatGivenUp(&slip.Move)), harm.pictures...)
	case r.Step == reason.Seen:
		return v.showVisible(slip)
	case harm.text != "":
		return harm
	case r.Step == reason.ToRemember:
		return show(nothingShort, harm.pictures...)
	case r.Step == reason.ByThreat:
		return v.missedThreat(r)
	case r.Contrast != nil:
		return v.showBroken(r.Contrast.Broken)
	case r.Spoilt != nil:
		text := fmt.Sprintf("%s, and %s %v. %s plan needed that cell for its four.",
			bestPlay(slip.Disc(), r.Spoilt), opponent.does("take"), r.Spoilt.LastCell(), capitalised(mover.possessive()))
		return show(text, harm.pictures[0], bestPlayPicture(r.Spoilt))
	case r.Counter != nil:
		return v.showPlanAllowed(harm.pictures[0], r.Counter)
	}
	replied := slip.Line.Until(slip.Disc() + 1)
	text := sentence("%v had a plan that %s, but it no longer works once %s %v.",
		mover, goals[r.Plan.Goal], opponent.does("answer"), replied.LastCell().Column)
	return show(text, harm.pictures[0], v.answerPicture(&replied))
}

// threatGivenUp is empty unless a disc lies right under a threat of its own side's.
func (v Voice) threatGivenUp(m *coach.Move) string {
	if !m.GivesUpThreat {
		return ""
	}
	return fmt.Sprintf("Column %v lies right under %s threat, so %s it.",
		m.Column, v.person(m.Side()).possessive(), v.person(m.Side().Other()).does("block"))
}

// gain shows what a reason's column does that the slip does not. The subject starts the text.
// For a position to remember there is nothing to show.
func (v Voice) gain(subject string, r *reason.Reason) showing {
	switch {
	case r.Step == reason.ByPlan && r.IsAboutSlip():
		return show(fmt.Sprintf("%s leaves %v no such plan.", subject, v.person(r.Plan.Side)))
	case r.Step == reason.ByPlan:
		return v.showPlanStarted(subject, r.Plan)
	case r.Step == reason.ByThreat:
		return v.gainOfThreat(subject, r)
	case r.Step == reason.ByRule:
		kept := r.Contrast.Kept
		return show(subject+" "+v.finding(kept.Finding, kept.Side()), diagramPicture(fmt.Sprint("Column ", r.Column), kept.Diagram))
	}
	return show("")
}

// showPlanStarted shows the plan that a column starts, which is the subject of the text.
func (v Voice) showPlanStarted(subject string, p *coach.ExplainedPlan) showing {
	claim := fmt.Sprintf("%s starts a plan that %s.", subject, goals[p.Goal])
	shown := v.showPlan(p)
	return show(prose(claim, v.restOfPlan(p.Outline), shown.text), shown.pictures...)
}

// inBrief tells a reason in one sentence, with no picture.
func (v Voice) inBrief(r *reason.Reason) string {
	switch {
	case r.Step == reason.ByPlan && r.IsAboutSlip():
		return fmt.Sprintf("Column %v gives %v a plan that %s.", r.Slip.Column, v.person(r.Plan.Side), goals[r.Plan.Goal])
	case r.Step == reason.ByPlan:
		return fmt.Sprintf("Column %v starts a plan that %s.", r.Column, goals[r.Plan.Goal])
	case r.Step == reason.ByThreat:
		return v.threatInBrief(r)
	case r.Step == reason.ByRule && r.IsAboutSlip():
		return fmt.Sprintf("Column %v breaks the rule of chapter %d, %s.", r.Slip.Column, r.Chapter.Number(), r.Chapter.Title)
	case r.Step == reason.ByRule:
		return fmt.Sprintf("Column %v keeps the rule of chapter %d, %s.", r.Column, r.Chapter.Number(), r.Chapter.Title)
	}
	return nothingShort
}

// bestPlay starts a sentence with the discs that a line has after its first few, of which there is one or more.
func bestPlay(after int, line *grid.Game) string {
	return "Best play goes on " + strings.Join(discsAfter(after, line), " ")
}

// discsAfter names the discs that a line has after its first few, by side and column: "O5".
func discsAfter(after int, line *grid.Game) []string {
	var discs []string
	for played := after; played < line.Discs(); played++ {
		discs = append(discs, grid.TurnAfter(played).String()+line.Move(played).String())
	}
	return discs
}

func bestPlayPicture(line *grid.Game, threats ...coach.Threat) picture {
	return picture{caption: "After best play", game: line, bracket: true, threats: threats}
}
