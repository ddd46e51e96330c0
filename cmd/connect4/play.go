package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/sitting"
	"connect4/internal/solver"
)

// replaySeed is the seed when the input is not a terminal and no flag gives one.
const replaySeed = 1

// play puts together and runs one of the two dialogues.
func play(args []string, std console.Streams) error {
	o, done, err := parsePlayOptions(args, std)
	if done {
		return err
	}
	if o.version {
		return std.Print(version())
	}
	con := std.Console(o.echo)
	if o.named {
		return converse(con, o.recordName, []string{"-named"}, func() error { return playNamed(con, std.Color(o.color)) })
	}
	return playMenu(con, o, std)
}

// playMenu hands the menu its keeper, its computer and its coach.
func playMenu(con *console.Console, o playOptions, std console.Streams) error {
	m := &menu{con: con, style: grid.Standard(std.Color(o.color)), coach: noCoach{}}
	state := sitting.State{Level: robot.DefaultLevel, Seed: replaySeed}
	seedIsFresh := std.InIsTerminal && o.seed == nil
	if seedIsFresh {
		state.Seed = rand.Uint64N(1e6) // short enough to type again
	}

	var file *saveFile
	if o.savePath != "" {
		var err error
		if file, err = openSaveFile(o.savePath, &state); err != nil {
			return err
		}
		defer file.close()
		if file.resumed && o.recordName != "" {
			return fmt.Errorf("cannot record a sitting resumed from %s: a replay would start afresh", o.savePath)
		}
		seedIsFresh = seedIsFresh && !file.resumed
	}
	state.Level = cmp.Or(o.level, state.Level)
	state.Seed = *cmp.Or(o.seed, &state.Seed)
	m.sitting = sitting.New(state)

	level, err := robot.FindLevel(state.Level)
	if err != nil {
		return err
	}
	player := robot.Robot{Level: level, Seed: state.Seed}
	if o.coach || level.NeedsSolver {
		if player.Solver, err = solver.NewWithOpeningBook(solver.DefaultConfig()); err != nil {
			return err
		}
		defer player.Solver.Close()
	}
	think := std.ThinkerFor(con)
	m.computer = player.Choose
	if level.MayBeSlow { // thinking flushes, which would slow a replay of the quick levels
		m.computer = func(game *grid.Game, number int) (c grid.Column) {
			think(func() { c = player.Choose(game, number) })
			return c
		}
	}
	if o.coach {
		m.coach = &helpfulCoach{con: con, style: m.style, solver: player.Solver, think: think}
	}

	return converse(con, o.recordName, replayArgs(player, o.coach), func() error {
		if file != nil {
			m.resuming = file.resuming(state)
			if err := m.sitting.KeepWith(file.keep); err != nil {
				return err
			}
		}
		if seedIsFresh && level.Varies {
			fmt.Fprintf(std.Err, "connect4: seed %d; -seed %[1]d repeats these games\n", player.Seed)
		}
		return m.run()
	})
}

// replayArgs returns the flags that decide what the menu game prints to a pipe.
func replayArgs(player robot.Robot, coach bool) (args []string) {
	if coach {
		args = append(args, "-coach")
	}
	if player.Level.Name != robot.DefaultLevel {
		args = append(args, "-level="+player.Level.Name, fmt.Sprint("-seed=", player.Seed))
	}
	return args
}
