package main

import (
	"fmt"
	"io"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
)

// benchGames times review -games on a list of games, on ten times as many, and with -json.
func benchGames(o options, s *solver.Solver, out io.Writer) error {
	var games []string
	for i, seen := 0, map[grid.Game]bool{}; len(games) < 10*o.games; i++ {
		if game := robottest.Game(s, i); !seen[game] { // a repeat would find its scores in the table
			games, seen[game] = append(games, game.String()+"\n"), true
		}
	}
	for _, run := range []struct {
		games int
		flag  string
	}{{o.games, "-json=false"}, {10 * o.games, "-json=false"}, {o.games, "-json"}} {
		var t timings
		in := strings.NewReader(strings.Join(games[:run.games], ""))
		peak, err := t.timeProcess([]string{o.binary, "review", run.flag, "-games", "-"}, in, io.Discard)
		if err != nil {
			return err
		}
		seconds := t[0].Seconds()
		fmt.Fprintf(out, "%d games, %s: %.1f s, %.0f a second, at most %d MB\n", run.games, run.flag, seconds, float64(run.games)/seconds, peak>>20)
	}
	return nil
}
