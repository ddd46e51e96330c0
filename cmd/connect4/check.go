package main

import (
	"fmt"
	"io"
	"runtime"

	"connect4/internal/check"
	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/script"
	"connect4/internal/console"
)

var checkCommand = command{
	name:     "check",
	operands: "[SESSION.in...] -- COMMAND [ARG...]",
	summary:  "test a Connect Four program that you wrote",
	manual: `Runs COMMAND on many games and compares what it prints with what connect4 does.
If they differ, it shows a short input that goes wrong. For example:

  connect4 check -- ` + program.Python() + ` main.py
  connect4 check -named -all -- java ConnectFour

Compile first: "java ConnectFour.java" compiles again for every session.
Given SESSION.in files, with one answer a line, it plays those and not its own.`,
	run: checkProgram,
}

func checkProgram(line *commandLine, std console.Streams) error {
	var options checkOptions
	if err := options.parse(line); err != nil {
		return err
	}
	theirs := &program.Command{Args: options.command, Timeout: options.timeout}
	checker := check.Checker{
		Ours:     ourDialogue(options.named),
		Theirs:   theirs.Run,
		Loose:    options.loose,
		Workers:  runtime.GOMAXPROCS(0),
		Progress: func(string) {},
	}
	if options.named {
		checker.Dialogue = script.Named
	}
	toPlay, err := casesToPlay(checker.Dialogue, options, std)
	if err != nil {
		return err
	}
	if len(toPlay) == 0 {
		return line.refuse("no session is left to play; those of the named game need -named")
	}

	notice := console.Notice{Terminal: std.Err}
	if std.ErrIsTerminal {
		checker.Progress = notice.Show
	}
	cancel := console.OnStop(theirs.Abandon)
	defer cancel()
	judge := checker.Check
	if options.all {
		judge = checker.CheckAll
	}
	result, judgeErr := judge(toPlay)
	notice.Clear()

	if options.asJSON { // There is JSON even for a program that could not be started.
		if err := std.Print(jsonLine(result)); err != nil {
			return err
		}
	}
	if judgeErr != nil {
		return judgeErr
	}
	if !options.asJSON {
		text := result.Report(options.again)
		if result.OK {
			text += allRight(len(toPlay))
		}
		if err := std.Print(text); err != nil {
			return err
		}
	}

	if result.OK {
		return nil
	}
	if !options.all {
		fmt.Fprintln(std.Err, "\nThat is the first difference. To see all that is wrong, add -all after check.")
	}
	return errReported
}

// allRight is the last line of the report on a program without a fault.
func allRight(sessions int) string {
	if sessions == 1 {
		return "Your program is right in this session.\n"
	}
	return fmt.Sprintf("Your program is right in all %d sessions.\n", sessions)
}

// ourDialogue is the game as its specification has it, run in this process.
func ourDialogue(named bool) check.Reference {
	return func(in io.Reader, out io.Writer) error {
		args := []string{"-echo=never", fmt.Sprint("-named=", named)}
		return playCommand.execute(args, console.Streams{In: in, Out: out, Err: io.Discard})
	}
}

// casesToPlay returns the sessions in the files that were given, or else check's
// own. What there is to say about the files goes to standard error.
func casesToPlay(dialogue script.Dialogue, options checkOptions, std console.Streams) ([]cases.Case, error) {
	if len(options.files) == 0 {
		return cases.BuiltIn(dialogue, options.sessions, options.seed), nil
	}
	all, notes, err := cases.Read(dialogue, options.files)
	for _, note := range notes {
		fmt.Fprintln(std.Err, note)
	}
	return all, err
}
