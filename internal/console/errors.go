package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

var (
	// ErrClosedPipe means that nobody reads the output any more.
	ErrClosedPipe = errors.New("the output is closed")
	// ErrReported fails a command that has already said what went wrong.
	ErrReported = errors.New("already reported")
)

// Complaint returns the line that reports an error. An error may quote a file's
// name or an argument, so its text goes through [Visible].
func Complaint(err error) string { return "connect4: " + Visible(err.Error()) + "\n" }

// Remark writes a line for the person on standard error, in the form of a [Complaint].
func (std Streams) Remark(format string, args ...any) {
	fmt.Fprint(std.Err, Complaint(fmt.Errorf(format, args...)))
}

// WriteFailure describes an error from writing the output. It passes nil on.
func WriteFailure(err error) error {
	switch {
	case err == nil:
		return nil
	case isBrokenPipe(err):
		return ErrClosedPipe
	}
	return fmt.Errorf("cannot write the output: %w", Cause(err))
}

// Cause strips the system call and the path from an error, for messages that
// say in their own words what failed.
func Cause(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return clause{pathErr.Err}
	}
	var linkErr *os.LinkError
	if errors.As(err, &linkErr) {
		return clause{linkErr.Err}
	}
	return clause{err}
}

// A clause is an error as a part of a sentence of ours. Windows ends each of its own with a full stop.
type clause struct{ error }

func (c clause) Error() string { return strings.TrimSuffix(c.error.Error(), ".") }

func (c clause) Unwrap() error { return c.error }
