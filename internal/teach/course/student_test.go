package course

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestTheStudentMakesNoVisibleSlipAndRepeatsItsGames(t *testing.T) {
	student := Student{Solver: solvertest.Shared(t), Seed: 1}
	medium, _ := robot.FindLevel("medium")
	for number := range 6 {
		side := grid.X + grid.Side(number%2)
		game := student.Play(medium, side, number)
		for _, m := range coach.Moves(student.Solver, &game, 0) {
			if m.Side() == side && m.Kind.Visible() {
				t.Errorf("%v: disc %d is %s", &game, m.Disc(), m.Kind)
			}
		}
		if again := student.Play(medium, side, number); again != game {
			t.Errorf("%v, and then %v", &game, &again)
		}
	}
}
