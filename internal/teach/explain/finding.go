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

// This file says how a disc keeps or breaks a rule of the course.

// finding says how a player's disc keeps or breaks a rule, as the end of a sentence that starts "Column 4".
func (v Voice) finding(f course.Finding, player grid.Side) string {
	me, opponent := v.person(player), v.person(player.Other())
	switch f.Point {
	case course.MissesFour:
		return "misses a four that you can make right now."
	case course.MissesTrap:
		return "misses a disc that makes two threats at once."

	case course.TakesStrongestCell:
		return "takes the strongest cell. " + counted(f.Reach, opponent)
	case course.TakesWeakerCell:
		return fmt.Sprintf("takes a weaker cell. %s The strongest counts %d.", counted(f.Reach, opponent), f.Count)

	case course.TakesCentre:
		return "takes the centre."
	case course.LeavesCentre:
		return fmt.Sprintf("leaves the centre to %v.", opponent)
	case course.TakesFreeSide:
		return fmt.Sprintf("builds on the side where %s first disc is not in the way.", opponent.possessive())
	case course.MissesFreeSide:
		return fmt.Sprintf("is not the place: %v began on one side, so build on the other, leaving a gap.", opponent)
	case course.CapsStack:
		return fmt.Sprintf("caps %s stack, before it grows to three and forces that.", opponent.possessive())
	case course.MissesStack:
		return fmt.Sprintf("lets %s stack grow to three, which forces a block.", opponent.possessive())

	case course.LeavesThreatWaiting:
		return fmt.Sprintf("leaves %s threat waiting.", me.possessive())
	case course.GivesUpThreat:
		return fmt.Sprintf("lies right under %s threat (*), so %s it.", me.possessive(), opponent.does("block"))

	case course.MakesGoodThreat:
		return fmt.Sprintf("makes %s.", goodThreat(*f.Threat, player))
	case course.MakesNoGoodThreat:
		return fmt.Sprintf("makes no threat that counts on one of %s own rows, and another column does.", me.possessive())
	case course.AllowsGoodThreat:
		reply := f.Replied.LastCell().Column
		return fmt.Sprintf("lets %v answer %v, with %s.", opponent, reply, goodThreat(*f.Threat, opponent.side))
	case course.AllowsNoGoodThreat:
		return fmt.Sprintf("leaves %v no threat to make that would count.", opponent)

	case course.StartsRace:
		return "leaves " + v.race(f.Race, opponent.side)
	case course.AllowsLostRace:
		reply := f.Replied.LastCell().Column
		return fmt.Sprintf("lets %v answer %v, which leaves %s", opponent, reply, v.race(f.Race, player))
	case course.AllowsNoLostRace:
		return fmt.Sprintf("leaves %v no such answer.", opponent)

	case course.PairsOff:
		return fmt.Sprintf("pairs the cells off. The upper ones (+ and *) give %v four, and the lower ones (-) give %v none.", me, opponent)
	case course.LeavesSingleCells:
		return fmt.Sprintf("leaves %s (.) without a pair, so answering on top does not work.", lines.Count(f.Count, "top cell"))
	case course.LowerCellsMakeFour:
		return fmt.Sprintf("pairs the cells off, but the lower ones (-) give %v four.", opponent)
	case course.UpperCellsMakeNoFour:
		return fmt.Sprintf("pairs the cells off, but the upper ones (+) give %v no four.", me)
	}
	panic(fmt.Sprintf("explain: no words for the course's point %d", f.Point))
}

// counted reads a picture of the fours through a cell, and adds them up.
func counted(reach coach.Reach, opponent person) string {
	var parts []string
	addPart := func(count int, which string) {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", which))
		}
	}
	addPart(reach.Running(bitboard.Across), "across (-)")
	addPart(reach.Running(bitboard.Upward), "upright (|)")
	addPart(reach.Running(bitboard.Rising), "rising (/)")
	addPart(reach.Running(bitboard.Falling), `falling (\)`)
	addPart(reach.Begun, fmt.Sprintf("again that %s begun", opponent.does("have")))
	if parts == nil {
		return "No four through it is still possible."
	}
	return fmt.Sprintf("It counts %s: %s.", lines.Count(reach.Strength(), "four"), lines.And(parts))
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
