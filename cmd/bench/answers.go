package main

import (
	"fmt"
	"io"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

// benchAnswers times what a person waits for, each as a process of its own, so with an empty table.
func benchAnswers(o options, s *solver.Solver, out io.Writer) error {
	const maxDiscs = 14
	a := newArena(s, o.seed)
	var analyses, reviews timings
	for i := range o.games {
		game := gridtest.Random(a.random, i%(maxDiscs+1))
		if _, err := analyses.timeAnswer(game.String()+"\n", o.binary, "solve", "-a"); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "solve -a, random positions of 0 to %d discs: %v\n", maxDiscs, analyses)

	fitting := 0
	for i := range o.games {
		opening := gridtest.Random(a.random, a.random.IntN(maxOpening+1))
		game := a.play(opening, rungs[i%len(rungs)], grid.X, rungs[i/len(rungs)%len(rungs)])
		text, err := reviews.timeAnswer("", o.binary, "review", game.String())
		if err != nil {
			return err
		}
		if strings.Count(text, "\n") < 24 {
			fitting++
		}
	}
	fmt.Fprintf(out, "review, whole games between all the levels: %v; %d fit on a screen of 24 lines\n", reviews, fitting)
	return nil
}
