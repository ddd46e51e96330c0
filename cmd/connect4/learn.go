package main

import (
	"fmt"

	"connect4/internal/console"
	"connect4/internal/robot"
	"connect4/internal/teach/puzzle"
	"connect4/internal/teach/tutor"
)

var learnCommand = command{
	name:    "learn",
	summary: "see why you lost, take a course, and beat perfect",
	manual: `Plays with a lesson after each game, brings your mistakes back as exercises,
sets puzzles, teaches a course, and spars with you until you can beat perfect.
Type help at any prompt. At a terminal all of it is kept in a journal in your
configuration directory.`,
	run: learn,
}

func learn(line *commandLine, std console.Streams) error {
	weakestLevel := robot.LevelNames()[0]
	d := newDialogue(line, std, weakestLevel, repeatSeedUsage)
	firstPuzzle := 0 // none
	line.numberVar(&firstPuzzle, "puzzle", 1, puzzle.MaxNumber, "open on puzzle `N`, which is the same for everyone")
	if err := d.parseKept("keep the journal in `FILE` instead"); err != nil {
		return err
	}

	keeper := journalKeeper{dialogue: d}
	journal, err := keeper.open()
	defer d.file.Close() // The file may be claimed even though it could not be read.
	if err != nil {
		return err
	}

	replayArgs := []string{"learn", "-level=" + journal.Level, fmt.Sprint("-seed=", journal.Seed)}
	if firstPuzzle > 0 {
		replayArgs = append(replayArgs, fmt.Sprint("-puzzle=", firstPuzzle))
	}
	return d.runTutor(replayArgs, func(t *tutor.Tutor) error { return t.Learn(journal, keeper.keep, firstPuzzle) })
}
