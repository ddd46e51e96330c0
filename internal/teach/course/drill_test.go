package course

import (
	"reflect"
	"slices"
	"testing"

	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestDrillsAgreeWithExactScores(t *testing.T) {
	s := solvertest.Shared(t)
	for _, ch := range Chapters {
		for number := range 6 {
			d := ch.Drill(s, 2, number)
			if playsOut := ch.drills.planWord != ""; playsOut != (d.Plan != nil) || !reflect.DeepEqual(d, ch.Drill(s, 2, number)) {
				t.Errorf("%s, drill %d: its plan is amiss, or it does not repeat", ch.Name, number)
			}
			refused := 0
			for _, game := range d.Positions {
				scores := s.ColumnScores(&game)
				best, _ := scores.Best()
				rule, _ := scores.At(ch.Columns(&game)[0])
				for _, c := range game.OpenColumns() {
					m, allowed := coach.Judge(s, &game, c), slices.Contains(ch.Columns(&game), c)
					switch accepted := ch.Accepts(&m); {
					case !accepted && (allowed || m.Played >= rule):
						t.Errorf("%s: %v, column %v is as good as the rule's, and refused", ch.Name, &game, c)
					case accepted && (m.Kind.Visible() && ch != Opening || !ch.IsBasic() && m.Played.Outcome() != best.Outcome()):
						t.Errorf("%s: %v, column %v is a slip, and accepted", ch.Name, &game, c)
					case !accepted:
						refused++
					}
				}
				if best <= solver.LossIn(coach.Horizon, game.Discs()) {
					t.Errorf("%s: %v is lost already", ch.Name, &game)
				}
			}
			if refused == 0 {
				t.Errorf("%s, drill %d: every column is right", ch.Name, number)
			}
		}
	}
}
