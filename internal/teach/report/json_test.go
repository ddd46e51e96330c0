package report

import (
	"reflect"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestThreatsAreTheEmptyCellsThatMakeFour(t *testing.T) {
	s := solvertest.Shared(t)
	game := gridtest.Game("223344")
	got := OfPosition(s, coach.Analyse(s, &game)).Threats
	want := []Threat{
		{Side: "X", Column: 1, Row: 1},
		{Side: "X", Column: 5, Row: 1},
		{Side: "O", Column: 1, Row: 2},
		{Side: "O", Column: 5, Row: 2},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// perfectEnd works out from a position's score who wins with perfect play, and after how many more discs.
func perfectEnd(position *grid.Game, score solver.Score) (winner grid.Side, discsToCome int) {
	// The size of a score is 22 less the discs that the winner has at the end.
	// Its sign says whether that is the side to move.
	moversDiscs := position.Discs() / 2
	opponentsDiscs := position.Discs() - moversDiscs
	switch {
	case score > 0:
		discsAtTheEnd := 22 - int(score)
		turnsToCome := discsAtTheEnd - moversDiscs
		return position.Turn(), 2*turnsToCome - 1 // the last disc gets no reply
	case score < 0:
		discsAtTheEnd := 22 + int(score)
		turnsToCome := discsAtTheEnd - opponentsDiscs
		return position.Turn().Other(), 2 * turnsToCome
	default:
		return grid.Nobody, grid.Cells - position.Discs()
	}
}

func TestEveryReportedLineIsPerfectAndEndsAsItsScoreSays(t *testing.T) {
	s := solvertest.Shared(t)
	for number := range 15 {
		game := robottest.Game(s, number)
		for _, slip := range OfGame(s, &game, 0).Slips {
			start := game.Until(slip.Disc)
			end := gridtest.Game(start.String() + slip.Line)
			winner, discsToCome := perfectEnd(&start, s.Score(&start))

			if !end.Over() {
				t.Fatalf("%v: the line %s does not end the game", &start, slip.Line)
			}
			if end.Winner() != winner {
				t.Fatalf("%v: the line %s is won by %v, want %v", &start, slip.Line, end.Winner(), winner)
			}
			if len(slip.Line) != discsToCome {
				t.Fatalf("%v: the line %s should have %d discs", &start, slip.Line, discsToCome)
			}
			movesOfLine := coach.Moves(s, &end, slip.Disc)
			if slips := coach.Slips(movesOfLine); len(slips) > 0 {
				t.Fatalf("%v: the line %s slips with disc %d", &start, slip.Line, slips[0].Disc())
			}
		}
	}
}

func TestTheWinnersPlanInALessonIsTheOneThatProgramsGet(t *testing.T) {
	s := solvertest.Shared(t)
	shown := map[bool]int{} // by whether it is a pairing
	for _, moves := range []string{
		"444446666135563331511554367531717777",
		"5455543443335453437666611111122",
		"1743644464663334777155555522223311117766",
		"744324644333366435566622112277777211", // the winner had a plan early on, and let it slip
	} {
		game := gridtest.Game(moves)
		p := coach.NewLesson(s, &game, grid.X, 0).Plan
		if p == nil {
			continue
		}
		shown[p.IsPairing]++
		review := OfGame(s, &game, 0)
		isReported := reflect.DeepEqual(ofPlan(p.Plan), review.Plan)
		if p.IsPairing {
			isReported = reflect.DeepEqual(ofPairing(p.Plan), review.Pairing)
		}
		if !isReported {
			t.Errorf("%s: the lesson has %+v, and the JSON %+v and %+v", moves, p.Plan, review.Plan, review.Pairing)
		}
	}
	if len(shown) != 2 {
		t.Errorf("only these were shown: %v", shown)
	}
}
