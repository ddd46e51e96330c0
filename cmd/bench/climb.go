package main

import (
	"cmp"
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
		var finds []climb.Find
		deadline := time.Now().Add(o.duration / 2)
		err := climb.New(question, opening, o.seed).Run(runtime.GOMAXPROCS(0), deadline, func(find climb.Find) {
			finds = append(finds, climb.Find{Game: find.Game, Nodes: find.Nodes})
		})
		if err != nil {
			return err
		}
		slices.SortFunc(finds, func(a, b climb.Find) int { return cmp.Compare(b.Nodes, a.Nodes) })
		fmt.Fprintf(out, "%v: the slowest of %d positions\n", question, len(finds))
		command := slices.Concat([]string{o.binary}, strings.Fields(question.String()), []string{"-threads=2"}, o.flags)
		if err := timeFinds(command, finds[:min(finalists, len(finds))], o.runs, out); err != nil {
			return err
		}
	}
	return nil
}

func timeFinds(command []string, finds []climb.Find, runs int, out io.Writer) error {
	times := make([]timings, len(finds))
	for range runs { // in turns, so that a busy moment does not fall on one position
		for i, find := range finds {
			if _, err := times[i].timeProcess(command, strings.NewReader(find.Game.String()+"\n"), io.Discard); err != nil {
				return err
			}
		}
	}
	var worst time.Duration
	for i, find := range finds {
		fmt.Fprintf(out, "  %-16v %8d nodes  %s\n", &find.Game, find.Nodes, times[i].runs())
		worst = max(worst, times[i].median())
	}
	fmt.Fprintf(out, "  the longest wait: %v\n", worst.Round(time.Millisecond))
	return nil
}
