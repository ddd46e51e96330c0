package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
)

// bareSolver is how solvers are compared.
var bareSolver = []string{"solve", "-book=false", "-threads=1", "-memory=64"}

// benchSolve times connect4 and the peer on a list of positions. A time counts
// only if the scores agree with each other, and with any that the file gives.
func benchSolve(o options, out io.Writer) error {
	positions, err := o.readPositions()
	if err != nil {
		return err
	}
	var ours, theirs timings
	for range o.runs {
		if err := positions.solveWith(slices.Concat([]string{o.binary}, bareSolver, o.flags), &ours); err != nil {
			return err
		}
		if len(o.peer) > 0 {
			if err := positions.solveWith(o.peer, &theirs); err != nil {
				return err
			}
		}
	}
	fmt.Fprintf(out, "%d positions\nconnect4: %s\n", len(positions), ours.runs())
	if len(o.peer) > 0 {
		fmt.Fprintf(out, "peer:     %s\nconnect4 takes %.3f of the peer's time\n", theirs.runs(), ratio(ours, theirs))
	}
	return nil
}

// A position's score is "" until the file or a solver has given it.
type position struct{ moves, score string }

type positionList []position

func (o options) readPositions() (list positionList, err error) {
	if o.positions == "" {
		random := rand.New(rand.NewPCG(o.seed, 0))
		for range 300 {
			game := gridtest.Quiet(random, 12)
			list = append(list, position{moves: game.String()})
		}
		return list, nil
	}
	f, err := os.Open(o.positions)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	all, err := lines.All(f)
	for _, line := range all {
		words := append(strings.Fields(line), "", "")
		list = append(list, position{words[0], words[1]})
	}
	return list, err
}

// solveWith gives a command the moves alone, which is all that some peers accept.
func (list positionList) solveWith(command []string, t *timings) error {
	var in strings.Builder
	for _, p := range list {
		in.WriteString(p.moves + "\n")
	}
	out, err := t.timeAnswer(in.String(), command...)
	if err != nil {
		return err
	}
	if err := list.check(out); err != nil {
		return fmt.Errorf("%s: %w", command[0], err)
	}
	return nil
}

func (list positionList) check(output string) error {
	for i := range list {
		p := &list[i]
		var line string
		line, output, _ = strings.Cut(output, "\n")
		score, ok := strings.CutPrefix(strings.TrimSuffix(line, "\r"), p.moves+" ")
		if !ok || p.score != "" && score != p.score {
			return fmt.Errorf("line %d is %q, not %q", i+1, line, p.moves+" "+p.score)
		}
		p.score = score
	}
	return nil
}
