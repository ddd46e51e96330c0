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

// NewStreams finds out which of the streams are terminals. Other character
// devices, such as /dev/null, are not.
func NewStreams(in io.Reader, out, err io.Writer) Streams {
	std := Streams{In: in, Out: out, Err: err, Patience: 500 * time.Millisecond}
	std.InIsTerminal, std.OutIsTerminal, std.ErrIsTerminal = ask(in, isTerminal), ask(out, isTerminal), ask(err, isTerminal)
	if runtime.GOOS == "windows" && std.InIsTerminal {
		std.In = windowsKeyboard{in}
	}
	return std
}

// ask puts a question to the system about a stream, if that is a file. It
// avoids Fd, which would change the file's blocking mode.
func ask[T bool | int](stream any, question func(fd uintptr) T) (answer T) {
	if f, isFile := stream.(*os.File); isFile {
		if conn, err := f.SyscallConn(); err == nil {
			conn.Control(func(fd uintptr) { answer = question(fd) })
		}
	}
	return answer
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
	Auto   When = ""
	Always When = "always"
	Never  When = "never"
)

func (w *When) String() string { return string(*w) }

// Set takes the name of a value.
func (w *When) Set(text string) error {
	if *w = When(text); text == "auto" {
		*w = Auto
	} else if *w != Always && *w != Never {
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
	_, isFile := std.Out.(*os.File)
	return !isFile || ask(std.Out, enableColor) || when == Always
}

// Think runs work, and tells a terminal once it has taken longer than Patience.
func (std Streams) Think(work func()) {
	if std.ErrIsTerminal {
		notice, shown := Notice{Terminal: std.Err}, make(chan struct{})
		timer := time.AfterFunc(std.Patience, func() {
			notice.Show("The computer is thinking...")
			close(shown)
		})
		defer func() {
			if !timer.Stop() {
				<-shown
				notice.Clear()
			}
		}()
	}
	work()
}
