package main

import (
	"fmt"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/sitting"
	"connect4/internal/solver"
)

var playCommand = command{
	manual: "Plays Connect Four at a prompt, or replays a session from standard input.",
	run:    play,
}

// menuOnly lists the flags that -named refuses, with the reasons.
var menuOnly = []struct{ flag, reason string }{
	{"level", "has no computer player"},
	{"seed", "leaves nothing to chance"},
	{"coach", "takes only numbers at its prompt"},
	{"save", "is a single game with no score"},
}

// play puts together and runs one of the two dialogues.
func play(line *commandLine, std console.Streams) error {
	d := newDialogue(line, std, robot.DefaultLevel, repeatSeedUsage)
	named := line.Bool("named", false, "the two-player dialogue that asks for names")
	coached := line.Bool("coach", false, "hint, undo, redo and moves, and a review of each game")
	wantVersion := line.Bool("version", false, "print the version")
	if err := d.parseKept("keep the score and the game in `FILE`, and resume from it"); err != nil {
		return err
	}
	for _, only := range menuOnly {
		if *named && line.given(only.flag) {
			return line.refuse("-%s has no meaning with -named: that dialogue %s", only.flag, only.reason)
		}
	}
	if *wantVersion {
		return std.Print(version())
	}
	if *named {
		return d.run([]string{"-named"}, func() error { return playNamed(d.con, std.Color(d.color)) })
	}
	return playMenu(d, *coached)
}

// playMenu hands the menu its sitting, its computer and its coach, and runs it.
func playMenu(d *dialogue, coached bool) error {
	resuming, err := d.openGame()
	defer d.file.Close() // The file may be claimed even though it could not be read.
	if err != nil {
		return err
	}
	isNewSitting := resuming == nil
	seedIsRandom := isNewSitting && d.seedIsLeftToChance()
	if seedIsRandom {
		d.state.Seed = randomSeed()
	}

	level, err := robot.FindLevel(d.state.Level)
	if err != nil {
		return err
	}
	player := robot.Robot{Level: level, Seed: d.state.Seed}
	if coached || level.NeedsSolver {
		player.Solver, err = solver.NewWithOpeningBook(solver.DefaultConfig())
		if err != nil {
			return err
		}
		defer player.Solver.Close()
	}

	m := &menu{
		style:    d.style(),
		computer: d.computerFor(player),
		coach:    noCoach{},
		sitting:  sitting.New(d.state),
		resuming: resuming,
	}
	if coached {
		m.coach = helpfulCoach{dialogue: d, solver: player.Solver}
	}
	return d.run(menuReplayArgs(player, coached), func() error {
		m.con = d.con
		if err := d.keepSitting(m.sitting); err != nil {
			return err
		}
		if seedIsRandom && level.Varies {
			d.std.Remark("seed %d; -seed %[1]d repeats these games", player.Seed)
		}
		return m.run()
	})
}

// computerFor returns a robot as the menu's computer. Only a robot that may be slow
// goes through think, because think flushes, which would slow a replay of the quick levels.
func (d *dialogue) computerFor(player robot.Robot) computerPlayer {
	if !player.Level.NeedsSolver {
		return player.Choose
	}
	return func(game *grid.Game, number int) grid.Column {
		var c grid.Column
		d.think(func() { c = player.Choose(game, number) })
		return c
	}
}

// menuReplayArgs returns the flags that decide what the menu game prints to a pipe.
func menuReplayArgs(player robot.Robot, coached bool) []string {
	var args []string
	if coached {
		args = append(args, "-coach")
	}
	if player.Level.Name != robot.DefaultLevel {
		args = append(args, "-level="+player.Level.Name, fmt.Sprint("-seed=", player.Seed))
	}
	return args
}
