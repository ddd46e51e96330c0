package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
)

const replayGames = 10_000

// benchReplay times one long session, one ten times as long, and start-up alone.
// The peer must echo its input, so that the outputs can be compared.
func benchReplay(o options, out io.Writer) error {
	var long, longer, peer replay
	var startUp timings
	for _, session := range []struct {
		r     *replay
		games int
	}{{&long, replayGames}, {&longer, 10 * replayGames}} {
		f, err := os.CreateTemp("", "connect4-session")
		if err != nil {
			return err
		}
		defer os.Remove(f.Name())
		if err := cmp.Or(writeSession(f, session.games, o.seed), f.Close()); err != nil {
			return err
		}
		session.r.path = f.Name()
	}
	peer.path = long.path

	ours := []string{o.binary}
	for range o.runs {
		_, err := startUp.timeProcess(ours, strings.NewReader("5\n"), io.Discard)
		if err = cmp.Or(err, long.run(ours), longer.run(ours)); err == nil && len(o.peer) > 0 {
			err = peer.run(o.peer)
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
	if peer.checksum != long.checksum {
		return errors.New("the peer's output differs from connect4's")
	}
	fmt.Fprintf(out, "peer, %d games: %v\nconnect4 is %.0f times as fast\n", replayGames, &peer, ratio(peer.times, long.times))
	return nil
}

// A replay is a session's file, and the measurements of one program on it.
type replay struct {
	path       string
	times      timings
	peakMemory int64  // bytes
	checksum   uint32 // of the output
}

func (r *replay) run(command []string) error {
	in, err := os.Open(r.path)
	if err != nil {
		return err
	}
	defer in.Close()
	output := crc32.NewIEEE()
	memory, err := r.times.timeProcess(command, in, output)
	r.peakMemory, r.checksum = max(r.peakMemory, memory), output.Sum32()
	return err
}

func (r *replay) String() string {
	if r.peakMemory == 0 {
		return r.times.runs()
	}
	return fmt.Sprintf("%s, at most %.1f MB", r.times.runs(), float64(r.peakMemory)/(1<<20))
}

// writeSession writes the input for games of random columns, of the menu's three kinds in turn.
func writeSession(w io.Writer, games int, seed uint64) error {
	random := rand.New(rand.NewPCG(seed, 0))
	session := bufio.NewWriter(w)
	for number := range games {
		computer := [...]grid.Side{grid.Nobody, grid.O, grid.X}[number%3]
		fmt.Fprintln(session, 1+number%3)
		for game := (grid.Game{}); !game.Over(); {
			if g := game.Grid(); game.Turn() == computer {
				game.MustPlay(robot.Classic(&g, computer))
			} else {
				c := gridtest.AnyColumn(random, &game)
				session.WriteString(c.String())
				session.WriteByte('\n')
				game.MustPlay(c)
			}
		}
	}
	session.WriteString("4\n5\n")
	return session.Flush()
}
