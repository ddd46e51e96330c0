package explain

import (
	"fmt"
	"strings"

	"connect4/internal/lines"
	"connect4/internal/robot"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/progress"
	"connect4/internal/teach/puzzle"
)

// habits name each kind of slip, and say what cures it.
var habits = map[coach.Kind]struct{ name, cure string }{
	coach.MissedWin:   {name: "missed a win", cure: "Before each disc, look for a four of your own."},
	coach.MissedBlock: {name: "missed a block", cure: "After each of your opponent's discs, ask where they could make four."},
	coach.UnderThreat: {name: "played under a threat", cure: "Before you drop a disc, look at the cell above it."},
	coach.AllowedTrap: {name: "allowed a trap", cure: "Ask whether one disc could give your opponent two threats."},
	coach.MissedTrap:  {name: "missed a trap", cure: "Look for a disc that makes two threats at once. The puzzles train this."},
	coach.Deep:        {name: "deep (too far to see)"},
}

// Progress returns results, slips, exercises and advice, for a player at a level.
func Progress(p *progress.Progress, level string) string {
	exercises := puzzleProgress(p) + mistakeProgress(p) + courseProgress(p) + sparTrend(p)
	if len(p.Games) == 0 {
		return noGames(p) + exercises
	}
	lately, earlier := p.Trend()
	advice := toWorkOn(lately) + Suggestion(p, level)
	const heightAboveMenu = 20
	return spaced(heightAboveMenu, results(p), slipChart(lately, earlier), exercises+advice)
}

func noGames(p *progress.Progress) string {
	if len(p.Spars.Ended) > 0 {
		return "Results: spars count towards no level, and you have finished no other game.\n"
	}
	return "You have finished no game yet.\n"
}

// results returns a table with a row for each level that the player has met.
func results(p *progress.Progress) string {
	const row = "%-10s%-27s %s\n"
	var none progress.Tally
	rows := ""
	for _, level := range robot.LevelNames() {
		unaided, aided := p.Results(level)
		if unaided != none || aided != none {
			rows += fmt.Sprintf(row, "  "+level, tally(unaided), tally(aided))
		}
	}
	if rows == "" {
		return "Results: imported games count towards no level, and you have finished no other.\n"
	}
	return fmt.Sprintf(row, "Results", "unaided", "aided (hint, undo, playing on)") + rows
}

func tally(t progress.Tally) string {
	if t == (progress.Tally{}) {
		return "-"
	}
	return fmt.Sprintf("won %d, drew %d, lost %d", t.Won, t.Drawn, t.Lost)
}

// slipChart returns a bar for each kind of slip lately, and beside it one for earlier if there were games then.
func slipChart(lately, earlier progress.Stretch) string {
	if lately.Games == 0 {
		return ""
	}
	row := func(name, now, before string) string {
		if earlier.Games == 0 {
			return fmt.Sprintf("%-25s%s", name, now)
		}
		return fmt.Sprintf("%-25s%-27s%s", name, now, before)
	}
	titleOf := func(when string, s progress.Stretch) string {
		return fmt.Sprintf("%s (%s)", when, lines.Count(s.Games, "game"))
	}
	text := row("Slips per game", titleOf("lately", lately), titleOf("earlier", earlier)) + "\n"
	for _, kind := range coach.Kinds {
		text += row("  "+habits[kind].name, bar(lately, kind), bar(earlier, kind)) + "\n"
	}
	return text
}

// bar draws the slips of a kind per game, with a mark for each fifth of a slip, rounded
// up. The scale is fixed, so that a bar means the same next week.
func bar(s progress.Stretch, kind coach.Kind) string {
	const (
		marksPerSlip = 5
		longest      = 20
	)
	slips := s.Slips[kind]
	if slips == 0 {
		return "0.0"
	}
	rate := float64(slips) / float64(s.Games)
	marks := (slips*marksPerSlip + s.Games - 1) / s.Games
	if marks > longest {
		return fmt.Sprintf("%.1f %s+", rate, strings.Repeat("#", longest))
	}
	return fmt.Sprintf("%.1f %s", rate, strings.Repeat("#", marks))
}

func puzzleProgress(p *progress.Progress) string {
	puzzles := &p.Puzzles
	if puzzles.Tried == 0 {
		return "Puzzles: none tried yet.\n"
	}
	return Paragraph(
		fmt.Sprintf("Puzzles: %d of %d solved at the first try.", puzzles.Solved, puzzles.Tried),
		fmt.Sprintf("You are at difficulty %d of %d.", puzzles.Grade(), puzzle.Grades),
	)
}

func mistakeProgress(p *progress.Progress) string {
	due, waiting, retired := p.Mistakes.Count()
	return Paragraph(fmt.Sprintf("Mistakes: %d due, %d to come back later, %d learnt.", due, waiting, retired))
}

// courseProgress returns a line on what is passed, and what comes next.
func courseProgress(p *progress.Progress) string {
	passed := fmt.Sprintf("Course: %d of %d passed.", len(p.Passed), len(course.Chapters))
	next, slipsInIt := p.NextChapter()
	switch {
	case next == nil:
		return passed + "\n"
	case slipsInIt > 0:
		return fmt.Sprintf("%s Your slips point to %s: type course %d.\n", passed, next.Title, next.Number())
	}
	return fmt.Sprintf("%s Next is %s: type course %d.\n", passed, next.Title, next.Number())
}

// toWorkOn names the player's worst habit in some games. With no games it is empty.
func toWorkOn(lately progress.Stretch) string {
	if lately.Games == 0 {
		return ""
	}
	kind := lately.Weakness()
	if kind == coach.NoSlip {
		return Paragraph("To work on next: you made no visible slip lately, so try harder puzzles.")
	}
	return Paragraph(fmt.Sprintf("To work on next: most often you %s.", habits[kind].name), habits[kind].cure)
}

// Suggestion returns a line for a change from a level, or nothing.
func Suggestion(p *progress.Progress, level string) string {
	newLevel, lately := p.Suggest(level)
	if newLevel == "" {
		return ""
	}
	games := lately.Games()
	if lately.Won > lately.Lost {
		return fmt.Sprintf("You won %d of your last %d unaided at %s. To move up, type level %s.\n", lately.Won, games, level, newLevel)
	}
	return fmt.Sprintf("You lost %d of your last %d unaided at %s. To move down, type level %s.\n", lately.Lost, games, level, newLevel)
}
