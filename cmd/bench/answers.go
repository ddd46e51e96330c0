package main

import (
	"fmt"
	"io"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

// benchAnswers times what a person waits for, each as a process of its own, so with an empty table.
func benchAnswers(o options, out io.Writer) error {
	const maxDiscs = 14
	a := newArena(o.seed)
	var analyses, reviews timings
	for i := range o.games {
		game := gridtest.Random(a.random, i%(maxDiscs+1))
		if _, err := analyses.timeProcess([]string{o.binary, "solve", "-a"}, strings.NewReader(game.String()+"\n"), io.Discard); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "solve -a, random positions of 0 to %d discs: %v\n", maxDiscs, analyses)

	fitting := 0
	for i := range o.games {
		opening := gridtest.Random(a.random, a.random.IntN(maxOpening+1))
		game, err := a.play(opening, rungs[i%len(rungs)], grid.X, rungs[i/len(rungs)%len(rungs)])
		if err != nil {
			return err
		}
		var text strings.Builder
		if _, err := reviews.timeProcess([]string{o.binary, "review", game.String()}, nil, &text); err != nil {
			return err
		}
		if strings.Count(text.String(), "\n") < 24 {
			fitting++
		}
	}
	fmt.Fprintf(out, "review, whole games between all the levels: %v; %d fit on a screen of 24 lines\n", reviews, fitting)
	return nil
}
