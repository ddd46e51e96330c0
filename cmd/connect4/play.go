package main

import (
	"cmp"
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
	d := newDialogue(line, std, robot.DefaultLevel, "")
	named := line.Bool("named", false, "the two-player dialogue that asks for names")
	coached := line.Bool("coach", false, "hint, undo, redo and moves, and a review of each game")
	wantVersion := line.Bool("version", false, "print the version")
	if err := d.parseKept("keep the score and the game in `FILE`, and resume from it"); err != nil {
		return err
	}
	for _, f := range menuOnly {
		if *named && line.given(f.flag) {
			return line.refuse("-%s has no meaning with -named: that dialogue %s", f.flag, f.reason)
		}
	}
	switch {
	case *wantVersion:
		return std.Print(version())
	case *named:
		return d.run([]string{"-named"}, func() error { return playNamed(d.con, d.style().Color) })
	}
	return playMenu(d, *coached)
}

// playMenu hands the menu its sitting, its computer and its coach.
func playMenu(d *dialogue, coached bool) error {
	resuming, err := d.openGame()
	defer d.file.Close()
	level, levelErr := robot.FindLevel(d.state.Level)
	if err = cmp.Or(err, levelErr); err != nil {
		return err
	}
	seedIsFresh := resuming == nil && d.chooseSeed()
	player := robot.Robot{Level: level, Seed: d.state.Seed}
	if coached || level.NeedsSolver {
		if player.Solver, err = solver.NewWithOpeningBook(solver.DefaultConfig()); err != nil {
			return err
		}
		defer player.Solver.Close()
	}
	m := &menu{style: d.style(), computer: player.Choose, coach: noCoach{}, sitting: sitting.New(d.state), resuming: resuming}
	if level.NeedsSolver { // thinking flushes, which would slow a replay of the quick levels
		m.computer = func(game *grid.Game, number int) (c grid.Column) {
			d.think(func() { c = player.Choose(game, number) })
			return c
		}
	}
	var replay []string // the flags that decide what the game prints to a pipe
	if coached {
		m.coach, replay = helpfulCoach{d, player.Solver}, []string{"-coach"}
	}
	if level.Name != robot.DefaultLevel {
		replay = append(replay, "-level="+level.Name, fmt.Sprint("-seed=", player.Seed))
	}
	return d.run(replay, func() error {
		if m.con = d.con; d.file != nil {
			if err := m.sitting.KeepWith(func(sitting.State) error { return d.keepGame(m.sitting) }); err != nil {
				return err
			}
		}
		if seedIsFresh && level.Varies {
			d.std.Remark("seed %d; -seed %[1]d repeats these games", player.Seed)
		}
		return m.run()
	})
}
