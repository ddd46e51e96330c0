package progress

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/course"
)

func TestTheNextStepIsToMendWhatWentWrongBeforeAnythingNew(t *testing.T) {
	var wholeCourse []save.Entry
	for _, chapter := range course.Chapters {
		for range EnoughDrills {
			wholeCourse = append(wholeCourse, save.Drill{Chapter: chapter.Name, Right: true})
		}
	}
	won := &save.Game{Level: "easy", Match: sitting.NewMatch(grid.O, gridtest.Game("4141414"), 0)}
	lost := &save.Game{
		Level: "easy",
		Match: sitting.NewMatch(grid.X, gridtest.Game("4424341"), 0),
		Slips: []save.Slip{{Disc: 4, Kind: "allowed-trap"}},
	}
	leftSpar := &save.Game{Level: save.Spar, Match: sitting.NewMatch(grid.O, gridtest.Game("44"), 0)}
	for _, test := range []struct {
		entries []save.Entry
		want    Step
	}{
		{nil, Step{Task: GoOnInCourse, Chapter: course.FourAndBlock}},
		{[]save.Entry{lost}, Step{Task: MendSlips, Chapter: course.TwoAtOnce}},
		{append([]save.Entry{lost}, wholeCourse...), Step{Task: RedoMistakes, Due: 1}},
		{[]save.Entry{won, won, won}, Step{Task: ChangeLevel}},
		{wholeCourse, Step{Task: SparOn}},
		{[]save.Entry{leftSpar}, Step{Task: GoOnInCourse, Chapter: course.FourAndBlock}},
		{sparEntries(true), Step{Task: SparOn}},
	} {
		if got := Of(test.entries).NextStep("easy"); got != test.want {
			t.Errorf("after %d entries: got %+v, want %+v", len(test.entries), got, test.want)
		}
	}
}
