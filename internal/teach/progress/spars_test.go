package progress

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
)

// sparEntries returns the entries of a spar that X won from the empty grid, with the given take-backs.
func sparEntries(aided bool, takenBack ...string) []save.Entry {
	var entries []save.Entry
	for _, moves := range takenBack {
		entries = append(entries, save.TakeBack{Game: gridtest.Game(moves)})
	}
	record := &save.Game{Level: save.Spar, Match: sitting.NewMatch(grid.O, gridtest.Game("4141414"), 0)}
	if aided {
		record.Match.Aid()
	}
	return append(entries, record)
}

func TestASparScoresPositionsAndNotDiscs(t *testing.T) {
	p := Of(sparEntries(false, "411", "412", "41417"))
	spar := p.Spars.Latest()
	due, _, _ := p.Mistakes.Count()
	if spar.TakeBacks() != 2 || spar.FirstTakeBack() != 3 || due != 2 || len(p.Games) != 0 {
		t.Errorf("%d take-backs from disc %d on, %d mistakes and %d games", spar.TakeBacks(), spar.FirstTakeBack(), due, len(p.Games))
	}
}

func TestTheBestSparHasTheFewestTakeBacksAndThenGotFurthest(t *testing.T) {
	p := Of(slices.Concat(
		sparEntries(false, "1", "411"),
		sparEntries(false, "411"),
		sparEntries(true),
		sparEntries(false, "41417"),
		sparEntries(false, "1"),
	))
	if p.Spars.Best() != p.Spars.Ended[3] || len(p.Triumphs) != 0 {
		t.Errorf("the best is %+v, with %d triumphs", p.Spars.Best(), len(p.Triumphs))
	}
}

// No spar is ever lost, but a journal may be edited.
func TestALostSparIsNeverTheBest(t *testing.T) {
	lost := &save.Game{Level: save.Spar, Match: sitting.NewMatch(grid.X, gridtest.Game("4141414"), 0)}
	if best := Of([]save.Entry{lost}).Spars.Best(); best != nil {
		t.Errorf("the best is %+v", best)
	}
}

func TestOnlyACleanWinFromTheEmptyGridIsATriumph(t *testing.T) {
	won := gridtest.Game("4141414")
	for _, test := range []struct {
		level    string
		computer grid.Side
		setUp    int
		want     bool
	}{
		{save.Spar, grid.O, 0, true},
		{"perfect", grid.O, 0, true},
		{"hard", grid.O, 0, false},
		{save.Imported, grid.O, 0, false},
		{"perfect", grid.X, 0, false},
		{save.EndingSpar, grid.O, 4, false},
	} {
		record := &save.Game{Level: test.level, Match: sitting.NewMatch(test.computer, won, test.setUp)}
		if got := Of([]save.Entry{record}).IsTriumph(record); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
