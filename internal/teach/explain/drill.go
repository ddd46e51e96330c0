package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// This file words what a chapter says of the discs in its drills.

// DrillApproval shows how a right answer keeps the rule. The verdict, such as "Right:", starts the sentence.
func (v Voice) DrillApproval(verdict string, a *course.Approval) string {
	finding := v.finding(a.Finding, a.Side())
	if a.Shown == a.Column {
		text := fmt.Sprintf("%s column %v %s", verdict, a.Column, finding)
		return v.draw(diagramPicture(yourDisc, a.Diagram)) + Paragraph(text)
	}
	played := picture{caption: yourDisc, game: a.After(), bracket: true}
	text := fmt.Sprintf("%s column %v is good too. The rule gives column %v, which %s", verdict, a.Column, a.Shown, finding)
	return v.draw(played, diagramPicture("The rule's instead", a.Diagram)) + Paragraph(text)
}

// DrillRefutation shows how a wrong answer breaks the rule, and says what that costs.
func (v Voice) DrillRefutation(r *course.Refutation) string {
	pictures := []picture{diagramPicture(yourDisc, r.Disc)}
	if r.Replied != nil {
		caption := fmt.Sprintf("%v's answer", r.Side().Other())
		pictures = append(pictures, diagramPicture(caption, *r.Replied))
	}
	why := fmt.Sprintf("it %s %s", v.finding(r.Finding, r.Side()), cost(&r.Move))
	return v.refuse(&r.Move, why, pictures...)
}

// finding says how a disc of the player's keeps or breaks a rule, as the end of a sentence that starts "Column 4".
func (v Voice) finding(f course.Finding, player grid.Side) string {
	opponent := player.Other()
	switch f.Point {
	case course.MissesFour:
		return "misses a four that you can make right now."
	case course.MissesTrap:
		return "misses a disc that makes two threats at once."

	case course.TakesStrongestCell:
		return "takes the strongest cell. " + counted(f.Reach, opponent)
	case course.TakesWeakerCell:
		return fmt.Sprintf("takes a weaker cell. %s Another counts %d.", counted(f.Reach, opponent), f.Count)

	case course.TakesCentre:
		return "takes the centre."
	case course.LeavesCentre:
		return fmt.Sprintf("leaves the centre to %v.", opponent)
	case course.TakesFreeSide:
		return fmt.Sprintf("builds on the side where %v's first disc is not in the way.", opponent)
	case course.MissesFreeSide:
		return fmt.Sprintf("misses the best cell on the side away from %v's first disc.", opponent)
	case course.CapsStack:
		return fmt.Sprintf("caps %v's stack, before it grows to three and forces you to.", opponent)
	case course.MissesStack:
		return fmt.Sprintf("lets %v's stack grow to three, which forces your next disc.", opponent)

	case course.LeavesThreatWaiting:
		return "leaves your threat waiting."
	case course.GivesUpThreat:
		return fmt.Sprintf("lies right under your threat (*). %v blocks on top of it, and the threat is gone.", opponent)

	case course.MakesGoodThreat:
		return fmt.Sprintf("makes %s.", goodThreat(f.Threat, player))
	case course.MakesNoGoodThreat:
		return "makes no threat that counts on one of your own rows, and another column does."
	case course.AllowsGoodThreat:
		reply := f.Replied.LastCell().Column
		return fmt.Sprintf("lets %v answer %v, with %s.", opponent, reply, goodThreat(f.Threat, opponent))
	case course.AllowsNoGoodThreat:
		return fmt.Sprintf("leaves %v no threat to make that would count.", opponent)

	case course.StartsRace:
		return "leaves " + v.race(f.Race, opponent)
	case course.AllowsLostRace:
		reply := f.Replied.LastCell().Column
		return fmt.Sprintf("lets %v answer %v, which leaves %s", opponent, reply, v.race(f.Race, player))

	case course.PairsOff:
		return "pairs the cells off. The upper ones (+) and your threats (*) give you four, " +
			fmt.Sprintf("and the lower ones (-) give %v none.", opponent)
	case course.LeavesSingleCells:
		return fmt.Sprintf("leaves %s (.) without a pair.", lines.Count(f.Count, "top cell"))
	case course.LowerCellsMakeFour:
		return fmt.Sprintf("pairs the cells off, but the lower ones (-) give %v four.", opponent)
	case course.UpperCellsMakeNoFour:
		return "pairs the cells off, but the upper ones (+) give you no four."
	}
	panic(fmt.Sprintf("explain: no words for the course's point %d", f.Point))
}

