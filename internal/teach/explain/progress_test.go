package explain

import (
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/progress"
)

func TestTheFullestProgressFitsAboveTheMenuAndGivesOneStep(t *testing.T) {
	var entries []save.Entry
	for _, level := range robot.LevelNames() {
		for range 7 {
			lost := &save.Game{Level: level, Match: sitting.NewMatch(grid.X, gridtest.Game("4141414"), 0)}
			lost.Slips = []save.Slip{{Disc: 6, Kind: "missed-block"}}
			entries = append(entries, lost, save.Puzzle{Number: len(entries) + 1})
		}
	}
	for range 14 {
		won := &save.Game{Level: save.Spar, Match: sitting.NewMatch(grid.O, gridtest.Game("4141414"), 0)}
		entries = append(entries, save.TakeBack{Game: gridtest.Game("1")}, won)
	}
	text := Progress(progress.Of(entries), "classic")
	wantFit(t, text)
	if Height(text) > 19 || strings.Count(strings.ToLower(text), "type ") != 1 {
		t.Errorf("too tall, or not one step:\n%s", text)
	}
	wantParts(t, text, "Take-backs, spar by spar: 1 1 1", "Best: 1 take-back, at disc 1.")
}
