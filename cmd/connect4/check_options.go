package main

import (
	"fmt"
	"os"
	"slices"
	"time"
)

// checkOptions are the flags and operands of check.
type checkOptions struct {
	named    bool
	loose    bool
	all      bool // -json sets it too
	asJSON   bool
	sessions int // how many random sessions to play
	seed     uint64
	timeout  time.Duration

	files   []string // the sessions to play instead of check's own, if any
	command []string // what follows "--": the program to check, and its arguments
}

const (
	defaultRandomSessions = 20
	namedRandomSessions   = 8 // fewer, as the named game needs a process for each of its many fixed games
	mostRandomSessions    = 100_000
	defaultTimeout        = 10 * time.Second
)

// define sets the defaults, and defines the flags that change them.
func (o *checkOptions) define(line *commandLine) {
	o.sessions = defaultRandomSessions
	o.seed = replaySeed
	o.timeout = defaultTimeout
	line.BoolVar(&o.named, "named", false, "the program is the two-player dialogue that asks for names")
	line.BoolVar(&o.loose, "loose", false, "overlook runs of spaces and blank lines")
	line.BoolVar(&o.all, "all", false, "go on after a fault, and give a verdict for each topic")
	line.BoolVar(&o.asJSON, "json", false, "give the verdicts of -all for programs, in place of any text")
	line.seedVar(&o.seed, fmt.Sprintf("another `N` gives other random sessions (default: %d)", o.seed))
	line.numberVar(&o.sessions, "sessions", 0, mostRandomSessions,
		fmt.Sprintf("play `N` random sessions after the fixed ones (default: %d, or %d with -named)", o.sessions, namedRandomSessions))
	line.timeVar(&o.timeout, "timeout", fmt.Sprintf("stop a session after this `TIME` (default: %v)", o.timeout))
}

// parse fills the options from the command line.
func (o *checkOptions) parse(line *commandLine) error {
	const needsCommand = "check needs -- and then the command that runs your program"
	o.define(line)
	dashes := slices.Index(line.args, "--")
	if dashes >= 0 {
		o.command = line.args[dashes+1:]
		line.args = line.args[:dashes]
	}
	if err := line.parse(); err != nil {
		// In "check python3 -u main.py" the mistake is not the -u.
		flagMayBeTheirs := dashes < 0 && len(line.operands) > 0
		if flagMayBeTheirs {
			return line.refuse(needsCommand)
		}
		return err
	}
	if len(o.command) == 0 || o.command[0] == "" {
		return line.refuse(needsCommand)
	}

	o.files = line.operands
	asksForRandomSessions := line.given("sessions") || line.given("seed")
	if len(o.files) > 0 && asksForRandomSessions {
		return line.refuse("-sessions and -seed have no meaning with session files: only those are played")
	}
	if o.asJSON {
		o.all = true
	}
	if o.named && !line.given("sessions") {
		o.sessions = namedRandomSessions
	}
	return nil
}

// again returns the command line that checks one file in the same way.
func (o *checkOptions) again(path string) []string {
	words := []string{os.Args[0], "check"}
	if o.named {
		words = append(words, "-named")
	}
	if o.loose {
		words = append(words, "-loose")
	}
	if o.all {
		words = append(words, "-all")
	}
	if o.timeout != defaultTimeout {
		words = append(words, "-timeout", o.timeout.String())
	}
	return slices.Concat(words, []string{path, "--"}, o.command)
}
