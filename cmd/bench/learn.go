package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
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
func benchLearn(o options, s *solver.Solver, out io.Writer) error {
	var games []grid.Game
	var lessons, puzzles, drills, answers timings
	tallest := 0
	for i := range o.games {
		games = append(games, robottest.Game(s, i))
		text, lessonErr := lessons.timeAnswer("", o.binary, "review", "-why", games[i].String())
		_, puzzleErr := puzzles.timeAnswer("", o.binary, "learn", "-puzzle", fmt.Sprint(i+1))
		drill := fmt.Sprintf("course %d\nnext\n", 1+i%len(course.Chapters))
		_, drillErr := drills.timeAnswer(drill, o.binary, "learn", "-seed", fmt.Sprint(i))
		_, answerErr := answers.timeAnswer(fmt.Sprintln(drill, 1+i%grid.Columns), o.binary, "learn", "-seed", fmt.Sprint(i))
		if err := cmp.Or(lessonErr, puzzleErr, drillErr, answerErr); err != nil {
			return err
		}
		tallest = max(tallest, strings.Count(text, "\n"))
	}
	fmt.Fprintf(out, "review -why: %v; the tallest has %d lines\na puzzle: %v\n", lessons, tallest, puzzles)
	fmt.Fprintf(out, "a drill: %v\na drill and a column in it: %v\n", drills, answers)

	dir, err := os.MkdirTemp("", "connect4-journal")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	entries := entriesOf(s, games)
	for _, size := range []int{0, 10_000, 100_000} {
		journal := save.Journal{Level: robot.LevelNames()[0], Seed: o.seed, Started: size}
		for i := range size {
			journal.Add(entries[i%len(entries)])
		}
		path := filepath.Join(dir, fmt.Sprint(size))
		text := journal.Format()
		var startUps, discs timings
		for i := 0; i < 7*o.runs && err == nil; i++ {
			err = cmp.Or(os.WriteFile(path, text, 0o666), timeSitting(o.binary, path, uint64(i), &startUps, &discs))
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "a journal of %d games, %.1f MB\n  start-up: %v\n  a disc and its answer: %v\n", size, float64(len(text))/1e6, startUps, discs)
	}
	return nil
}

// entriesOf returns games as the journals of X's and O's players would have them.
func entriesOf(s *solver.Solver, games []grid.Game) (entries []save.Entry) {
	for i := range games {
		computer := grid.X + grid.Side(i%2)
		g := &save.Game{Level: robot.DefaultLevel, Match: sitting.NewMatch(computer, games[i], 0)}
		for _, m := range coach.Slips(coach.Moves(s, &games[i], 0)) {
			if m.Side() != computer {
				g.Slips = append(g.Slips, save.Slip{Disc: m.Disc(), Kind: string(m.Kind)})
			}
		}
		entries = append(entries, g)
	}
	return entries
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
