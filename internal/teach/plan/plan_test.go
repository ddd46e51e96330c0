package plan

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

// brief writes a plan as "9 O win [5] aaaaaaa", with s for spare and - for avoid.
func brief(p *Plan) string {
	if p == nil {
		return "none"
	}
	words := ""
	for _, word := range p.Columns {
		words += map[Word]string{Answer: "a", Spare: "s", Avoid: "-"}[word]
	}
	return fmt.Sprint(p.Game.Discs(), " ", p.Side, " ", p.Goal, " ", p.Start, " ", words)
}

func TestExamples(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]string{
		"444541155":         "9 O win [5] aaaaaaa",
		"43655353356":       "11 X win [] aaaaaaa",
		"34254763224467555": "17 O win [4] asasaaa",
		"414141":            "6 X win [] sssssss",
		"":                  "none",
		"4141414":           "none",
		gridtest.Draw:       "none",
	} {
		game := gridtest.Game(moves)
		if got := brief(For(s, &game, Find)); got != want {
			t.Errorf("%s: got %s, want %s", moves, got, want)
		}
	}
}

// somePlans returns the plans, to win and to draw, of both sides in positions late enough to play out slowly.
func somePlans(s *solver.Solver, positions int) (plans []*Plan) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range positions {
		game := gridtest.Quiet(random, 22+i%14)
		for _, side := range []grid.Side{grid.X, grid.O} {
			for _, goal := range []Goal{Win, Draw} {
				if p := Find(s, &game, side, goal); p != nil {
					plans = append(plans, p)
				}
			}
		}
	}
	return plans
}

func TestEveryPlanHoldsWhenReadPlainly(t *testing.T) {
	steps := map[Step]bool{}
	for _, p := range somePlans(solvertest.Shared(t), 150) {
		r := reader{plan: p, visit: func(game *grid.Game, columns []grid.Column, step Step) {
			steps[step] = true
			if got, gotStep := p.Next(game); !slices.Equal(got, columns) || gotStep != step {
				t.Fatalf("%s in %v: Next gives %v by step %d, want %v by step %d", brief(p), game, got, gotStep, columns, step)
			}
		}}
		if !r.holds() {
			t.Errorf("%v: %s can fail", &p.Game, brief(p))
		}
	}
	if len(steps) != int(Any) {
		t.Errorf("only the steps %v came up", steps)
	}
}

func TestNoShorterRuleHolds(t *testing.T) {
	for _, p := range somePlans(solvertest.Shared(t), 12) {
		for _, shorter := range simpleRules() {
			if shorter.words == p.Columns {
				break
			}
			other := *p
			other.Columns = shorter.words
			if r := (reader{plan: &other}); r.holds() {
				t.Fatalf("%v: %s is shorter than %s", &p.Game, brief(&other), brief(p))
			}
		}
	}
}

func TestEarliestIsTheWinnersFirstOnAnyThreads(t *testing.T) {
	game := gridtest.Game("5455543443335453437666611111122")
	var plans []*Plan
	for threads := 1; threads <= 2; threads++ {
		s, err := solver.NewWithOpeningBook(solver.Config{Threads: threads, MemoryMB: threads})
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		p := Earliest(s, &game, 0, Find)
		before := game.Until(p.Game.Discs() - 1)
		if p.Side != grid.X || !reflect.DeepEqual(p, For(s, &p.Game, Find)) || Find(s, &before, grid.X, Win) != nil {
			t.Errorf("got %s", brief(p))
		}
		if late := Earliest(s, &game, 28, Find); late.Game.Discs() != 28 {
			t.Errorf("after 28 discs set up: %s", brief(late))
		}
		if draw := gridtest.Game(gridtest.Draw); Earliest(s, &draw, 0, Find) != nil {
			t.Error("a draw has a winner's plan")
		}
		plans = append(plans, p)
	}
	if !reflect.DeepEqual(plans[0], plans[1]) {
		t.Errorf("%s on one thread, %s on two", brief(plans[0]), brief(plans[1]))
	}
}

func TestDefenceVariesAndGivesNothingAway(t *testing.T) {
	start := gridtest.Game("444541155")
	p := For(solvertest.Shared(t), &start, Find)
	games, discs := map[string]bool{}, 0
	for chance := range uint64(20) {
		game := start
		for !game.Over() {
			if game.Turn() == p.Side {
				columns, _ := p.Next(&game)
				game.MustPlay(columns[0])
				continue
			}
			c, threats := p.Defence(&game, chance), game.WinningColumns(p.Side)
			safe := slices.DeleteFunc(game.OpenColumns(), func(c grid.Column) bool { return game.After(c).CanWin(p.Side) })
			if len(safe) > 0 && !slices.Contains(safe, c) || threats != nil && !slices.Contains(threats, c) {
				t.Fatalf("%v: the defence plays %v", &game, c)
			}
			game.MustPlay(c)
		}
		if game.Winner() != p.Side {
			t.Errorf("%v: the plan did not win", &game)
		}
		games[game.String()], discs = true, discs+game.Discs()
	}
	if len(games) < 18 || discs < 20*30 {
		t.Errorf("20 games: %d different ones, with %d discs in all", len(games), discs)
	}
}
