package explain

import (
	"fmt"

	"connect4/internal/save"
	"connect4/internal/teach/course"
	"connect4/internal/teach/progress"
)

// This file says how a spar went, and how that compares with the earlier ones.

// Triumph is for a game that beat perfect, with no help.
const Triumph = "*** You beat perfect, from the empty grid and all by yourself! ***\n"

// SparSummary says how the latest spar went, and how that compares.
func SparSummary(p *progress.Progress) string {
	spar := p.Spars.Latest()
	match := &spar.Record.Match

	var text string
	switch {
	case p.IsTriumph(spar.Record):
		text = Triumph + Paragraph("No take-back and no hint: nobody can do better.", Triumphs(p))
	case spar.Record.Level == save.EndingSpar:
		text = Paragraph(sparScore(spar), nextEnding(&p.Spars))
	default:
		text = Paragraph(sparScore(spar), bestSpar(&p.Spars))
	}
	return text + Manner.Moves(match.Game(), match.SetUp()) + "\n"
}

// sparScore gives a spar's take-backs, and how far the player got before the first.
func sparScore(spar *progress.Spar) string {
	text := "No take-back."
	if spar.TakeBacks() > 0 {
		text = capitalised(takeBacks(spar)) + "."
	}
	if spar.Record.Match.Aided() {
		text += " You had a hint or an undo."
	}
	return text
}

// takeBacks returns "2 take-backs, the first at disc 9", for a spar that had some.
func takeBacks(spar *progress.Spar) string {
	if spar.TakeBacks() == 1 {
		return fmt.Sprint("1 take-back, at disc ", spar.FirstTakeBack())
	}
	return fmt.Sprintf("%d take-backs, the first at disc %d", spar.TakeBacks(), spar.FirstTakeBack())
}

// bestSpar names the best spar from the empty grid.
func bestSpar(spars *progress.Spars) string {
	best := spars.Best()
	switch {
	case best == nil:
		return "Your best from the empty grid, with no hint: none yet."
	case best.TakeBacks() == 0:
		return "Your best: a win with no take-back."
	case best == spars.Latest():
		return "That is your best so far."
	}
	return "Your best from the empty grid: " + takeBacks(best) + "."
}

// nextEnding says where the next ending starts, after one that has just ended.
func nextEnding(spars *progress.Spars) string {
	won := spars.EndingsWon()
	next := course.EndingStart(won)
	if !spars.Latest().IsClean() {
		return prose(fmt.Sprintf("The next ending starts after %d discs again.", next), earliestEnding(spars))
	}
	if next > course.EndingStart(won-1) {
		return "You have won this game from almost its start. Type spar for the empty grid, or again for the end of another."
	}
	return fmt.Sprintf("The next ending starts earlier, after %d discs. %s", next, earliestEnding(spars))
}

// earliestEnding names the best ending. It is empty if none is won.
func earliestEnding(spars *progress.Spars) string {
	earliest, isWon := spars.EarliestEnding()
	if !isWon {
		return ""
	}
	return fmt.Sprintf("Your best ending started after %d discs.", earliest)
}

// Triumphs says how often the player has beaten perfect. For never it is empty.
func Triumphs(p *progress.Progress) string {
	switch len(p.Triumphs) {
	case 0:
		return ""
	case 1:
		return "You have beaten perfect once."
	}
	return fmt.Sprintf("You have beaten perfect %d times.", len(p.Triumphs))
}

// sparTrend returns the take-backs of the latest spars from the empty grid, and the best. It may be empty.
func sparTrend(p *progress.Progress) string {
	const mostShown = 12
	whole := p.Spars.Whole()
	if len(whole) == 0 {
		return Paragraph(earliestEnding(&p.Spars), Triumphs(p))
	}
	scores := ""
	legend := ""
	for _, spar := range whole[max(len(whole)-mostShown, 0):] {
		scores += fmt.Sprint(" ", spar.TakeBacks())
		if spar.Record.Match.Aided() {
			scores += "*"
			legend = " (* with help)"
		}
	}
	best := Triumphs(p)
	if best == "" && p.Spars.Best() != nil {
		best = "Best: " + takeBacks(p.Spars.Best()) + "."
	}
	return Paragraph("Take-backs, spar by spar:"+scores+legend) + Paragraph(best, earliestEnding(&p.Spars))
}
