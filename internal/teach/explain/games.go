package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/progress"
)

// This file lists games, a line each: those of a file, and those of a journal.

// Listed says which game of a file this is, and its result.
func (v Voice) Listed(p *notation.Position) string {
	which := fmt.Sprintf("Line %d", p.Line)
	if x, o := p.Players[0], p.Players[1]; x != "" || o != "" {
		which += fmt.Sprintf(", %.40s v %.40s", cmp.Or(x, "X"), cmp.Or(o, "O"))
	}
	switch {
	case !p.Game.Over(): // perhaps it was resigned
		return fmt.Sprintf("%s: stopped after %s.", which, lines.Count(p.Game.Discs(), "disc"))
	case p.Game.Winner() == grid.Nobody:
		return which + ": a draw."
	}
	return fmt.Sprintf("%s: %v won.", which, v.person(p.Game.Winner()))
}

// Surveyed is Listed, and then the slip that decided the game, which may be nil.
func (v Voice) Surveyed(p *notation.Position, decider *coach.Move) string {
	switch {
	case decider != nil:
		return v.Listed(p) + " " + v.headline(decider)
	case v.Player != grid.Nobody:
		return v.Listed(p) + " No slip of yours decided it."
	}
	return v.Listed(p) + " No slip decided it."
}

// SurveySummary says what the slips of many games have in common.
func SurveySummary(s *progress.Survey) string {
	const row = "%-25s%8v%24v\n"
	title := "Your slips"
	who := "you"
	if s.Side == grid.Nobody {
		title = "Slips"
		who = "a player"
	}
	title += " in " + lines.Count(s.All.Games, "game")

	text := "\n" + fmt.Sprintf(row, title, "in all", "a game's main slip")
	for _, kind := range coach.Kinds {
		text += fmt.Sprintf(row, "  "+habits[kind].name, s.All.Slips[kind], s.Leading.Slips[kind])
	}
	if kind := s.Leading.Weakness(); kind != coach.NoSlip {
		worst := habits[kind]
		found := fmt.Sprintf("Of the slips that can be seen, the main one was most often that %s %s.", who, worst.name)
		text += Paragraph(found, worst.cure)
	}
	return text + "For the lesson of one game, give it to connect4 review -why.\n"
}

// PastGame returns the line of a journal's game in a list.
func PastGame(number int, record *save.Game) string {
	game := record.Match.Game()
	player := record.Match.Computer().Other()

	against := "against " + record.Level
	aid := "unaided"
	switch {
	case record.Level == save.Imported:
		against = "elsewhere"
		aid = ""
	case record.Match.Aided():
		aid = "aided"
	}
	slips := lines.Count(progress.VisibleSlips(record), "visible slip")
	return fmt.Sprintf("%6d  %-4s as %v %-15s  %-7s  %2d discs, %s\n",
		number, resultFor(player, game), player, against, aid, game.Discs(), slips)
}

// resultFor says in a word how a game went for a player.
func resultFor(player grid.Side, game *grid.Game) string {
	switch {
	case !game.Over(): // it may have been resigned, by either side
		return "-"
	case game.Winner() == grid.Nobody:
		return "drew"
	case game.Winner() == player:
		return "won"
	}
	return "lost"
}
