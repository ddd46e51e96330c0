package main

import (
	"fmt"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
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
	o := newSittingOptions(line, robot.DefaultLevel, "keep the score and the game in `FILE`, and resume from it")
	named := line.Bool("named", false, "the two-player dialogue that asks for names")
	coached := line.Bool("coach", false, "hint, undo, redo and moves, and a review of each game")
	wantVersion := line.Bool("version", false, "print the version")
	if err := o.parse(); err != nil {
		return err
	}
	for _, f := range menuOnly {
		if *named && line.given(f.flag) {
			return line.refuse("-%s has no meaning with -named: that dialogue %s", f.flag, f.reason)
		}
	}
	switch con := std.Console(o.echo); {
	case *wantVersion:
		return std.Print(version())
	case *named:
		return converse(con, o.recordName, []string{"-named"}, func() error { return playNamed(con, std.Color(o.color)) })
	default:
		return playMenu(con, o, *coached, std)
	}
}

// playMenu hands the menu its sitting, its computer and its coach.
func playMenu(con *console.Console, o *sittingOptions, coached bool, std console.Streams) error {
	var file *save.File
	var saved *sitting.State
	if o.savePath != "" {
		var err error
		if file, err = save.Claim(o.savePath); err != nil {
			return err
		}
		defer file.Close()
		if saved, err = save.Read(file, save.ParseGame, fileNames()); err != nil {
			return err
		}
		if saved != nil && o.recordName != "" {
			return fmt.Errorf("cannot record a sitting resumed from %s: a replay would start afresh", o.savePath)
		}
	}
	state, seedIsFresh := o.start(saved, std)
	m := &menu{con: con, style: grid.Standard(std.Color(o.color)), sitting: sitting.New(state), coach: noCoach{}}
	if saved != nil {
		m.resuming = resuming(o.savePath, state)
	}

	level, err := robot.FindLevel(state.Level)
	if err != nil {
		return err
	}
	player := robot.Robot{Level: level, Seed: state.Seed}
	if coached || level.NeedsSolver {
		if player.Solver, err = solver.NewWithOpeningBook(solver.DefaultConfig()); err != nil {
			return err
		}
		defer player.Solver.Close()
	}
	think := std.ThinkerFor(con)
	m.computer = player.Choose
	if level.NeedsSolver { // thinking flushes, which would slow a replay of the quick levels
		m.computer = func(game *grid.Game, number int) (c grid.Column) {
			think(func() { c = player.Choose(game, number) })
			return c
		}
	}
	if coached {
		m.coach = &helpfulCoach{con: con, style: m.style, solver: player.Solver, think: think}
	}

	dialogue := func() error {
		if file != nil {
			if err := keepIn(file, m.sitting); err != nil {
				return err
			}
		}
		if seedIsFresh && level.Varies {
			std.Remark("seed %d; -seed %[1]d repeats these games", player.Seed)
		}
		return m.run()
	}
	note := func() string {
		return fmt.Sprintf("the game and the score are kept in %s; the same -save goes on from there", o.savePath)
	}
	return reassuring(std, con, file, note, func() error { return converse(con, o.recordName, replayArgs(player, coached), dialogue) })
}

// resuming says what a sitting goes on from.
func resuming(path string, state sitting.State) []string {
	lines := []string{fmt.Sprintf("Resuming from %s, at level %s with seed %d.", console.Visible(path), state.Level, state.Seed)}
	switch match := state.Match; {
	case match == nil:
		return lines
	case match.Computer() == grid.Nobody:
		return append(lines, fmt.Sprintf("Game %d goes on, between two players.", state.Games))
	default:
		return append(lines, fmt.Sprintf("Game %d goes on: you play %v against the computer.", state.Games, match.Computer().Other()))
	}
}

// replayArgs returns the flags that decide what the menu game prints to a pipe.
func replayArgs(player robot.Robot, coached bool) (args []string) {
	if coached {
		args = append(args, "-coach")
	}
	if player.Level.Name != robot.DefaultLevel {
		args = append(args, "-level="+player.Level.Name, fmt.Sprint("-seed=", player.Seed))
	}
	return args
}
