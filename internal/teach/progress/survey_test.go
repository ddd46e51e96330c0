package progress

import (
	"maps"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/teach/coach"
)

func TestASurveyCountsOneSideAndNamesWhatDecidedEachGame(t *testing.T) {
	game := gridtest.Game("4141413461") // X misses a win with disc 7 and a block with disc 9, and loses
	slip := func(disc int, kind coach.Kind) coach.Move {
		return coach.Move{Before: game.Until(disc - 1), Column: game.Move(disc - 1), Kind: kind}
	}
	moves := []coach.Move{slip(5, coach.NoSlip), slip(7, coach.MissedWin), slip(9, coach.MissedBlock)}

	for side, want := range map[grid.Side]struct{ all, leading map[coach.Kind]int }{
		grid.X: {all: map[coach.Kind]int{coach.MissedWin: 1, coach.MissedBlock: 1}, leading: map[coach.Kind]int{coach.MissedBlock: 1}},
		grid.O: {}, // the loser's slip is named, but not counted
	} {
		survey := NewSurvey(side)
		if decider := survey.Add(&game, moves); decider == nil || decider.Disc() != 9 {
			t.Errorf("for %v the game was decided by %+v", side, decider)
		}
		if survey.All.Games != 1 || !maps.Equal(survey.All.Slips, want.all) || !maps.Equal(survey.Leading.Slips, want.leading) {
			t.Errorf("for %v: %+v and %+v", side, survey.All, survey.Leading)
		}
	}
}
