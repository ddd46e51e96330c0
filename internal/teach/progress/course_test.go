package progress

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/course"
)

// drills returns a journal's entries for a chapter, from a + for each right drill and a - for each wrong one.
func drills(ch *course.Chapter, results string) (entries []save.Entry) {
	for _, result := range results {
		entries = append(entries, save.Drill{Chapter: ch.Name, Right: result == '+'})
	}
	return entries
}

func TestFourOfTheLastFivePassForGood(t *testing.T) {
	for results, want := range map[string]bool{
		"+++":       false,
		"++++":      true,
		"++-++":     true,
		"++--++":    false,
		"+--++-++":  true,
		"++++-----": true,
	} {
		p := Of(drills(course.Opening, results))
		if got := p.Passed[course.Opening.Name]; got != want {
			t.Errorf("%s: passed is %v", results, got)
		}
	}
}

func TestTheNextChapterComesFromThePlayersSlips(t *testing.T) {
	p := Of(nil)
	wantNext := func(chapter *course.Chapter, slips int) {
		t.Helper()
		gotChapter, gotSlips := p.NextChapter()
		if gotChapter != chapter {
			t.Errorf("the next chapter is %v, want %v", gotChapter, chapter)
		}
		if gotSlips != slips {
			t.Errorf("it is chosen for %d slips, want %d", gotSlips, slips)
		}
	}
	play := func(computer grid.Side, moves string, slip save.Slip) {
		match := sitting.NewMatch(computer, gridtest.Game(moves), 0)
		p.Add(&save.Game{Match: match, Slips: []save.Slip{slip}})
	}
	pass := func(chapter *course.Chapter) {
		for _, entry := range drills(chapter, "++++") {
			p.Add(entry)
		}
	}

	// With no slips, the course starts at its beginning.
	wantNext(course.FourAndBlock, 0)

	for range 2 {
		play(grid.O, "162212113443", save.Slip{Disc: 1, Kind: "deep"})
	}
	wantNext(course.Opening, 2)

	// A basic chapter comes first, even with fewer slips, until it is passed.
	play(grid.X, "4424341", save.Slip{Disc: 4, Kind: "allowed-trap"})
	wantNext(course.TwoAtOnce, 1)
	pass(course.TwoAtOnce)
	wantNext(course.Opening, 2)

	for _, chapter := range course.Chapters {
		pass(chapter)
	}
	wantNext(nil, 0)
}
