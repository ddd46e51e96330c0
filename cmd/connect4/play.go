package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"connect4/internal/console"
)

const playUsage = `usage: connect4 [flags]

Plays Connect Four at a prompt, or replays a session from standard input.

  -named        the two-player dialogue that asks for names
  -echo WHEN    write each answer after its prompt: auto, always or never
                (auto: when standard input is not a terminal)
  -version      print the version
  -help         print this text
`

var errInputEnded = errors.New("input ended in the middle of a game")

// play runs one of the two dialogues.
func play(args []string, std streams) error {
	flags := newFlagSet()
	named := flags.Bool("named", false, "")
	showVersion := flags.Bool("version", false, "")
	echoFlag := auto
	flags.Var(&echoFlag, "echo", "")
	if done, err := parseFlags(flags, args, playUsage, std); done {
		return err
	}
	if flags.NArg() > 0 {
		return &usageError{fmt.Sprintf("unknown command %q", flags.Arg(0)), playUsage}
	}
	if *showVersion {
		return std.print(version())
	}
	echo := console.EchoNone
	if echoFlag.decide(!std.inIsTerminal) {
		echo = console.EchoProgram
	} else if std.inIsTerminal {
		echo = console.EchoTerminal
	}
	con := console.New(std.in, std.out, echo)
	var err error
	if *named {
		err = playNamed(con)
	} else {
		err = (&menu{con: con}).run()
	}
	if err == io.EOF {
		err = errInputEnded
	}
	return cmp.Or(con.Flush(), err)
}

// ask returns an answer without the spaces around it. Tabs are not spaces.
func ask(con *console.Console, prompt string) (string, error) {
	answer, err := con.Ask(prompt)
	return strings.Trim(answer, " "), err
}
