package main

import (
	"bytes"
	"cmp"
	"fmt"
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
func benchSolve(b *bench) {
	positions := b.readPositions()
	var ours, theirs timings
	for range b.runs {
		positions.solveWith(slices.Concat([]string{b.binary}, bareSolver, b.flags), &ours)
		if len(b.peer) > 0 {
			positions.solveWith(b.peer, &theirs)
		}
	}
	b.say("%d positions\nconnect4: %s", len(positions), ours.runs())
	if len(b.peer) > 0 {
		b.say("peer:     %s\nconnect4 takes %.3f of the peer's time", theirs.runs(), ratio(ours, theirs))
	}
}

// A position's score is "" until the file or a solver has given it.
type position struct{ moves, score string }

type positionList []position

func (b *bench) readPositions() (list positionList) {
	if b.positions == "" {
		random := rand.New(rand.NewPCG(b.seed, 0))
		for range 300 {
			game := gridtest.Quiet(random, 12)
			list = append(list, position{moves: game.String()})
		}
		return list
	}
	text, err := os.ReadFile(b.positions)
	all, linesErr := lines.All(bytes.NewReader(text))
	must(cmp.Or(err, linesErr))
	for _, line := range all {
		words := append(strings.Fields(line), "", "")
		list = append(list, position{words[0], words[1]})
	}
	return list
}

// solveWith gives a command the moves alone, which is all that some peers accept.
func (list positionList) solveWith(command []string, t *timings) {
	var in strings.Builder
	for _, p := range list {
		in.WriteString(p.moves + "\n")
	}
	if err := list.check(t.answer(in.String(), command...)); err != nil {
		must(fmt.Errorf("%s: %w", command[0], err))
	}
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
