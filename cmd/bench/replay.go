package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/session"
)

const replayGames = 10_000

// benchReplay times one long session, one ten times as long, and start-up alone.
// The peer must echo its input, so that the outputs can be compared.
func benchReplay(o options, out io.Writer) error {
	dir, err := os.MkdirTemp("", "connect4-sessions")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	long, longer := replay{path: filepath.Join(dir, "long")}, replay{path: filepath.Join(dir, "longer")}
	if err := cmp.Or(writeSession(long.path, replayGames, o.seed), writeSession(longer.path, 10*replayGames, o.seed)); err != nil {
		return err
	}

	var startUp timings
	peer := long
	ours := []string{o.binary}
	for range o.runs {
		_, err := startUp.timeAnswer("5\n", ours...)
		if err = cmp.Or(err, long.run(ours, io.Discard), longer.run(ours, io.Discard)); err == nil && len(o.peer) > 0 {
			err = peer.run(o.peer, io.Discard)
		}
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "start-up: %s\n%d games: %v\n%d games: %v, %.1f times as long\n",
		startUp.runs(), replayGames, &long, 10*replayGames, &longer, ratio(longer.times, long.times))
	if len(o.peer) == 0 {
		return nil
	}
	if err := compareOutputs(long.path, ours, o.peer); err != nil {
		return err
	}
	fmt.Fprintf(out, "peer, %d games: %v\nconnect4 is %.0f times as fast\n", replayGames, &peer, ratio(peer.times, long.times))
	return nil
}

// compareOutputs must come after the measuring: the peak memory of a process
// starts at its parent's, and the outputs are large.
func compareOutputs(path string, ours, peer []string) error {
	var want, got strings.Builder
	untimed := replay{path: path}
	if err := cmp.Or(untimed.run(ours, &want), untimed.run(peer, &got)); err != nil {
		return err
	}
	if d := session.Diff(want.String(), got.String()); d != "" {
		return fmt.Errorf("the peer's output differs from connect4's %s", d)
	}
	return nil
}

// A replay is a session's file, and the measurements of one program on it.
type replay struct {
	path       string
	times      timings
	peakMemory int64 // bytes
}

func (r *replay) run(command []string, output io.Writer) error {
	in, err := os.Open(r.path)
	if err != nil {
		return err
	}
	defer in.Close()
	memory, err := r.times.timeProcess(command, in, output)
	r.peakMemory = max(r.peakMemory, memory)
	return err
}

func (r *replay) String() string {
	if r.peakMemory == 0 {
		return r.times.runs()
	}
	return fmt.Sprintf("%s, at most %.1f MB", r.times.runs(), float64(r.peakMemory)/(1<<20))
}

// writeSession writes the input for games of random columns, of the menu's three kinds in turn.
func writeSession(path string, games int, seed uint64) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	input := bufio.NewWriter(f)
	for number := range games {
		computer := [...]grid.Side{grid.Nobody, grid.O, grid.X}[number%3]
		fmt.Fprintln(input, 1+number%3)
		for game := (grid.Game{}); !game.Over(); {
			if g := game.Grid(); game.Turn() == computer {
				game.MustPlay(robot.Classic(&g, computer))
			} else {
				c := gridtest.AnyColumn(random, &game)
				input.WriteString(c.String() + "\n")
				game.MustPlay(c)
			}
		}
	}
	input.WriteString("4\n5\n")
	return cmp.Or(input.Flush(), f.Close())
}
