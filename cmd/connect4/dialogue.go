package main

import (
	"cmp"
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

	state                sitting.State // to start from
	savePath, recordName string
	echo, color          console.When

	con     *console.Console // while it runs
	file    *save.File       // where it is kept, or nil
	parting func() string    // the note on that, for a player who stops without quitting
}

func newDialogue(line *commandLine, std console.Streams, level, seedUsage string) *dialogue {
	d := &dialogue{commandLine: line, std: std, state: sitting.State{Level: level, Seed: replaySeed}}
	line.levelVar(&d.state.Level, level)
	line.seedVar(&d.state.Seed, cmp.Or(seedUsage, "the same `N` makes the computer's choices repeat"))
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
	for _, recorded := range session.Paths(d.recordName) {
		if d.given("save") && d.given("record") && atomicfile.SamePath(d.savePath, recorded) {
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

// chooseSeed leaves the seed of a new sitting at a terminal to chance, and reports whether it did.
func (d *dialogue) chooseSeed() bool {
	if d.given("seed") || !d.std.InIsTerminal {
		return false
	}
	d.state.Seed = rand.Uint64N(1e6) // short enough to type again
	return true
}

func (d *dialogue) style() grid.Style { return grid.Standard(d.std.Color(d.color)) }

// teach is run for a dialogue of the tutor's.
func (d *dialogue) teach(replay []string, talk func(*tutor.Tutor) error) error {
	return solver.Use(func(s *solver.Solver) error {
		return d.run(replay, func() error {
			return talk(&tutor.Tutor{Console: d.con, Style: d.style(), Solver: s, Think: d.think})
		})
	})
}

// think runs work that may keep the player waiting, after what the console has buffered.
func (d *dialogue) think(work func()) {
	if d.std.ErrIsTerminal {
		d.con.Flush() // an error sticks, for the next prompt to report
	}
	d.std.Think(work)
}

// run talks to the end. If Ctrl-D or a signal stops a dialogue that is kept, a
// terminal is told where. A recording replays with the given arguments.
func (d *dialogue) run(replay []string, talk func() error) error {
	if d.con = d.std.Console(d.echo); d.file == nil {
		return d.record(replay, talk)
	}
	part := func(before string) {
		if d.std.ErrIsTerminal {
			io.WriteString(d.std.Err, before+console.Complaint(errors.New(d.parting())))
		}
	}
	defer console.OnStop(func() {
		d.file.Freeze()
		part("\n")
	})()
	err := d.record(replay, talk)
	if err == errInputEnded { // first the bad news, then the good
		d.std.Remark("%v", err)
		err = errReported
	}
	if err == errReported || err == nil && d.con.Ended() {
		part("")
	}
	return err
}

// record talks to the end, and writes that as a session if -record asks for one.
func (d *dialogue) record(replay []string, talk func() error) (err error) {
	if d.given("record") {
		recorder, startErr := session.Record(d.recordName, replay, func(err error) string { return session.Failure(statusFailed, console.Complaint(err)) })
		if startErr != nil {
			return startErr
		}
		d.con.Listener = recorder
		defer func() { err = cmp.Or(recorder.Close(err == nil), err) }()
	}
	if err = talk(); err == io.EOF { // at a prompt where the input may end
		err = nil
	}
	return cmp.Or(d.con.Flush(), err)
}
