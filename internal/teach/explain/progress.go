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

// Progress returns results, slips, exercises, spars and one next step, for a player at a level.
func Progress(p *progress.Progress, level string) string {
	const heightAboveMenu = 19
	exercises := Paragraph(courseProgress(p), puzzleProgress(p), mistakeProgress(p))
	next := Paragraph("Next:", nextStep(p, level))
	return spaced(heightAboveMenu, results(p), slipChart(p.Trend()), exercises+sparTrend(p), next)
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
	switch {
	case rows != "":
		return fmt.Sprintf(row, "Results", "unaided", "aided (hint, undo, playing on)") + rows
	case len(p.Games)+len(p.Spars.Ended) > 0:
		return "No results yet: imported games and spars count towards no level.\n"
	}
	return "You have finished no game yet.\n"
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

func courseProgress(p *progress.Progress) string {
	return fmt.Sprintf("Course: %d of %d passed.", len(p.Passed), len(course.Chapters))
}

func puzzleProgress(p *progress.Progress) string {
	puzzles := &p.Puzzles
	if puzzles.Tried == 0 {
		return "Puzzles: none tried yet."
	}
	return fmt.Sprintf("Puzzles: %d of %d at the first try, now at difficulty %d of %d.",
		puzzles.Solved, puzzles.Tried, puzzles.Grade(), puzzle.Grades)
}

func mistakeProgress(p *progress.Progress) string {
	due, waiting, retired := p.Mistakes.Count()
	return fmt.Sprintf("Mistakes: %d due, %d for later, %d learnt.", due, waiting, retired)
}

// nextStep says what to do next, and what to type for that.
func nextStep(p *progress.Progress, level string) string {
	step := p.NextStep(level)
	switch step.Task {
	case progress.MendSlips:
		return fmt.Sprintf("your slips point to %s. Type course %d.", step.Chapter.Title, step.Chapter.Number())
	case progress.RedoMistakes:
		return fmt.Sprintf("put %s right. Type mistakes.", lines.Count(step.Due, "mistake"))
	case progress.ChangeLevel:
		return Suggestion(p, level)
	case progress.GoOnInCourse:
		return fmt.Sprintf("the chapter %s. Type course %d.", step.Chapter.Title, step.Chapter.Number())
	}
	if len(p.Triumphs) > 0 {
		return "beat perfect again, against another defence. Type spar."
	}
	return "learn to beat perfect. Type spar."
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
