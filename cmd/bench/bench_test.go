package main

import (
	"strings"
	"testing"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

func TestPerfectWinsAsFirstAndLosesNoValueAsSecond(t *testing.T) {
	r, err := newArena(solvertest.Shared(t), 1).match(topRung, lowerRungs, 0, 20)
	first, second := r.asX, r.asO
	if err != nil || first != (tally{won: 10}) || second.won+second.drawn+second.lost != 10 {
		t.Errorf("first: %v; second: %v; %v", first, second, err)
	}
}

func TestLostValueIsNoticed(t *testing.T) {
	s := solvertest.Shared(t)
	slow := gridtest.Game("414141724") // X could have won with disc 7
	if err := checkNoValueLost(s, &slow, grid.X, 6); err == nil {
		t.Error("a slower win passes for perfect play")
	}
}

// A sample this small shows the order of the rungs, not their distance.
func TestEachRungBeatsTheOneBelow(t *testing.T) {
	a := newArena(solvertest.Shared(t), 1)
	for i, games := range []int{200, 200, 200, 30, 20} {
		if r, err := a.match(rungs[i+1], rungs[i:i+1], maxOpening, games); err != nil || r.total().share() < 0.6 {
			t.Errorf("%s against %s: %v; %v", rungs[i+1], rungs[i], r.total(), err)
		}
	}
}

func TestWrongScoresFailTheBenchmark(t *testing.T) {
	list := positionList{{"4", "-1"}, {"", ""}}
	if err := list.check("4 -1\n 1\n"); err != nil {
		t.Fatal(err)
	}
	for _, output := range []string{"4 0\n 1\n", "4 -1\n 2\n", "4 -1\n", "44 -1\n 1\n"} {
		if err := list.check(output); err == nil {
			t.Errorf("%q passes", output)
		}
	}
}

func TestPercentiles(t *testing.T) {
	var times timings
	for ms := 200; ms > 0; ms-- {
		times = append(times, time.Duration(ms)*time.Millisecond)
	}
	if got := times.String(); !strings.HasPrefix(got, "median 100.0 ms, 99th percentile 198 ms, worst 200 ms") {
		t.Error(got)
	}
}

func TestASparringStudentNeverRepeatsATakeBackAndEndsWithACleanWin(t *testing.T) {
	spars := sparUntilClean(solvertest.Shared(t), 1)
	met := map[uint64]bool{}
	for _, played := range spars {
		if played.game.Winner() != grid.X {
			t.Errorf("the student did not win %v", &played.game)
		}
		for _, slip := range played.takeBacks {
			if met[solver.Key(&slip.Before)] {
				t.Errorf("a disc is taken back again in %v", &slip.Before)
			}
			met[solver.Key(&slip.Before)] = true
		}
	}
	if len(met) == 0 || spars[len(spars)-1].takeBacks != nil {
		t.Errorf("%d spars with %d take-backs", len(spars), len(met))
	}
}
