package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/progress"
	"connect4/internal/teach/puzzle"
)

// habits name each kind of slip, and say what cures it.
var habits = map[coach.Kind]struct{ name, cure string }{
	coach.MissedWin:   {"missed a win", "Before each disc, look for a four of your own."},
	coach.MissedBlock: {"missed a block", "After each of your opponent's discs, ask where they could make four."},
	coach.UnderThreat: {"played under a threat", "Before you drop a disc, look at the cell above it."},
	coach.AllowedTrap: {"allowed a trap", "Ask whether one disc could give your opponent two threats."},
	coach.MissedTrap:  {"missed a trap", "Look for a disc that makes two threats at once. The puzzles train this."},
	coach.Deep:        {"deep (too far to see)", ""},
}

// Progress returns results, slips, exercises and advice, for a player at a level.
func Progress(p *progress.Progress, level string) string {
	if len(p.Games) == 0 {
		return "You have finished no game yet.\n" + exercises(p)
	}
	lately, earlier := p.Trend()
	const belowIsTheMenu = 20
	return spaced(belowIsTheMenu, results(p), slipChart(lately, earlier), exercises(p)+advice(p, lately, level))
}

func results(p *progress.Progress) string {
	const row = "%-10s%-28s%s\n"
	text := ""
	describe := func(t progress.Tally) string {
		return either(t == progress.Tally{}, "-", fmt.Sprintf("won %d, drew %d, lost %d ", t.Won, t.Drawn, t.Lost))
	}
	for _, level := range robot.LevelNames() {
		if unaided, aided := p.Results(level); unaided != aided || aided != (progress.Tally{}) {
			text += fmt.Sprintf(row, "  "+level, describe(unaided), strings.TrimSpace(describe(aided)))
		}
	}
	if text == "" {
		return "Results: imported games count towards no level, and you have finished no other.\n"
	}
	return fmt.Sprintf(row, "Results", "unaided", "aided (hint, undo, playing on)") + text
}

func slipChart(lately, earlier progress.Stretch) string {
	if lately.Games == 0 {
		return ""
	}
	row := func(name, left, right string) string {
		return strings.TrimRight(fmt.Sprintf("%-25s%-27s%s", name, left, either(earlier.Games > 0, right, "")), " ") + "\n"
	}
	text := row("Slips per game", "lately ("+lines.Count(lately.Games, "game")+")", "earlier ("+lines.Count(earlier.Games, "game")+")")
	for _, kind := range coach.Kinds {
		text += row("  "+habits[kind].name, bar(lately.Slips[kind], lately.Games), bar(earlier.Slips[kind], earlier.Games))
	}
	return text
}

// bar draws a rate with a mark for each fifth. The scale is fixed, so that a
// bar means the same next week.
func bar(slips, games int) string {
	const perSlip, longest = 5, 20
	games = max(games, 1)
	marks := (slips*perSlip + games - 1) / games
	return fmt.Sprintf("%.1f %s", float64(slips)/float64(games), strings.Repeat("#", min(marks, longest))) + either(marks > longest, "+", "")
}

func exercises(p *progress.Progress) string {
	due, waiting, retired := p.Mistakes.Count()
	puzzles := "Puzzles: none tried yet."
	if p.Puzzles.Tried > 0 {
		puzzles = fmt.Sprintf("Puzzles: %d of %d solved at the first try. You are at difficulty %d of %d.",
			p.Puzzles.Solved, p.Puzzles.Tried, p.Puzzles.Grade(), puzzle.Grades)
	}
	return Paragraph(puzzles) +
		Paragraph(fmt.Sprintf("Mistakes: %d due, %d to come back later, %d learnt.", due, waiting, retired)) + courseProgress(p)
}

func advice(p *progress.Progress, lately progress.Stretch, level string) string {
	text := "To work on next: you made no visible slip lately, so try harder puzzles."
	if kind := lately.Weakness(); kind != coach.NoSlip {
		text = fmt.Sprintf("To work on next: most often you %s. %s", habits[kind].name, habits[kind].cure)
	}
	return either(lately.Games > 0, Paragraph(text), "") + Suggestion(p, level)
}

// Suggestion returns a line for a change from a level, or nothing.
func Suggestion(p *progress.Progress, level string) string {
	to, lately := p.Suggest(level)
	switch games := lately.Won + lately.Drawn + lately.Lost; {
	case to == "":
		return ""
	case lately.Won > lately.Lost:
		return fmt.Sprintf("You won %d of your last %d unaided at %s. To move up, type level %s.\n", lately.Won, games, level, to)
	default:
		return fmt.Sprintf("You lost %d of your last %d unaided at %s. To move down, type level %s.\n", lately.Lost, games, level, to)
	}
}

// PastGame returns a game's line in a list.
func PastGame(number int, g *save.Game) string {
	game, player := g.Match.Game(), g.Match.Computer().Other()
	result := map[grid.Side]string{player: "won", grid.Nobody: "drew", player.Other(): "lost"}[game.Winner()]
	against, aid, visible := "against "+g.Level, either(g.Match.Aided(), "aided", "unaided"), 0
	if !game.Over() {
		result = "-" // it may have been resigned, by either side
	}
	if g.Level == save.Imported {
		against, aid = "elsewhere", ""
	}
	for _, slip := range g.Slips {
		if coach.Kind(slip.Kind).Visible() {
			visible++
		}
	}
	return fmt.Sprintf("%6d  %-4s as %v %-15s  %-7s  %2d discs, %s\n", number, result, player, against, aid, game.Discs(), lines.Count(visible, "visible slip"))
}

// courseProgress returns a line on what is passed, and what comes next.
func courseProgress(p *progress.Progress) string {
	text := fmt.Sprintf("Course: %d of %d passed.", len(p.Passed), len(course.Chapters))
	switch ch, slips := p.NextChapter(); {
	case slips > 0:
		text += fmt.Sprintf(" Your slips point to %s: type course %d.", ch.Title, ch.Number())
	case ch != nil:
		text += fmt.Sprintf(" Next is %s: type course %d.", ch.Title, ch.Number())
	}
	return text + "\n"
}
