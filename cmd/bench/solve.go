package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
)

// bareSolve is connect4's solver on the terms on which solvers are compared.
var bareSolve = []string{"solve", "-book=false", "-threads=1", "-memory=64"}

// benchSolve times connect4 and the peer on a list of positions. A time counts
// only if the scores agree with each other, and with any that the file gives.
func benchSolve(b *bench) {
	var positions positionList
	if b.positionsFile == "" {
		positions = randomPositions(b.seed)
	} else {
		positions = readPositions(b.positionsFile)
	}
	command := slices.Concat([]string{b.binary}, bareSolve, b.solveFlags)
	var ours, theirs timings
	for range b.runs {
		positions.solveWith(command, &ours)
		if b.hasPeer() {
			positions.solveWith(b.peer, &theirs)
		}
	}
	b.say("%d positions", len(positions))
	b.say("connect4: %s", ours.inSeconds())
	if b.hasPeer() {
		b.say("peer:     %s", theirs.inSeconds())
		b.say("connect4 takes %.3f of the peer's time", ratio(ours, theirs))
	}
}

// A position is one question for a solver.
type position struct {
	moves string
	score string // "" until the file or a solver has given it
}

type positionList []position

func randomPositions(seed uint64) positionList {
	const count, discs = 300, 12
	random := rand.New(rand.NewPCG(seed, 0))
	var list positionList
	for range count {
		game := gridtest.Quiet(random, discs)
		list = append(list, position{moves: game.String()})
	}
	return list
}

// readPositions reads a file of lines "MOVES" or "MOVES SCORE". An empty line is the empty grid.
func readPositions(path string) positionList {
	text, err := os.ReadFile(path)
	must(err)
	all, err := lines.All(bytes.NewReader(text))
	must(err)

	list := make(positionList, len(all))
	for i, line := range all {
		fields := strings.Fields(line)
		if len(fields) > 0 {
			list[i].moves = fields[0]
		}
		if len(fields) > 1 {
			list[i].score = fields[1]
		}
	}
	return list
}

// solveWith times a solver's command on the list, and checks its scores.
// The command is given the moves alone, which is all that some peers accept.
func (list positionList) solveWith(command []string, times *timings) {
	var input strings.Builder
	for _, p := range list {
		input.WriteString(p.moves + "\n")
	}
	output := times.run(input.String(), command...)
	if err := list.check(output); err != nil {
		must(fmt.Errorf("%s: %w", command[0], err))
	}
}

// check compares a solver's output, a line "MOVES SCORE" for each position, with
// the scores that are known. It keeps the new scores, to check the next solver by.
func (list positionList) check(output string) error {
	for i, p := range list {
		var line string
		line, output, _ = strings.Cut(output, "\n")
		score, sameMoves := strings.CutPrefix(strings.TrimSuffix(line, "\r"), p.moves+" ")
		scoreAgrees := p.score == "" || p.score == score
		if !sameMoves || !scoreAgrees {
			return fmt.Errorf("line %d is %q, not %q", i+1, line, p.moves+" "+p.score)
		}
		list[i].score = score
	}
	return nil
}
