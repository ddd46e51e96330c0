package course

import (
	"reflect"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestDrillsAgreeWithExactScores(t *testing.T) {
	s := solvertest.Shared(t)
	const seed = 2
	for _, ch := range Chapters {
		for number := range 6 {
			drill := ch.Drill(s, seed, number)
			if !reflect.DeepEqual(drill, ch.Drill(s, seed, number)) {
				t.Errorf("%s, drill %d: it does not repeat", ch.Name, number)
			}
			if wantsPlan := ch.drills.planWord != ""; wantsPlan != (drill.Plan != nil) {
				t.Errorf("%s, drill %d: its plan is %v", ch.Name, number, drill.Plan)
			}
			refused := 0
			for _, game := range turnsOf(s, &drill) {
				refused += checkVerdicts(t, ch, &game)
			}
			if refused == 0 {
				t.Errorf("%s, drill %d: every column is right", ch.Name, number)
			}
		}
	}
}

// turnsOf returns the positions that a drill sets a player who follows the rule.
func turnsOf(s *solver.Solver, drill *Drill) []grid.Game {
	turns := []grid.Game{drill.Start}
	for {
		game := &turns[len(turns)-1]
		answered := game.After(drill.Columns(game)[0])
		reply, goesOn := drill.Reply(s, answered)
		if !goesOn {
			return turns
		}
		turns = append(turns, *answered.After(reply))
	}
}

// checkVerdicts checks which columns a chapter accepts in a drill's position, and returns how many it refuses.
func checkVerdicts(t *testing.T, ch *Chapter, game *grid.Game) (refused int) {
	s := solvertest.Shared(t)
	scores := s.ColumnScores(game)
	best, _ := scores.Best()
	if best <= solver.LossIn(coach.Horizon, game.Discs()) {
		t.Errorf("%s: %v is lost already", ch.Name, game)
	}
	allowed := ch.Columns(game)
	rulesScore, _ := scores.At(allowed[0])

	for _, c := range game.OpenColumns() {
		m := coach.Judge(s, game, c)
		if !ch.Accepts(&m) {
			refused++
			if slices.Contains(allowed, c) || m.Played >= rulesScore {
				t.Errorf("%s: %v, column %v is as good as the rule's, and refused", ch.Name, game, c)
			}
			continue
		}
		if m.Kind.Visible() && ch != Opening {
			t.Errorf("%s: %v, column %v is a visible slip, and accepted", ch.Name, game, c)
		}
		if !ch.IsBasic() && m.Played.Outcome() != best.Outcome() {
			t.Errorf("%s: %v, column %v changes the outcome, and is accepted", ch.Name, game, c)
		}
	}
	return refused
}
