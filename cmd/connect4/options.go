package main

import (
	"fmt"
	"math"
	"strconv"

	"connect4/internal/console"
	"connect4/internal/robot"
)

const playUsage = `usage: connect4 [flags]
       connect4 review [flags] MOVES
       connect4 solve [flags] [FILE...]

Plays Connect Four at a prompt, or replays a session from standard input.
The review and solve commands have their own -help.

  -level NAME   the computer: easy, classic (the default), medium, hard or perfect
  -seed N       make the computer's choices repeat
  -coach        hint, undo, redo and moves at the prompt, and a review of each game
  -save FILE    keep the score and the game in FILE, and resume from it
  -record NAME  write the session to NAME.in, NAME.out and so on, as a golden test
  -named        the two-player dialogue that asks for names
  -color WHEN   colour the discs: auto (on a terminal), always or never
  -echo WHEN    write each answer after its prompt: auto (unless a terminal
                already shows it), always or never
  -version      print the version
  -help         print this text
`

// playOptions are the flags of the two dialogues.
type playOptions struct {
	named, coach, version bool
	level                 string  // "" unless given
	seed                  *uint64 // nil unless given
	savePath, recordName  string
	echo, color           console.When
}

// menuOnly lists the flags that -named refuses, with the reasons.
var menuOnly = []struct{ flag, reason string }{
	{"level", "has no computer player"},
	{"seed", "leaves nothing to chance"},
	{"coach", "takes only numbers at its prompt"},
	{"save", "is a single game with no score"},
}

func parsePlayOptions(args []string, std console.Streams) (o playOptions, done bool, err error) {
	line := newCommandLine(playUsage)
	line.BoolVar(&o.named, "named", false, "")
	line.BoolVar(&o.coach, "coach", false, "")
	line.BoolVar(&o.version, "version", false, "")
	line.pathVar(&o.savePath, "save")
	line.pathVar(&o.recordName, "record")
	line.whenVar(&o.echo, "echo")
	line.whenVar(&o.color, "color")
	line.Func("level", "", func(name string) error {
		o.level = name
		_, err := robot.FindLevel(name)
		return err
	})
	line.Func("seed", "", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if o.seed = &seed; err != nil {
			return fmt.Errorf("it must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return nil
	})
	if done, err = line.parse(args, std); done {
		return o, true, err
	}
	if len(line.operands) > 0 {
		return o, true, line.refuse(fmt.Sprintf("unexpected argument %q; a command must be review or solve, and come first", line.operands[0]))
	}
	for _, f := range menuOnly {
		if o.named && line.given(f.flag) {
			return o, true, line.refuse(fmt.Sprintf("-%s has no meaning with -named: that dialogue %s", f.flag, f.reason))
		}
	}
	return o, false, nil
}
