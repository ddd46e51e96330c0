// Package console is the program's side of a line-by-line conversation.
//
// [Streams] are the standard streams, and a [Console] asks its questions on them.
// [Visible] keeps what was read from driving the terminal, a [Notice] says that
// something is taking time, and [OnStop] cleans up after a signal.
package console

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"connect4/internal/lines"
)

// Echo says who shows an answer after its prompt.
type Echo uint8

const (
	EchoNone     Echo = iota // nobody
	EchoTerminal             // the terminal, as it is typed
	EchoProgram              // the Console, once it is read
)

// A Prompt is a question, and what happens if the input ends before its answer.
type Prompt struct {
	Text       string
	Farewell   string // a line to say if the input ends here, or ""
	Unfinished error  // the error if the input ends here, or nil if it may
}

// A Listener follows a conversation. It hears all the output but the echo.
type Listener interface {
	// Shown is called with each piece of output.
	Shown(text string)
	// Asking is called when a prompt has been shown. An error fails the question.
	Asking(prompt Prompt) error
	// Answered is called with each line of input, as it was typed.
	Answered(answer string)
}

// A Console writes lines and asks questions. Output is buffered until the
// Console has to wait for input, so a prompt is always visible in time and a
// replay is not slowed by one write a line. A write error sticks: it is
// reported by the next Ask that waits, or by Flush.
type Console struct {
	Listener Listener // optional

	out     *bufio.Writer
	answers *lines.Reader
	echo    Echo
}

// bufferSize is how many bytes of output a Console holds back at most.
const bufferSize = 64 << 10

// New returns a Console on the given streams.
func New(in io.Reader, out io.Writer, echo Echo) *Console {
	c := &Console{out: bufio.NewWriterSize(out, bufferSize), echo: echo}
	c.answers = lines.NewReader(flushingReader{in: in, console: c})
	return c
}

func (c *Console) write(text string) {
	c.out.WriteString(text)
	if c.Listener != nil {
		c.Listener.Shown(text)
	}
}

// Say writes one line.
func (c *Console) Say(line string) {
	c.write(line)
	c.write("\n")
}

// Show writes whole lines as they are.
func (c *Console) Show(text []byte) {
	c.out.Write(text)
	if c.Listener != nil {
		c.Listener.Shown(string(text))
	}
}

// Ask writes a prompt and returns the answer without the spaces around it; tabs
// stay. If no answer comes, Ask ends the prompt's line and returns the cause. At
// the end of the input, the cause is the prompt's Unfinished, or else io.EOF.
func (c *Console) Ask(prompt Prompt) (string, error) {
	c.write(prompt.Text)
	answer, err := c.readAnswer(prompt)
	if err != nil {
		c.Say("")
		if err == io.EOF {
			return "", c.endAt(prompt)
		}
		return "", err
	}

	switch {
	case c.echo == EchoProgram:
		c.out.WriteString(Visible(answer))
		c.out.WriteByte('\n')
	case c.echo == EchoTerminal && c.answers.Ended():
		c.out.WriteByte('\n') // Ctrl-D ended the answer, so the cursor is still on its line.
	}
	return strings.Trim(answer, " "), nil
}

// endAt does what a prompt asks for when the input ends there.
func (c *Console) endAt(prompt Prompt) error {
	if prompt.Farewell != "" {
		c.Say(prompt.Farewell)
	}
	if prompt.Unfinished != nil {
		return prompt.Unfinished
	}
	return io.EOF
}

// readAnswer reads a line, and tells the Listener before and after.
func (c *Console) readAnswer(prompt Prompt) (string, error) {
	if c.Listener == nil {
		return c.answers.Next()
	}
	if err := c.Listener.Asking(prompt); err != nil {
		return "", err
	}
	answer, err := c.answers.Next()
	if err != nil {
		return "", err
	}
	c.Listener.Answered(answer)
	return answer, nil
}

// Ended reports whether the input is known to have ended.
func (c *Console) Ended() bool { return c.answers.Ended() }

// Flush writes what is buffered.
func (c *Console) Flush() error { return WriteFailure(c.out.Flush()) }

// flushingReader flushes the console before each read, since any read may wait.
type flushingReader struct {
	in      io.Reader
	console *Console
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.console.Flush(); err != nil {
		return 0, err
	}
	n, err := r.in.Read(p)
	if err != nil && err != io.EOF {
		err = fmt.Errorf("cannot read the input: %w", Cause(err))
	}
	return n, err
}
