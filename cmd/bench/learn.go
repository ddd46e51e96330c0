package main

import (
	"bufio"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/robot/robottest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// benchLearn times what a learner waits for, as whole processes.
func benchLearn(b *bench) {
	var entries []save.Entry
	var lessons, puzzles, drills, answers timings
	tallest := 0
	for i := range b.games {
		game := robottest.Game(b.solver, i)
		entries = append(entries, entryOf(b.solver, game, grid.X+grid.Side(i%2)))
		tallest = max(tallest, strings.Count(lessons.answer("", b.binary, "review", "-why", game.String()), "\n"))
		puzzles.answer("", b.binary, "learn", "-puzzle", fmt.Sprint(i+1))
		drill := fmt.Sprintf("course %d\nnext\n", 1+i%len(course.Chapters))
		drills.answer(drill, b.binary, "learn", "-seed", fmt.Sprint(i))
		answers.answer(fmt.Sprintln(drill, 1+i%grid.Columns), b.binary, "learn", "-seed", fmt.Sprint(i))
	}
	b.say("review -why: %v; the tallest has %d lines\na puzzle: %v", lessons, tallest, puzzles)
	b.say("a drill: %v\na drill and a column in it: %v", drills, answers)

	dir, err := os.MkdirTemp("", "connect4-journal")
	must(err)
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "journal")
	for _, size := range []int{0, 10_000, 100_000} {
		journal := save.Journal{Level: robot.LevelNames()[0], Seed: b.seed, Started: size}
		for i := range size {
			journal.Add(entries[i%len(entries)])
		}
		text := journal.Format()
		var startUps, discs timings
		for i := range 7 * b.runs {
			must(os.WriteFile(path, text, 0o666))
			must(timeSitting(b.binary, path, uint64(i), &startUps, &discs))
		}
		b.say("a journal of %d games, %.1f MB\n  start-up: %v\n  a disc and its answer: %v", size, float64(len(text))/1e6, startUps, discs)
	}
}

// entryOf returns a game as the journal of the computer's opponent would have it.
func entryOf(s *solver.Solver, game grid.Game, computer grid.Side) *save.Game {
	g := &save.Game{Level: robot.DefaultLevel, Match: sitting.NewMatch(computer, game, 0)}
	for _, m := range coach.Slips(coach.Moves(s, &game, 0)) {
		if m.Side() != computer {
			g.Slips = append(g.Slips, save.Slip{Disc: m.Disc(), Kind: string(m.Kind)})
		}
	}
	return g
}

// timeSitting starts learn, and plays one game of random columns line by line.
// The last disc is not timed, as the wait for it is the lesson's.
func timeSitting(binary, journal string, seed uint64, startUps, discs *timings) error {
	cmd := exec.Command(binary, "learn", "-save", journal)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	start := time.Now()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		return err
	}
	screen := bufio.NewReader(out)
	_, err := screen.ReadString('>')
	*startUps = append(*startUps, time.Since(start))
	random := rand.New(rand.NewPCG(seed, 0))
	for answer, reply := 1, ""; err == nil && !strings.Contains(reply, "Moves:"); answer = 1 + random.IntN(grid.Columns) {
		start := time.Now()
		fmt.Fprintln(in, answer)
		if reply, err = screen.ReadString('>'); strings.Contains(reply, "drops") && !strings.Contains(reply, "Moves:") {
			*discs = append(*discs, time.Since(start))
		}
	}
	return cmp.Or(err, in.Close(), cmd.Wait())
}
