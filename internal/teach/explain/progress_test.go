package explain

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/progress"
)

func TestNoAdviceIsDrawnFromNoWholeGame(t *testing.T) {
	game := &save.Game{Level: "easy", Match: sitting.NewMatch(grid.X, gridtest.Game("4141414"), 2), Slips: []save.Slip{{Disc: 6, Kind: "missed-block"}}}
	wantParts(t, Progress(progress.Of([]save.Entry{game}), "easy"), "lost 1", "not: no visible slip")
}
