package main

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// benchAnswers times what a person waits for, each as a process of its own, so with an empty table.
func benchAnswers(b *bench) {
	const maxDiscs = 14
	a := newArena(b.solver, b.seed)
	var analyses, reviews timings
	for i := range b.games {
		game := gridtest.Random(a.random, i%(maxDiscs+1))
		analyses.answer(game.String()+"\n", b.binary, "solve", "-a")
	}
	b.say("solve -a, random positions of 0 to %d discs: %v", maxDiscs, analyses)

	fitting := 0
	for i := range b.games {
		opening := gridtest.Random(a.random, a.random.IntN(maxOpening+1))
		game := a.play(opening, rungs[i%len(rungs)], grid.X, rungs[i/len(rungs)%len(rungs)])
		if strings.Count(reviews.answer("", b.binary, "review", game.String()), "\n") < 24 {
			fitting++
		}
	}
	b.say("review, whole games between all the levels: %v; %d fit on a screen of 24 lines", reviews, fitting)
}

// benchGames times review -games on a list of games, on ten times as many, and with -json.
func benchGames(b *bench) {
	var games []string
	for i, seen := 0, map[grid.Game]bool{}; len(games) < 10*b.games; i++ {
		if game := robottest.Game(b.solver, i); !seen[game] { // a repeat would find its scores in the table
			games, seen[game] = append(games, game.String()+"\n"), true
		}
	}
	measure := func(count int, command string) {
		var g gauge
		g.run(strings.Join(games[:count], ""), append([]string{b.binary}, strings.Fields(command)...)...)
		seconds := g.times[0].Seconds()
		b.say("%s, %d games: %.1f s, %.0f a second%s", command, count, seconds, float64(count)/seconds, g.memory())
	}
	measure(b.games, "review -games -")
	measure(10*b.games, "review -games -")
	measure(b.games, "review -json -games -")
}

// benchClimb looks for the longest waits that the book leaves, for solve and then
// for solve -a, and times them as a user meets them: a process for each position.
func benchClimb(b *bench) {
	const finalists = 20 // are timed: nodes foretell time well, but not exactly
	opening, err := book.Opening()
	must(err)
	for _, question := range []climb.Question{climb.Score, climb.ColumnScores} {
		finds, err := climb.New(question, opening, b.seed).Run(runtime.GOMAXPROCS(0), time.Now().Add(b.duration/2))
		must(err)
		b.say("%v: the slowest of %d positions", question, len(finds))
		command := slices.Concat([]string{b.binary}, strings.Fields(string(question)), []string{"-threads=2"}, b.flags)
		times := make([]timings, min(finalists, len(finds)))
		for run := range b.runs * len(times) {
			i := run % len(times) // in turns, so that a busy moment does not fall on one position
			times[i].answer(finds[i].Game.String()+"\n", command...)
		}
		var worst time.Duration
		for i, t := range times {
			b.say("  %-16v %8d nodes  %s", &finds[i].Game, finds[i].Nodes, t.runs())
			worst = max(worst, t.median())
		}
		b.say("  the longest wait: %v", worst.Round(time.Millisecond))
	}
}
