package course

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

func TestRulesFitInABreath(t *testing.T) {
	for _, ch := range Chapters {
		if len(ch.Rule) > 110 {
			t.Errorf("%s: %d characters", ch.Name, len(ch.Rule))
		}
	}
}

func TestTheOpeningsIdeasGiveColumnsThatKeepTheResult(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]string{
		"": "4", "44": "4", "4444": "4", "41": "4", "34": "4", "344": "4",
		"42": "6", "43": "6", "4265": "6", "4363": "6", "45": "2", "4623": "2",
		"343": "3", "242": "2", "747": "7", "333": "4",
	} {
		game := gridtest.Game(moves)
		if got := lines.Or(Opening.Columns(&game)); got != want {
			t.Errorf("%q: the rule gives %s, want %s", moves, got, want)
		}
		if !Opening.ruleKeepsOutcome(s, &game) {
			t.Errorf("%q: the rule lets the result go", moves)
		}
	}
}

func TestAnsweringOnTopWinsWhereverTheRuleSaysSo(t *testing.T) {
	s, random, met := solvertest.Shared(t), rand.New(rand.NewPCG(1, 0)), 0
	for range 300 {
		game := gridtest.Quiet(random, 24+random.IntN(8))
		for _, c := range game.OpenColumns() {
			if after := game.After(c); AnswerOnTop.Gains(&game, c) && !after.Over() {
				if met++; s.Outcome(after) != solver.Loss {
					t.Errorf("%v: it is no win", after)
				}
			}
		}
	}
	if met < 10 {
		t.Errorf("the rule applied only %d times", met)
	}
}
