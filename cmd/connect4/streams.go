package main

import (
	"io"
	"os"
	"time"

	"connect4/internal/console"
)

// streams are the three standard streams, and which of them are terminals.
type streams struct {
	in       io.Reader
	out, err io.Writer

	inIsTerminal, outIsTerminal, errIsTerminal bool

	// patience is how long work may take before a terminal is told of it.
	patience time.Duration
}

func newStreams(in io.Reader, out, err io.Writer) streams {
	isTerminal := func(f *os.File, isFile bool) bool { return isFile && console.IsTerminal(f) }
	inFile, inIsFile := in.(*os.File)
	outFile, outIsFile := out.(*os.File)
	errFile, errIsFile := err.(*os.File)
	return streams{
		in: in, out: out, err: err,
		inIsTerminal:  isTerminal(inFile, inIsFile),
		outIsTerminal: isTerminal(outFile, outIsFile),
		errIsTerminal: isTerminal(errFile, errIsFile),
		patience:      500 * time.Millisecond,
	}
}

// print writes text to standard output at once.
func (std streams) print(text string) error {
	_, err := io.WriteString(std.out, text)
	return console.WriteFailure(err)
}

// echo decides who shows the answers.
func (std streams) echo(flag when) console.Echo {
	switch {
	case flag == always || flag == auto && !std.inIsTerminal:
		return console.EchoProgram
	case std.inIsTerminal:
		return console.EchoTerminal
	}
	return console.EchoNone
}

// color decides whether to colour the output, and prepares the terminal if so.
func (std streams) color(flag when) bool {
	if flag == never || flag == auto && (!std.outIsTerminal || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb") {
		return false
	}
	f, isFile := std.out.(*os.File)
	return !isFile || console.EnableColor(f) || flag == always
}

// think runs work, and tells a terminal if it takes long.
func (std streams) think(work func()) {
	if !std.errIsTerminal {
		work()
		return
	}
	notice := console.Notice{Terminal: std.err}
	notice.During(work, std.patience, "The computer is thinking...")
}

// thinkerFor returns think, for work that comes after what a console has buffered.
func (std streams) thinkerFor(con *console.Console) func(work func()) {
	return func(work func()) {
		if std.errIsTerminal {
			con.Flush() // an error sticks, for the next prompt to report
		}
		std.think(work)
	}
}
