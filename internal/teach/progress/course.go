package progress

import (
	"slices"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// A chapter is passed, for good, once EnoughDrills of its LatestDrills were right.
const (
	EnoughDrills = 4
	LatestDrills = 5
)

// Course is how the drills have gone, by the chapter's name: which were right, the oldest first.
type Course map[string][]bool

// Drills returns how many of a chapter's drills were tried, and how many of the latest were right.
func (c Course) Drills(chapter *course.Chapter) (tried, right int) {
	results := c[chapter.Name]
	return len(results), rightOfLatest(results)
}

// rightOfLatest counts the right answers among the last LatestDrills results.
func rightOfLatest(results []bool) int {
	count := 0
	for _, right := range lastOf(results, LatestDrills) {
		if right {
			count++
		}
	}
	return count
}

// NextChapter returns the chapter to study next, and how many slips of the latest
// games broke its rule. Of the chapters not yet passed, that is the basic one with the
// most slips; if no basic one has any, the one with the most; and if none has any,
// the first. It returns nil once every chapter is passed.
func (p *Progress) NextChapter() (next *course.Chapter, slips int) {
	var unpassed, basics []*course.Chapter
	for _, chapter := range course.Chapters {
		if p.Passed[chapter.Name] {
			continue
		}
		unpassed = append(unpassed, chapter)
		if chapter.IsBasic() {
			basics = append(basics, chapter)
		}
	}
	if len(unpassed) == 0 {
		return nil, 0
	}

	slipsOf := p.latestSlipsByChapter()
	hasSlips := func(chapter *course.Chapter) bool { return slipsOf[chapter] > 0 }
	candidates := unpassed
	if slices.ContainsFunc(basics, hasSlips) {
		candidates = basics
	}
	// Of chapters with equally many slips, MaxFunc returns the first.
	next = slices.MaxFunc(candidates, func(a, b *course.Chapter) int { return slipsOf[a] - slipsOf[b] })
	return next, slipsOf[next]
}

// latestSlipsByChapter counts, for each chapter, the slips of the latest games that broke its rule.
func (p *Progress) latestSlipsByChapter() map[*course.Chapter]int {
	counts := map[*course.Chapter]int{}
	for _, record := range lastOf(p.Games, latestGames) {
		game := record.Match.Game()
		for _, slip := range record.Slips {
			before := game.Until(slip.Disc - 1)
			played := game.Move(slip.Disc - 1)
			if chapter := course.ChapterAgainst(coach.Kind(slip.Kind), &before, played); chapter != nil {
				counts[chapter]++
			}
		}
	}
	return counts
}

// lastOf returns the last count items of a list, or all if there are fewer.
func lastOf[T any](list []T, count int) []T {
	return list[max(len(list)-count, 0):]
}
