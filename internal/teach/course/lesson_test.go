package course

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func nameOf(ch *Chapter) string {
	if ch == nil {
		return "none"
	}
	return ch.Name
}

func TestALessonHasTheChapterOfItsCauseAndOfItsOpening(t *testing.T) {
	s := solvertest.Shared(t)
	const evenThreatWins = "65565556623322633232231567177117717144"
	for _, test := range []struct {
		moves          string
		side           grid.Side
		setUp          int
		cause, opening *Chapter
	}{
		{"4424341", grid.O, 0, TwoAtOnce, nil},
		{"162212113443", grid.X, 0, FourAndBlock, Opening},
		{"1", grid.X, 0, Opening, nil},
		{"33343444336447222767726672662711", grid.X, 0, Opening, nil}, // disc 1 breaks the same rule as disc 3
		{"315255362633325551447664344462211127771677", grid.X, 8, KeepYourThreat, nil},
		{evenThreatWins, grid.X, 34, RunningOut, nil}, // no slip lost it
		{evenThreatWins, grid.O, 34, nil, nil},        // a winner has nothing to learn from the win
	} {
		game := gridtest.Game(test.moves)
		l := NewLesson(s, &game, test.side, test.setUp)
		var opening *Chapter
		if l.EarlyAdvice != nil {
			opening = l.EarlyAdvice.Chapter
		}
		if l.Chapter != test.cause || opening != test.opening {
			t.Errorf("%s for %v: got %s and %s", test.moves, test.side, nameOf(l.Chapter), nameOf(opening))
		}
	}
}

func TestARuleGivesTheReasonOnlyWhereTheCoachSawLittle(t *testing.T) {
	game := gridtest.Game("44444417")
	slip := coach.Move{Before: game, Column: 0, Kind: coach.Deep}
	strongest := StrongCells.Columns(&game)
	for seen, want := range map[coach.Effect]coach.Effect{
		coach.NoEffect:        coach.TakesStrongerCell,
		coach.TakesWantedCell: coach.TakesStrongerCell,
		coach.MakesThreat:     coach.MakesThreat,
	} {
		e := &coach.Explanation{Move: slip, Better: strongest, Reason: coach.Reason{Column: strongest[0], Effect: seen}}
		if advice := advise(e); advice == nil || advice.Chapter != StrongCells || e.Reason.Effect != want {
			t.Errorf("the coach saw %d: got %+v and %+v", seen, advice, e.Reason)
		}
	}
}
