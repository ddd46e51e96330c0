package console

import (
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
	std := Streams{
		In:            in,
		Out:           out,
		Err:           err,
		InIsTerminal:  askSystem(in, isTerminal),
		OutIsTerminal: askSystem(out, isTerminal),
		ErrIsTerminal: askSystem(err, isTerminal),
		Patience:      500 * time.Millisecond,
	}
	if runtime.GOOS == "windows" && std.InIsTerminal {
		std.In = windowsKeyboard{Reader: in}
	}
	return std
}

// askSystem puts a question to the system about a stream. If the stream is not a
// file, the answer is false or 0. It avoids [os.File.Fd], which would change the
// file's blocking mode.
func askSystem[T bool | int](stream any, question func(fd uintptr) T) T {
	var answer T
	file, isFile := stream.(*os.File)
	if !isFile {
		return answer
	}
	conn, err := file.SyscallConn()
	if err != nil {
		return answer
	}
	conn.Control(func(fd uintptr) { answer = question(fd) })
	return answer
}

// A windowsKeyboard is a terminal's input on Windows. There, Ctrl-C first ends a
// read, just as the end of the input does, and only then stops the process. So a
// read that ends waits a moment, lest the program take Ctrl-C for the end of the input.
type windowsKeyboard struct{ io.Reader }

func (k windowsKeyboard) Read(p []byte) (int, error) {
	n, err := k.Reader.Read(p)
	if err != nil {
		time.Sleep(time.Second / 4)
	}
	return n, err
}

// Print writes text to standard output at once.
func (std Streams) Print(text string) error {
	_, err := io.WriteString(std.Out, text)
	return WriteFailure(err)
}

// Console returns a console on the streams. With [Auto], it echoes the answers unless a terminal does.
func (std Streams) Console(echo When) *Console {
	switch {
	case echo == Always:
		return New(std.In, std.Out, EchoProgram)
	case std.InIsTerminal:
		return New(std.In, std.Out, EchoTerminal)
	case echo == Never:
		return New(std.In, std.Out, EchoNone)
	}
	return New(std.In, std.Out, EchoProgram)
}

// Color decides whether to colour the output, and prepares the terminal if so.
func (std Streams) Color(when When) bool {
	switch when {
	case Never:
		return false
	case Always:
		std.prepareColor() // Even if the terminal refuses, the colour was asked for.
		return true
	}
	isUnwanted := os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb"
	if !std.OutIsTerminal || isUnwanted {
		return false
	}
	return std.prepareColor()
}

// prepareColor readies the output for colour, and returns false if the system refuses.
func (std Streams) prepareColor() bool {
	if _, isFile := std.Out.(*os.File); !isFile {
		return true
	}
	return askSystem(std.Out, enableColor)
}
