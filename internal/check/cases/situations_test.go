package cases

import (
	"fmt"
	"slices"

	"connect4/internal/check/fours"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// This file names the situations that a game shows. The games of games.txt
// are chosen to show them all, and a test holds them to that.

// lineSituations returns what a game of two people shows of its own topic, and
// how much it tempts a program that is faulty in another direction.
func lineSituations(whole *grid.Game, own topic.Topic) (shown []string, risk int) {
	risks := map[temptation]int{}
	var game grid.Game
	for !game.Over() {
		game.MustPlay(whole.Move(game.Discs()))
		for _, t := range temptations(&game) {
			if t.Topic != own {
				fault, weight := t.risk()
				risks[fault] = weight
				continue
			}
			// A false win must point to one direction, and not pass for the true one.
			pointsToOwn := fours.NearLastDisc(&game) == topic.Of(own)
			if pointsToOwn && game.Discs() < whole.Discs()-1 {
				shown = append(shown, fmt.Sprintf("%#v", t))
			}
		}
	}
	if whole.Winner() != grid.Nobody {
		shown = append(shown, winSituation(whole))
	}
	for _, weight := range risks {
		risk += weight
	}
	return shown, risk
}

// winSituation is the direction of a win, and how many discs are on each side of the last.
func winSituation(game *grid.Game) string {
	var name string
	for _, d := range fours.Directions {
		if run := d.LastRun(game); run.Length() >= fours.Length {
			name += fmt.Sprint(d, run)
		}
	}
	return name
}

// computerSituations returns why the computer chooses as it does, each line that
// it has to see for that, and how the game ends.
func computerSituations(whole *grid.Game, computer grid.Side) []string {
	var shown []string
	var game grid.Game
	for !game.Over() {
		column := whole.Move(game.Discs())
		if game.Turn() == computer {
			shown = append(shown, choiceSituation(&game, column))
			shown = append(shown, lossesAvoided(&game, column)...)
		}
		game.MustPlay(column)
	}

	winner := whole.Winner()
	if winner == computer {
		shown = append(shown, "it makes "+winSituation(whole))
	}
	ways, _ := fours.Won(whole)
	lateness := max(whole.Discs(), grid.Cells-2) // Only the last two discs are special.
	return append(shown, fmt.Sprint("ends by ", winner, ways), fmt.Sprint("ends at ", winner, lateness))
}

// lossesAvoided returns the lines that keep the computer out of columns nearer the middle than its own.
func lossesAvoided(game *grid.Game, chosen grid.Column) []string {
	computer := game.Turn()
	if game.CanWin(computer) {
		return nil
	}
	var shown []string
	for _, column := range game.OpenColumns() {
		after := game.After(column)
		replies := after.WinningColumns(computer.Other())
		if fromMiddle(column) >= fromMiddle(chosen) || len(replies) != 1 || after.Over() {
			continue
		}
		lost := after.After(replies[0])
		if !fours.IsWonTwice(lost) {
			shown = append(shown, fmt.Sprint("it avoids ", winSituation(lost), ", on top: ", replies[0] == column))
		}
	}
	return shown
}

// choiceSituation says why the computer takes a column, and on which sides it passes over one as good.
func choiceSituation(game *grid.Game, chosen grid.Column) string {
	reason, equals := reasonFor(game, chosen)
	hasEqualLeft := slices.Min(equals) < chosen
	hasEqualRight := slices.Max(equals) > chosen
	hasEqualTwin := slices.Contains(equals, grid.Columns-1-chosen)
	return fmt.Sprint(reason, chosen, hasEqualLeft, hasEqualRight, hasEqualTwin)
}

// reasonFor returns why the computer takes a column, and all the columns of which that is true.
func reasonFor(game *grid.Game, chosen grid.Column) (reason string, equals []grid.Column) {
	opponent := game.Turn().Other()
	wins := game.WinningColumns(game.Turn())
	blocks := game.WinningColumns(opponent)
	loses := func(c grid.Column) bool { return game.After(c).CanWin(opponent) }
	safe := slices.DeleteFunc(game.OpenColumns(), loses)
	isPassedOver := func(c grid.Column) bool { return fromMiddle(c) <= fromMiddle(chosen) && loses(c) }

	switch {
	case len(wins) > 0 && len(blocks) > 0:
		return "a win before a block", wins
	case len(wins) > 0:
		return "a win", wins
	case len(blocks) > 0 && len(safe) == 0:
		return "a block that loses", blocks
	case len(blocks) > 0:
		return "a block", blocks
	case len(safe) == 0:
		return "no safe disc", game.OpenColumns()
	case slices.ContainsFunc(game.OpenColumns(), isPassedOver):
		return "a safer disc", safe
	}
	return "a safe disc", safe
}

func fromMiddle(c grid.Column) grid.Column { return max(c-grid.Middle, grid.Middle-c) }
