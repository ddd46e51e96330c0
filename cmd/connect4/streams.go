package main

import (
	"io"
	"os"

	"connect4/internal/console"
)

// streams are the three standard streams, and which of them are terminals.
type streams struct {
	in       io.Reader
	out, err io.Writer

	inIsTerminal bool
}

func newStreams(in io.Reader, out, err io.Writer) streams {
	std := streams{in: in, out: out, err: err}
	if f, ok := in.(*os.File); ok {
		std.inIsTerminal = console.IsTerminal(f)
	}
	return std
}

// print writes text to standard output at once.
func (std streams) print(text string) error {
	if _, err := io.WriteString(std.out, text); err != nil {
		return &console.WriteError{Err: err}
	}
	return nil
}