// counted reads a picture of the fours through a cell, and adds them up.
func counted(reach coach.Reach, opponent grid.Side) string {
	var parts []string
	addPart := func(count int, way string) {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", way))
		}
	}
	addPart(reach.Running(bitboard.Across), "across (-)")
	addPart(reach.Running(bitboard.Upward), "upright (|)")
	addPart(reach.Running(bitboard.Rising), "rising (/)")
	addPart(reach.Running(bitboard.Falling), `falling (\)`)
	if parts == nil {
		return "No four through it is still possible."
	}

	text := fmt.Sprintf("It lies on %s: %s.", lines.Count(len(reach.Fours), "possible four"), lines.And(parts))
	if reach.Begun > 0 {
		text += fmt.Sprintf(" Add the %d that %v has begun, and it counts %d.", reach.Begun, opponent, reach.Strength())
	}
	return text
}

func goodThreat(cell grid.Cell, side grid.Side) string {
	return fmt.Sprintf("a threat (*) in column %v on row %d, one of %v's own rows", cell.Column, cell.Row+1, side)
}

// race reads a picture in which the cells of a race are numbered, as the end of "it leaves".
func (v Voice) race(race coach.Race, toPlay grid.Side) string {
	if race.Stops == nil {
		return "no threat waiting, so no one runs out of safe cells."
	}
	first := race.Stops[0]
	cells := lines.Count(first.After, "safe cell")
	sentences := []string{fmt.Sprintf("%s, with %v to play, so %s out.", cells, v.person(toPlay), v.person(first.Side).does("run"))}
	for i, stop := range race.Stops {
		runner := v.person(stop.Side)
		if i > 0 {
			sentences = append(sentences, fmt.Sprintf("After cell %d, %s out.", stop.After, runner.does("run")))
		}
		if stop.GivesUp {
			sentences = append(sentences, sentence("%s up a threat by taking cell %d.", runner.does("give"), stop.After+1))
		}
	}
	return strings.Join(append(sentences, v.endOfRace(race)), " ")
}

func (v Voice) endOfRace(race coach.Race) string {
	loser, winner := v.person(race.Loser), v.person(race.Loser.Other())
	switch {
	case race.Loser == grid.Nobody:
		return "Then the grid fills up."
	case race.Stops[len(race.Stops)-1].GivesUp:
		return sentence("%s, and %s on top of the block.", loser.does("block"), winner.does("win"))
	}
	return sentence("%v must then play under %s threat (*).", loser, winner.possessive())
}

// cost says what a wrong column leads to.
func cost(m *coach.Move) string {
	switch {
	case m.Played > 0:
		return "You would still win, but later"
	case m.Played == 0:
		return "Against perfect play it turns your win into a draw"
	case m.Best < 0:
		return "Against perfect play it loses sooner than need be"
	}
	return "Against perfect play it loses"
}

// DrillHint says what to look at in a drill, and from the second step on which column to play.
func (v Voice) DrillHint(hint course.Hint, step int) string {
	if step > 1 {
		return fmt.Sprintf("The rule gives column %v.\n", hint.Column)
	}
	again := Paragraph(againFor("the column"))
	rule := theRule(hint.Rule)
	switch {
	case hint.Ratings != nil:
		var counts []string
		for _, rating := range hint.Ratings {
			counts = append(counts, fmt.Sprintf("%d in %v", rating.Points, rating.Column))
		}
		return rule + Paragraph("The cells count", lines.And(counts)+".") + again
	case hint.Threats == nil:
		return rule + again
	}
	return v.Threats(hint.Game, hint.Threats) + rule + again
}
