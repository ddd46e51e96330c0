package reason

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/course"
)

func nameOf(ch *course.Chapter) string {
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
		cause, opening *course.Chapter
	}{
		{"4424341", grid.O, 0, course.TwoAtOnce, nil},
		{"162212113443", grid.X, 0, course.FourAndBlock, course.Opening},
		{"1", grid.X, 0, course.Opening, nil},
		{"315255362633325551447664344462211127771677", grid.X, 8, course.KeepYourThreat, nil},
		{evenThreatWins, grid.X, 34, course.RunningOut, nil}, // no slip lost it
		{evenThreatWins, grid.O, 34, nil, nil},               // a winner has nothing to learn from the win
	} {
		game := gridtest.Game(test.moves)
		l := NewLesson(s, &game, test.side, test.setUp)
		var opening *course.Chapter
		if l.OfEarly != nil {
			opening = l.OfEarly.Chapter
		}
		if l.Chapter != test.cause || opening != test.opening {
			t.Errorf("%s for %v: got %s and %s", test.moves, test.side, nameOf(l.Chapter), nameOf(opening))
		}
	}
}
