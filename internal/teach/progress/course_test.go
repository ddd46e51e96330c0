package progress

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/course"
)

func drills(ch *course.Chapter, results string) (entries []save.Entry) {
	for _, result := range results {
		entries = append(entries, save.Drill{Chapter: ch.Name, Right: result == '+'})
	}
	return entries
}

func TestFourOfTheLastFivePassForGood(t *testing.T) {
	for results, want := range map[string]bool{"+++": false, "++++": true, "++-++": true, "++--++": false, "+--++-++": true, "++++-----": true} {
		if got := Of(drills(course.Opening, results)).Passed[course.Opening.Name]; got != want {
			t.Errorf("%s: passed is %v", results, got)
		}
	}
}

func TestTheNextChapterComesFromThePlayersSlips(t *testing.T) {
	p := Of(nil)
	want := func(ch *course.Chapter, slips int) {
		t.Helper()
		if got, count := p.NextChapter(); got != ch || count != slips {
			t.Errorf("got %v for %d slips, want %v for %d", got, count, ch, slips)
		}
	}
	pass := func(chapters ...*course.Chapter) {
		for _, ch := range chapters {
			for _, e := range drills(ch, "++++") {
				p.Add(e)
			}
		}
	}
	want(course.FourAndBlock, 0)
	for range 2 {
		p.Add(&save.Game{Match: sitting.NewMatch(grid.O, gridtest.Game("162212113443"), 0), Slips: []save.Slip{{Disc: 1, Kind: "deep"}}})
	}
	want(course.Opening, 2)
	p.Add(&save.Game{Match: sitting.NewMatch(grid.X, gridtest.Game("4424341"), 0), Slips: []save.Slip{{Disc: 4, Kind: "allowed-trap"}}})
	want(course.TwoAtOnce, 1)
	pass(course.TwoAtOnce)
	want(course.Opening, 2)
	pass(course.Chapters...)
	want(nil, 0)
}
