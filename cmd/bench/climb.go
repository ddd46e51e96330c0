package main

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// finalists is how many of a climb's slowest positions are timed. A climb counts
// nodes, which foretell the time well but not exactly.
const finalists = 20

// benchClimb looks for the longest waits that the book leaves, for solve and then for solve -a.
func benchClimb(b *bench) {
	opening, err := book.Opening()
	must(err)
	for _, question := range []climb.Question{climb.Score, climb.ColumnScores} {
		deadline := time.Now().Add(b.duration / 2)
		finds, err := climb.New(question, opening, b.seed).Run(runtime.GOMAXPROCS(0), deadline)
		must(err)
		b.say("%v: the slowest of %d positions", question, len(finds))
		b.timeFinds(question, finds[:min(finalists, len(finds))])
	}
}

// timeFinds prints the waits as a user meets them, with a process for each position.
func (b *bench) timeFinds(question climb.Question, finds []climb.Find) {
	command := slices.Concat([]string{b.binary}, strings.Fields(string(question)), []string{"-threads=2"}, b.solveFlags)

	// The positions take turns, so that a busy moment does not spoil all the runs of one.
	times := make([]timings, len(finds))
	for range b.runs {
		for i, find := range finds {
			times[i].run(find.Game.String()+"\n", command...)
		}
	}

	var longest time.Duration
	for i, find := range finds {
		b.say("  %-16v %8d nodes  %s", &find.Game, find.Nodes, times[i].inSeconds())
		longest = max(longest, times[i].median())
	}
	b.say("  the longest wait: %v", longest.Round(time.Millisecond))
}
