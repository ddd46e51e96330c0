package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"connect4/internal/check"
	"connect4/internal/console"
)

var checkCommand = command{
	name: "check", operands: "[SESSION.in...] -- COMMAND [ARG...]", summary: "test a Connect Four program that you wrote",
	manual: `Runs COMMAND on many games and compares what it prints with what connect4 does.
If they differ, it shows a short input that goes wrong. For example:

  connect4 check -- python3 main.py
  connect4 check -named -all -- java ConnectFour

Compile first: "java ConnectFour.java" compiles again for every session.
Given SESSION.in files, with one answer a line, it plays those and not its own.`,
	run: checkProgram,
}

// checkOptions are the flags and operands of check.
type checkOptions struct {
	named, loose   bool
	all, asJSON    bool
	sessions       int
	seed           uint64
	timeout        time.Duration
	files, command []string
}

const (
	defaultRandomSessions = 20
	namedRandomSessions   = 8 // fewer, as the named game needs a process for each of its many fixed games
	mostRandomSessions    = 100_000
	defaultTimeout        = 10 * time.Second
)

func (o *checkOptions) parse(line *commandLine) error {
	o.sessions, o.seed, o.timeout = defaultRandomSessions, replaySeed, defaultTimeout
	line.BoolVar(&o.named, "named", false, "the program is the two-player dialogue that asks for names")
	line.BoolVar(&o.loose, "loose", false, "overlook runs of spaces and blank lines")
	line.BoolVar(&o.all, "all", false, "go on after a fault, and give a verdict for each topic")
	line.BoolVar(&o.asJSON, "json", false, "give the verdicts of -all for programs, in place of any text")
	line.seedVar(&o.seed, fmt.Sprintf("another `N` gives other random sessions (default: %d)", o.seed))
	line.Func("sessions", fmt.Sprintf("play `N` random sessions after the fixed ones (default: %d, or %d with -named)", o.sessions, namedRandomSessions), func(text string) (err error) {
		if o.sessions, err = strconv.Atoi(text); err != nil || o.sessions < 0 || o.sessions > mostRandomSessions {
			return fmt.Errorf("it must be a whole number from 0 to %d", mostRandomSessions)
		}
		return nil
	})
	line.Func("timeout", fmt.Sprintf("stop a session after this `TIME` (default: %v)", o.timeout), func(text string) (err error) {
		if o.timeout, err = time.ParseDuration(text); err != nil {
			o.timeout, err = time.ParseDuration(text + "s")
		}
		if err != nil || o.timeout <= 0 {
			return errors.New("it must be a time such as 30s or 500ms")
		}
		return nil
	})
	dashes := slices.Index(line.args, "--")
	if dashes >= 0 {
		line.args, o.command = line.args[:dashes], line.args[dashes+1:]
	}
	err := line.parse()
	o.files, o.all = line.operands, o.all || o.asJSON
	if o.named && !line.given("sessions") {
		o.sessions = namedRandomSessions
	}
	switch {
	case err != nil && dashes < 0 && len(o.files) > 0, err == nil && (len(o.command) == 0 || o.command[0] == ""):
		return line.refuse("check needs -- and then the command that runs your program")
	case err == nil && len(o.files) > 0 && (line.given("sessions") || line.given("seed")):
		return line.refuse("-sessions and -seed have no meaning with session files: only those are played")
	}
	return err
}

func checkProgram(line *commandLine, std console.Streams) error {
	var o checkOptions
	if err := o.parse(line); err != nil {
		return err
	}
	program := &check.Command{Args: o.command, Timeout: o.timeout}
	checker := check.Checker{Ours: ourDialogue(o.named), Theirs: program.Run, Loose: o.loose, Workers: runtime.GOMAXPROCS(0), Progress: func(string) {}}
	if o.named {
		checker.Dialogue = check.Named
	}
	cases, err := o.cases(checker.Dialogue, std)
	if err != nil {
		return err
	} else if len(cases) == 0 {
		return line.refuse("no session is left to play; those of the named game need -named")
	}

	notice := console.Notice{Terminal: std.Err}
	if std.ErrIsTerminal {
		checker.Progress = notice.Show
	}
	defer console.OnStop(program.Abandon)()
	judge := checker.Check
	if o.all {
		judge = checker.CheckAll
	}
	result, err := judge(cases)
	switch notice.Clear(); {
	case o.asJSON: // even for a program that could not be started
		err = cmp.Or(printJSON(std, result), err)
	case err != nil:
	case !result.OK:
		err = std.Print(result.Report(o.again))
	case len(cases) == 1:
		err = std.Print(result.Report(o.again) + "Your program is right in this session.\n")
	default:
		err = std.Print(result.Report(o.again) + fmt.Sprintf("Your program is right in all %d sessions.\n", len(cases)))
	}
	if err != nil || result.OK {
		return err
	} else if !o.all {
		fmt.Fprintln(std.Err, "\nThat is the first difference. To see all that is wrong, add -all after check.")
	}
	return errReported
}

// ourDialogue is the game as its specification has it, in this process.
func ourDialogue(named bool) check.Reference {
	return func(in io.Reader, out io.Writer) error {
		return playCommand.execute([]string{"-echo=never", fmt.Sprint("-named=", named)}, console.Streams{In: in, Out: out, Err: io.Discard})
	}
}

func (o *checkOptions) cases(dialogue check.Dialogue, std console.Streams) ([]check.Case, error) {
	if len(o.files) == 0 {
		return dialogue.Cases(o.sessions, o.seed), nil
	}
	cases, notes, err := dialogue.ReadCases(o.files)
	for _, note := range notes {
		fmt.Fprintln(std.Err, note)
	}
	return cases, err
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
