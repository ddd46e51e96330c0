package main

import (
	"errors"
	"io"
	"math/rand/v2"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/save/atomicfile"
	"connect4/internal/session"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/teach/tutor"
)

// replaySeed is the seed when the input is not a terminal and no flag gives one.
const replaySeed = 1

// errInputEnded is what becomes of a game whose input ends before it does.
var errInputEnded = errors.New("input ended in the middle of a game")

// inGame returns a prompt at which the input must not end.
func inGame(text string) console.Prompt { return console.Prompt{Text: text, Unfinished: errInputEnded} }

// A dialogue is what the commands that play games at a prompt have in common.
type dialogue struct {
	*commandLine
	std console.Streams

	// These are set by the flags.
	state      sitting.State // what to start from; a file that is resumed also sets it
	savePath   string
	recordName string
	echo       console.When
	color      console.When

	// These are set when a file is opened to keep the dialogue in.
	file      *save.File    // nil if the dialogue is not kept
	whereKept func() string // words the note for a player who stops without quitting

	con *console.Console // set by run
}

// repeatSeedUsage describes -seed for a dialogue that is made of whole games.
const repeatSeedUsage = "the same `N` makes the computer's choices repeat"

// newDialogue defines the flags that every dialogue has.
func newDialogue(line *commandLine, std console.Streams, defaultLevel, seedUsage string) *dialogue {
	d := &dialogue{
		commandLine: line,
		std:         std,
		state:       sitting.State{Level: defaultLevel, Seed: replaySeed},
	}
	line.levelVar(&d.state.Level)
	line.seedVar(&d.state.Seed, seedUsage)
	line.Var(&d.echo, "echo", "`WHEN` to write each answer after its prompt: auto (unless a terminal already shows it), always or never")
	line.colorVar(&d.color)
	return d
}

// parseKept reads the command line of a dialogue that can be saved and recorded, and has no operands.
func (d *dialogue) parseKept(saveUsage string) error {
	d.pathVar(&d.savePath, "save", saveUsage)
	d.pathVar(&d.recordName, "record", "write the session to `NAME`.in, NAME.out and so on, as a test")
	if err := d.parse(); err != nil {
		return err
	}
	if len(d.operands) > 0 {
		return d.refuse("unexpected argument %q; a command must come first, and be one of %s", d.operands[0], commandNames())
	}
	if !d.given("save") || !d.given("record") {
		return nil
	}
	for _, recorded := range session.Paths(d.recordName) {
		if atomicfile.SamePath(d.savePath, recorded) {
			return d.refuse("-save and -record would both write %s", d.savePath)
		}
	}
	return nil
}

// resume starts from what was saved, which the flags overrule.
func (d *dialogue) resume(saved sitting.State) {
	if d.given("level") {
		saved.Level = d.state.Level
	}
	if d.given("seed") {
		saved.Seed = d.state.Seed
	}
	d.state = saved
}

// seedIsLeftToChance reports whether a new sitting gets a random seed, which it
// does at a terminal unless a flag gives one.
func (d *dialogue) seedIsLeftToChance() bool { return d.std.InIsTerminal && !d.given("seed") }

// randomSeed returns a seed that is short enough to type again.
func randomSeed() uint64 { return rand.Uint64N(1_000_000) }

func (d *dialogue) style() grid.Style { return grid.Standard(d.std.Color(d.color)) }

// think runs work that may keep the player waiting. A terminal first gets what the console has buffered.
func (d *dialogue) think(work func()) {
	if d.std.ErrIsTerminal {
		d.con.Flush() // An error sticks, for the next prompt to report.
	}
	d.std.Think(work)
}

// runTutor is like run, and gives talk a tutor to talk with.
func (d *dialogue) runTutor(replayArgs []string, talk func(*tutor.Tutor) error) error {
	return solver.Use(func(s *solver.Solver) error {
		return d.run(replayArgs, func() error {
			return talk(&tutor.Tutor{Console: d.con, Style: d.style(), Solver: s, Think: d.think})
		})
	})
}

// run opens the console, and has talk hold the conversation on it. If Ctrl-D or a
// signal stops a dialogue that is kept in a file, a terminal is told where it is
// kept. The replayArgs are the arguments with which a recording is to be replayed.
func (d *dialogue) run(replayArgs []string, talk func() error) error {
	d.con = d.std.Console(d.echo)
	if d.file == nil {
		return d.recordIfAsked(replayArgs, talk)
	}

	cancel := console.OnStop(func() {
		const lineEnd = "\n" // The cursor is still on the prompt's line.
		if err := d.file.Freeze(); err != nil {
			io.WriteString(d.std.Err, lineEnd+console.Complaint(err))
			return
		}
		d.sayWhereKept(lineEnd)
	})
	defer cancel()

	err := d.recordIfAsked(replayArgs, talk)
	if err := d.file.CatchUp(); err != nil {
		return err
	}
	if err == errInputEnded { // It is reported here, so that the good news comes last.
		d.std.Remark("%v", err)
		err = errReported
	}
	endedBetweenGames := err == nil && d.con.Ended()
	if err == errReported || endedBetweenGames {
		d.sayWhereKept("")
	}
	return err
}

// playOnIfHeld turns the error of a write into a warning, if another program only has the file open.
func (d *dialogue) playOnIfHeld(err error) error {
	if !errors.Is(err, atomicfile.ErrHeld) {
		return err
	}
	d.con.Flush() // An error sticks, for the next prompt to report.
	d.std.Remark("%v. You can play on: saving is tried again at the next disc", err)
	return nil
}

// sayWhereKept writes the prefix and the note on the dialogue's file, to a terminal only.
func (d *dialogue) sayWhereKept(prefix string) {
	if d.std.ErrIsTerminal {
		io.WriteString(d.std.Err, prefix+console.Complaint(errors.New(d.whereKept())))
	}
}

// recordIfAsked talks to the end, and with -record writes the conversation as a session.
func (d *dialogue) recordIfAsked(replayArgs []string, talk func() error) error {
	if !d.given("record") {
		return d.talkToEnd(talk)
	}
	recorder, err := session.Record(d.recordName, replayArgs, recordedFailure)
	if err != nil {
		return err
	}
	d.con.Listener = recorder
	talkErr := d.talkToEnd(talk)
	finished := talkErr == nil
	if err := recorder.Close(finished); err != nil {
		return err
	}
	return talkErr
}

// recordedFailure is what a session's files say of an error that ends the program.
func recordedFailure(err error) string {
	return session.Failure(statusFailed, console.Complaint(err))
}

// talkToEnd calls talk, and then writes what the console still holds.
func (d *dialogue) talkToEnd(talk func() error) error {
	talkErr := talk()
	if err := d.con.Flush(); err != nil {
		return err
	}
	if talkErr == io.EOF { // The input ended at a prompt where it may.
		return nil
	}
	return talkErr
}
