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
	judged := func(disc int, kind coach.Kind) coach.Move {
		return coach.Move{Before: game.Until(disc - 1), Column: game.Move(disc - 1), Kind: kind}
	}
	moves := []coach.Move{judged(5, coach.NoSlip), judged(7, coach.MissedWin), judged(9, coach.MissedBlock)}

	for _, test := range []struct {
		side         grid.Side
		all, leading map[coach.Kind]int
	}{
		{
			side:    grid.X,
			all:     map[coach.Kind]int{coach.MissedWin: 1, coach.MissedBlock: 1},
			leading: map[coach.Kind]int{coach.MissedBlock: 1},
		},
		{side: grid.O}, // the loser's slip is named, but not counted
	} {
		survey := NewSurvey(test.side)
		decider := survey.Add(&game, moves)
		if decider == nil {
			t.Errorf("for %v no slip decided the game", test.side)
		} else if decider.Disc() != 9 {
			t.Errorf("for %v the game was decided by disc %d, want 9", test.side, decider.Disc())
		}
		if survey.All.Games != 1 {
			t.Errorf("for %v there are %d games, want 1", test.side, survey.All.Games)
		}
		if !maps.Equal(survey.All.Slips, test.all) {
			t.Errorf("for %v the slips are %v, want %v", test.side, survey.All.Slips, test.all)
		}
		if !maps.Equal(survey.Leading.Slips, test.leading) {
			t.Errorf("for %v the leading slips are %v, want %v", test.side, survey.Leading.Slips, test.leading)
		}
	}
}
