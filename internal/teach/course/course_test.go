package course

import (
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestRulesFitInABreath(t *testing.T) {
	for _, ch := range Chapters {
		if len(ch.Rule) > 110 {
			t.Errorf("%s: %d characters", ch.Name, len(ch.Rule))
		}
	}
}

// Against every reply, the opening keeps a win a win and a draw a draw.
func TestTheOpeningAgreesWithTheSolver(t *testing.T) {
	s := solvertest.Shared(t)
	met := map[uint64]bool{}
	var walk func(game *grid.Game)
	walk = func(game *grid.Game) {
		if game.Discs() >= openingDiscs {
			return
		}
		if _, isException := exceptionAt[bitboard.Of(game)]; isException {
			met[solver.Key(game)] = true
		}
		want := s.Outcome(game)
		for _, c := range Opening.Columns(game) {
			if got := -s.Outcome(game.After(c)); got != want {
				t.Errorf("%v, column %v: outcome %d, want %d", game, c, got, want)
			}
			for _, reply := range game.After(c).OpenColumns() {
				walk(game.After(c).After(reply))
			}
		}
	}
	var empty grid.Game
	walk(&empty)
	for _, c := range empty.OpenColumns() {
		walk(empty.After(c))
	}
	listed := 0
	for _, e := range exceptions {
		listed += len(e)
	}
	if listed != len(met) || listed > 40 {
		t.Errorf("%d exceptions are listed, and %d can arise", listed, len(met))
	}
}

func TestSlipsLeadToTheirChapters(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]*Chapter{ // the slip is the last disc
		"1":                             Opening,
		"424":                           Opening,
		"4141412":                       FourAndBlock,
		"414141":                        FourAndBlock,
		"43444333364664636672717725575": CellAbove,
		"4424":                          TwoAtOnce,
		"44337":                         TwoAtOnce,
		"24":                            Opening,
	} {
		game := gridtest.Game(moves)
		e := coach.Explain(s, coach.Moves(s, &game, game.Discs()-1)[0])
		if got := chapterFor(e); got != want {
			t.Errorf("%s: got %v, want %v", moves, got, want)
		}
	}
}

func TestTheChapterForADeepSlipWouldHaveAvoidedIt(t *testing.T) {
	s, named := solvertest.Shared(t), map[*Chapter]bool{}
	for number := range 12 {
		game := robottest.Game(s, number)
		for _, m := range coach.Slips(coach.Moves(s, &game, 0)) {
			e := coach.Explain(s, m)
			if ch := chapterFor(e); ch != nil && m.Kind == coach.Deep {
				named[ch] = true
				if slices.ContainsFunc(ch.Columns(&m.Before), func(c grid.Column) bool { return coach.Judge(s, &m.Before, c).Kind != coach.NoSlip }) {
					t.Errorf("%v: %s allows a slip", &m.Before, ch.Name)
				}
			}
		}
	}
	if len(named) < 3 {
		t.Errorf("only %d chapters were named", len(named))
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
