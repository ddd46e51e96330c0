package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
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
	var lessons, puzzles, drills, answeredDrills timings
	tallestLesson := 0
	for i := range b.games {
		game := robottest.Game(b.solver, i)
		entries = append(entries, entryOf(b.solver, game, alternatingSide(i)))

		lesson := lessons.run("", b.binary, "review", "-why", game.String())
		tallestLesson = max(tallestLesson, strings.Count(lesson, "\n"))

		puzzles.run("", b.binary, "learn", "-puzzle", strconv.Itoa(i+1))

		seed := strconv.Itoa(i)
		openDrill := fmt.Sprintf("course %d\nnext\n", 1+i%len(course.Chapters))
		column := grid.Column(i % grid.Columns)
		drills.run(openDrill, b.binary, "learn", "-seed", seed)
		answeredDrills.run(openDrill+column.String()+"\n", b.binary, "learn", "-seed", seed)
	}
	b.say("review -why: %v; the tallest has %d lines", lessons, tallestLesson)
	b.say("a puzzle: %v", puzzles)
	b.say("a drill: %v", drills)
	b.say("a drill and a column in it: %v", answeredDrills)

	dir, err := os.MkdirTemp("", "connect4-journal")
	must(err)
	defer os.RemoveAll(dir)
	for _, games := range []int{0, 10_000, 100_000} {
		journal := save.Journal{Level: robot.LevelNames()[0], Seed: b.seed, Started: games}
		for i := range games {
			journal.Add(entries[i%len(entries)])
		}
		b.timeJournal(&journal, filepath.Join(dir, "journal"))
	}
}

// entryOf returns a game as the journal of the computer's opponent would have it.
func entryOf(s *solver.Solver, game grid.Game, computer grid.Side) *save.Game {
	entry := &save.Game{Level: robot.DefaultLevel, Match: sitting.NewMatch(computer, game, 0)}
	for _, slip := range coach.Slips(coach.Moves(s, &game, 0)) {
		if slip.Side() != computer {
			entry.Slips = append(entry.Slips, save.Slip{Disc: slip.Disc(), Kind: string(slip.Kind)})
		}
	}
	return entry
}

// timeJournal prints the waits in sittings of one game each, which all start from the same journal.
func (b *bench) timeJournal(journal *save.Journal, path string) {
	const sittingsPerRun = 7
	text := journal.Format()
	var waits sittingWaits
	for i := range sittingsPerRun * b.runs {
		must(os.WriteFile(path, text, 0o666))
		game := nextGame(journal, rand.New(rand.NewPCG(uint64(i), 0)))
		must(waits.measure(b.binary, path, &game))
	}
	b.say("a journal of %d games, %.1f MB", journal.Started, float64(len(text))/1e6)
	b.say("  start-up: %v", waits.startUps)
	b.say("  a disc and its answer: %v", waits.discs)
}

// nextGame foresees the game that learn will play next with a journal, if the
// player goes first and types random columns.
func nextGame(journal *save.Journal, random *rand.Rand) grid.Game {
	computer := robot.Robot{Level: levelNamed(journal.Level), Seed: journal.Seed}
	var game grid.Game
	for !game.Over() {
		if game.Turn() == grid.X {
			game.MustPlay(gridtest.AnyColumn(random, &game))
		} else {
			game.MustPlay(computer.Choose(&game, journal.Started+1))
		}
	}
	return game
}

// sittingWaits are the times from starting learn, or from typing a disc, to the next prompt.
type sittingWaits struct{ startUps, discs timings }

// measure starts learn on a journal, and types X's discs of a foreseen game, one prompt at a time.
func (w *sittingWaits) measure(binary, journalPath string, game *grid.Game) error {
	const playFirst = "1" // at learn's menu

	start := time.Now()
	learn, err := startConversation(binary, "learn", "-save", journalPath)
	if err != nil {
		return err
	}
	w.startUps = append(w.startUps, time.Since(start))

	if _, _, err := learn.answer(playFirst); err != nil {
		return err
	}
	var reply string
	for disc := 0; disc < game.Discs(); disc += 2 {
		var wait time.Duration
		reply, wait, err = learn.answer(game.Move(disc).String())
		if err != nil {
			return err
		}
		// The wait after the player's last disc is for the lesson, which is timed apart.
		isLast := disc+2 >= game.Discs()
		if !isLast {
			w.discs = append(w.discs, wait)
		}
	}
	// A lesson lists the game's moves. With any others, the wrong waits were timed.
	if !strings.Contains(reply, game.String()) {
		return fmt.Errorf("learn did not play the game %v", game)
	}
	return learn.end()
}
