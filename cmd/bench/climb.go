package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"

	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// finalists is how many of a climb's finds are timed. Nodes foretell time well, but not exactly.
const finalists = 20

// benchClimb looks for the longest waits that the book leaves, for solve and then
// for solve -a, and times them as a user meets them: a process for each position.
func benchClimb(o options, out io.Writer) error {
	opening, err := book.Opening()
	if err != nil {
		return err
	}
	for _, question := range []climb.Question{climb.Score, climb.ColumnScores} {
		finds, err := climb.New(question, opening, o.seed).Run(runtime.GOMAXPROCS(0), time.Now().Add(o.duration/2))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%v: the slowest of %d positions\n", question, len(finds))
		command := slices.Concat([]string{o.binary}, strings.Fields(string(question)), []string{"-threads=2"}, o.flags)
		times := make([]timings, min(finalists, len(finds)))
		for run := range o.runs * len(times) {
			i := run % len(times) // in turns, so that a busy moment does not fall on one position
			if _, err := times[i].timeAnswer(finds[i].Game.String()+"\n", command...); err != nil {
				return err
			}
		}
		var worst time.Duration
		for i, t := range times {
			fmt.Fprintf(out, "  %-16v %8d nodes  %s\n", &finds[i].Game, finds[i].Nodes, t.runs())
			worst = max(worst, t.median())
		}
		fmt.Fprintf(out, "  the longest wait: %v\n", worst.Round(time.Millisecond))
	}
	return nil
}
