package progress

import (
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// Enough right answers among the latest drills pass a chapter, for good.
const EnoughDrills, LatestDrills = 4, 5

// Course is how the drills have gone, by the chapter's name: which were right, the oldest first.
type Course map[string][]bool

func rightOfLatest(results []bool) (count int) {
	for _, right := range results[max(len(results)-LatestDrills, 0):] {
		if right {
			count++
		}
	}
	return count
}

// Drills returns how many of a chapter's drills were tried, and how many of the latest were right.
func (c Course) Drills(ch *course.Chapter) (tried, right int) {
	return len(c[ch.Name]), rightOfLatest(c[ch.Name])
}

// NextChapter returns the chapter, not yet passed, whose rule the most slips of
// the last games broke, the basics before the rest. With no such slip it is the
// first that is not passed, and at the end of the course nil.
func (p *Progress) NextChapter() (next *course.Chapter, slips int) {
	broken := map[*course.Chapter]int{}
	for _, g := range p.Games[max(len(p.Games)-mostLately, 0):] {
		for _, slip := range g.Slips {
			before := g.Match.Game().Until(slip.Disc - 1)
			broken[course.Broken(coach.Kind(slip.Kind), &before, g.Match.Game().Move(slip.Disc-1), before.OpenColumns())]++
		}
	}
	for _, ch := range course.Chapters {
		if !p.Passed[ch.Name] && (next == nil || broken[ch] > slips && (ch.IsBasic() || !next.IsBasic() || slips == 0)) {
			next, slips = ch, broken[ch]
		}
	}
	return next, slips
}
