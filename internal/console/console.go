// Package console is the program's side of a line-by-line conversation.
//
// [Lines] reads text however it was saved, a [Console] adds prompts and echo
// over bufio, and [Visible] keeps what was read from driving the terminal.
package console

import (
	"bufio"
	"fmt"
	"io"
)

// bufferSize, in bytes, is large enough that a replay spends little time in system calls.
const bufferSize = 64 << 10

// Echo says who shows an answer after its prompt.
type Echo uint8

const (
	EchoNone     Echo = iota // nobody
	EchoTerminal             // the terminal, as it is typed
	EchoProgram              // the Console, once it is read
)

// A Console writes lines and asks questions. Output is buffered until the
// Console has to wait for input, so a prompt is always visible in time and a
// replay is not slowed by one write a line. A write error sticks: it is
// reported by the next Ask that waits, or by Flush.
type Console struct {
	out   *bufio.Writer
	lines *Lines
	echo  Echo
}

// New returns a Console on the given streams.
func New(in io.Reader, out io.Writer, echo Echo) *Console {
	c := &Console{out: bufio.NewWriterSize(out, bufferSize), echo: echo}
	c.lines = NewLines(flushingReader{in, c})
	return c
}

// Say writes one line, made of the given parts.
func (c *Console) Say(parts ...string) {
	for _, part := range parts {
		c.out.WriteString(part)
	}
	c.out.WriteByte('\n')
}

// Show writes whole lines as they are.
func (c *Console) Show(text []byte) { c.out.Write(text) }

// Ask writes a prompt and returns the answer, untrimmed. When there is none it
// ends the prompt's line and returns the cause, io.EOF if the input has ended.
func (c *Console) Ask(prompt string) (string, error) {
	c.out.WriteString(prompt)
	answer, err := c.lines.Next()
	switch {
	case err != nil:
		c.Say()
	case c.echo == EchoProgram:
		c.Say(Visible(answer))
	case c.echo == EchoTerminal && c.lines.err != nil:
		c.Say() // Ctrl-D ended the answer, so the cursor is still behind it
	}
	return answer, err
}

// Flush writes what is buffered.
func (c *Console) Flush() error {
	if err := c.out.Flush(); err != nil {
		return &WriteError{err}
	}
	return nil
}

// A WriteError is a failure to write the output.
type WriteError struct{ Err error }

func (e *WriteError) Error() string { return fmt.Sprintf("cannot write the output: %v", Cause(e.Err)) }
func (e *WriteError) Unwrap() error { return e.Err }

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
