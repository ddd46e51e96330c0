package explain

import (
	"fmt"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// This file tells a reason that lies in the threat that decides the game.

// harmToThreat shows a slip that allows the opponent's threat, or gives the player's own away.
func (v Voice) harmToThreat(r *reason.Reason) showing {
	t := r.Threat
	owner := v.person(t.Side)
	if t.Fate == reason.Allowed {
		text := v.threatAppears(r) + " " + v.role(t)
		return show(text, discPicture(r.Slip.After()), bestPlayPicture(t.Shown, t.Threat))
	}
	text := fmt.Sprintf("Column %v gives away %s threat (*) in %v. %s", r.Slip.Column, owner.possessive(), t.Cell, threatIsLost(r))
	return show(text, discPicture(r.Slip.After(), t.Threat), bestPlayPicture(t.Shown, t.Lower...))
}

// missedThreat says what a slip fails to do about a threat, and does not say how to do it.
func (v Voice) missedThreat(r *reason.Reason) showing {
	t := r.Threat
	owner := v.person(t.Side)
	if t.Fate == reason.Removed {
		text := sentence("%s threat (*) in %v stays. %s", owner.possessive(), t.Cell, v.role(t))
		return show(text, discPicture(r.Slip.After(), t.Threat))
	}
	replied := r.Slip.Line.Until(r.Slip.Disc() + 1)
	opponent := v.person(t.Side.Other())
	text := sentence("%s %v, and %v never %s the threat on row %d that decides the game.",
		opponent.does("answer"), replied.LastCell().Column, owner, owner.verb("get"), t.Row+1)
	return show(text, discPicture(r.Slip.After()), v.answerPicture(&replied))
}

// gainOfThreat shows what the better column, which is the subject, does about the threat.
func (v Voice) gainOfThreat(subject string, r *reason.Reason) showing {
	t := r.Threat
	owner := v.person(t.Side)
	switch t.Fate {
	case reason.Made:
		text := fmt.Sprintf("%s builds the threat that decides the game. %s %s", subject, v.threatAppears(r), v.role(t))
		return show(text, linePicture(r, t.Threat))
	case reason.Opened:
		text := fmt.Sprintf("%s gets %v to open a cell that %s. %s %s",
			subject, v.person(t.Side.Other()), owner.does("need"), v.threatAppears(r), v.role(t))
		return show(text, linePicture(r, t.Threat))
	case reason.GivenAway:
		return show(fmt.Sprintf("%s keeps that threat. %s", subject, v.role(t)))
	case reason.Allowed:
		return show(fmt.Sprintf("%s keeps %v from that threat.", subject, owner))
	}
	text := fmt.Sprintf("%s gets rid of %s threat in %v, which decides the game after column %v. %s",
		subject, owner.possessive(), t.Cell, r.Slip.Column, threatIsLost(r))
	return show(text, linePicture(r, t.Lower...))
}

// linePicture shows the better column with the best play that follows it.
func linePicture(r *reason.Reason, threats ...coach.Threat) picture {
	pic := bestPlayPicture(r.Threat.Shown, threats...)
	pic.caption = fmt.Sprint("Column ", r.Column)
	if hasBestPlay(r) {
		pic.caption += ", and best play"
		pic.bracket = false // it would be taken for the column's disc
	}
	return pic
}

// hasBestPlay reports whether it takes more discs than the column itself to settle the threat's fate.
func hasBestPlay(r *reason.Reason) bool { return r.Threat.Shown.Discs() > r.Slip.Disc() }

// then starts a sentence about the position in which the threat's fate is settled.
func then(r *reason.Reason) string {
	if !hasBestPlay(r) {
		return "Now"
	}
	return bestPlay(r.Slip.Disc(), r.Threat.Shown) + ", and"
}

func (v Voice) threatAppears(r *reason.Reason) string {
	return fmt.Sprintf("%s %s a threat (*) in %v.", then(r), v.person(r.Threat.Side).does("have"), r.Threat.Cell)
}

func threatIsLost(r *reason.Reason) string {
	if len(r.Threat.Lower) == 0 {
		return then(r) + " it is blocked."
	}
	return then(r) + " it is useless, as the threat (*) under it falls first."
}

// role says how a threat wins.
func (v Voice) role(t *reason.DecidingThreat) string {
	winner, loser := v.person(t.Side), v.person(t.Side.Other())
	switch t.Role {
	case reason.Squeezes:
		return fmt.Sprintf("In the end %v must play under it.", loser)
	case reason.JoinsTrap:
		return "In the end it is one of two threats at once."
	case reason.WinsCellUnder:
		return sentence("%v cannot play under it, so %s the cell there for the four that wins.", loser, winner.does("get"))
	}
	return fmt.Sprintf("Later %v must block it, and %s the cell on top for the four that wins.", loser, winner.does("get"))
}

// threatInBrief tells the reason in one sentence.
func (v Voice) threatInBrief(r *reason.Reason) string {
	t := r.Threat
	var does string
	switch t.Fate {
	case reason.Made, reason.Opened:
		does = fmt.Sprintf("Column %v leads to", r.Column)
	case reason.GivenAway:
		does = fmt.Sprintf("Column %v gives away", r.Slip.Column)
	case reason.Allowed:
		does = fmt.Sprintf("Column %v allows", r.Slip.Column)
	case reason.Removed:
		does = fmt.Sprintf("Column %v gets rid of", r.Column)
	}
	return fmt.Sprintf("%s %s deciding threat, in %v.", does, v.person(t.Side).possessive(), t.Cell)
}
