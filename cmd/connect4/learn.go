package main

import (
	"fmt"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/teach/puzzle"
	"connect4/internal/teach/tutor"
)

var learnCommand = command{
	name: "learn", summary: "play, see why you lost, try again, and solve puzzles",
	manual: `Plays with a lesson after each game, brings your mistakes back as exercises,
sets puzzles, and shows your progress. Type help at any prompt. At a terminal
all of it is kept in a journal in your configuration directory.`,
	run: learn,
}

func learn(line *commandLine, std console.Streams) error {
	o := newSittingOptions(line, robot.LevelNames()[0], "keep the journal in `FILE` instead")
	firstPuzzle := 0
	line.countVar(&firstPuzzle, "puzzle", puzzle.MaxNumber, "open on puzzle `N`, which is the same for everyone")
	if err := o.parse(); err != nil {
		return err
	}
	place, journal, err := openJournal(o, std)
	if err != nil {
		return err
	}
	defer place.file.Close()
	var saved *sitting.State
	if journal != nil {
		saved = &sitting.State{Level: journal.Level, Seed: journal.Seed}
	} else {
		journal = new(save.Journal)
	}
	state, _ := o.start(saved, std)
	journal.Level, journal.Seed = state.Level, state.Seed
	replay := []string{"learn", "-level=" + state.Level, fmt.Sprint("-seed=", state.Seed)}
	if firstPuzzle > 0 {
		replay = append(replay, fmt.Sprint("-puzzle=", firstPuzzle))
	}
	return withTutor(std, o.echo, grid.Standard(std.Color(o.color)), func(t *tutor.Tutor) error {
		return reassuring(std, t.Console, place.file, place.parting, func() error {
			return converse(t.Console, o.recordName, replay, func() error { return t.Learn(journal, place.keeper(t.Console), firstPuzzle) })
		})
	})
}

// withTutor lends a dialogue a tutor on the standard streams.
func withTutor(std console.Streams, echo console.When, style grid.Style, dialogue func(*tutor.Tutor) error) error {
	con := std.Console(echo)
	return solver.Use(func(s *solver.Solver) error {
		return dialogue(&tutor.Tutor{Console: con, Style: style, Solver: s, Think: std.ThinkerFor(con)})
	})
}
