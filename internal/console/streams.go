package console

import (
	"errors"
	"io"
	"os"
	"runtime"
	"time"
)

// Streams are the three standard streams, and which of them are terminals.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer

	InIsTerminal, OutIsTerminal, ErrIsTerminal bool

	// Patience is how long work may take before a terminal is told of it.
	Patience time.Duration
}

// NewStreams finds out which of the streams are terminals.
func NewStreams(in io.Reader, out, err io.Writer) Streams {
	isTerminal := func(f *os.File, isFile bool) bool { return isFile && IsTerminal(f) }
	inFile, inIsFile := in.(*os.File)
	outFile, outIsFile := out.(*os.File)
	errFile, errIsFile := err.(*os.File)
	if runtime.GOOS == "windows" && isTerminal(inFile, inIsFile) {
		in = windowsKeyboard{in}
	}
	return Streams{
		In: in, Out: out, Err: err,
		InIsTerminal:  isTerminal(inFile, inIsFile),
		OutIsTerminal: isTerminal(outFile, outIsFile),
		ErrIsTerminal: isTerminal(errFile, errIsFile),
		Patience:      500 * time.Millisecond,
	}
}

// On a windowsKeyboard, Ctrl-C ends a read as the end of the input does, and only then stops the process.
type windowsKeyboard struct{ io.Reader }

func (k windowsKeyboard) Read(p []byte) (int, error) {
	n, err := k.Reader.Read(p)
	if err != nil {
		time.Sleep(time.Second / 4) // so that the stop, if it is one, comes first
	}
	return n, err
}

// When is a flag.Value that overrules what suits the streams, or does not.
type When string

// The values of a When.
const (
	Auto   When = "auto"
	Always When = "always"
	Never  When = "never"
)

func (w *When) String() string { return string(*w) }

// Set takes the name of a value.
func (w *When) Set(text string) error {
	if *w = When(text); *w != Auto && *w != Always && *w != Never {
		return errors.New("it must be auto, always or never")
	}
	return nil
}

// Print writes text to standard output at once.
func (std Streams) Print(text string) error {
	_, err := io.WriteString(std.Out, text)
	return WriteFailure(err)
}

// Console returns a console on the streams, which echoes the answers unless a terminal does.
func (std Streams) Console(echo When) *Console {
	switch {
	case echo == Always || echo == Auto && !std.InIsTerminal:
		return New(std.In, std.Out, EchoProgram)
	case std.InIsTerminal:
		return New(std.In, std.Out, EchoTerminal)
	}
	return New(std.In, std.Out, EchoNone)
}

// Color decides whether to colour the output, and prepares the terminal if so.
func (std Streams) Color(when When) bool {
	if when == Never || when == Auto && (!std.OutIsTerminal || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb") {
		return false
	}
	f, isFile := std.Out.(*os.File)
	return !isFile || withDescriptor(f, enableColor) || when == Always
}

// Think runs work, and tells a terminal if it takes long.
func (std Streams) Think(work func()) {
	if !std.ErrIsTerminal {
		work()
		return
	}
	notice := Notice{Terminal: std.Err}
	notice.During(work, std.Patience, "The computer is thinking...")
}

// ThinkerFor returns Think, for work that comes after what a console has buffered.
func (std Streams) ThinkerFor(con *Console) func(work func()) {
	return func(work func()) {
		if std.ErrIsTerminal {
			con.Flush() // an error sticks, for the next prompt to report
		}
		std.Think(work)
	}
}
