package main

import (
	"math/rand/v2"

	"connect4/internal/console"
	"connect4/internal/save/atomicfile"
	"connect4/internal/session"
	"connect4/internal/sitting"
)

// replaySeed is the seed when the input is not a terminal and no flag gives one.
const replaySeed = 1

// sittingOptions are the flags of a dialogue in which games are played.
type sittingOptions struct {
	line                 *commandLine
	level                string
	seed                 uint64
	savePath, recordName string
	echo, color          console.When
}

func newSittingOptions(line *commandLine, level, saveUsage string) *sittingOptions {
	o := &sittingOptions{line: line, level: level, seed: replaySeed}
	line.levelVar(&o.level, level)
	line.seedVar(&o.seed, "the same `N` makes the computer's choices repeat")
	line.pathVar(&o.savePath, "save", saveUsage)
	line.pathVar(&o.recordName, "record", "write the session to `NAME`.in, NAME.out and so on, as a test")
	line.echoVar(&o.echo)
	line.colorVar(&o.color)
	return o
}

// parse reads the command line, which has no operands.
func (o *sittingOptions) parse() error {
	if err := o.line.parse(); err != nil {
		return err
	}
	if len(o.line.operands) > 0 {
		return o.line.refuse("unexpected argument %q; a command must come first, and be one of %s", o.line.operands[0], commandNames())
	}
	for _, recorded := range session.Paths(o.recordName) {
		if o.line.given("save") && o.line.given("record") && atomicfile.SamePath(o.savePath, recorded) {
			return o.line.refuse("-save and -record would both write %s", o.savePath)
		}
	}
	return nil
}

// start returns the state in which a sitting starts, and whether chance chose
// its seed. Flags overrule what was saved, which is nil if nothing was.
func (o *sittingOptions) start(saved *sitting.State, std console.Streams) (state sitting.State, seedIsFresh bool) {
	if saved != nil {
		state = *saved
	}
	if saved == nil || o.line.given("level") {
		state.Level = o.level
	}
	if saved == nil || o.line.given("seed") {
		state.Seed = o.seed
	}
	if seedIsFresh = saved == nil && !o.line.given("seed") && std.InIsTerminal; seedIsFresh {
		state.Seed = rand.Uint64N(1e6) // short enough to type again
	}
	return state, seedIsFresh
}
