package main

import (
	"strings"

	"connect4/internal/grid/gridtest"
)

// benchAnswers times what a person waits for. Each answer comes from a process
// of its own, so the solver starts with an empty table.
func benchAnswers(b *bench) {
	arena := newArena(b.solver, b.seed)

	const maxDiscs = 14
	var analyses timings
	for i := range b.games {
		game := gridtest.Random(arena.random, i%(maxDiscs+1))
		analyses.run(game.String()+"\n", b.binary, "solve", "-a")
	}
	b.say("solve -a, random positions of 0 to %d discs: %v", maxDiscs, analyses)

	const screenLines = 24
	var reviews timings
	fitting := 0
	for i := range b.games {
		// Over the games, every rung meets every other with each colour.
		rungOfX := rungs[i%len(rungs)]
		rungOfO := rungs[i/len(rungs)%len(rungs)]
		opening := gridtest.Random(arena.random, arena.random.IntN(maxOpening+1))
		game := arena.play(opening, rungOfX, rungOfO)
		review := reviews.run("", b.binary, "review", game.String())
		if strings.Count(review, "\n") < screenLines {
			fitting++
		}
	}
	b.say("review, whole games between all the levels: %v; %d fit on a screen of %d lines", reviews, fitting, screenLines)
}
