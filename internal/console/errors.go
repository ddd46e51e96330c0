package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

var (
	// ErrClosedPipe means that nobody reads the output any more.
	ErrClosedPipe = errors.New("the output is closed")
	// ErrReported fails a command that has already said what went wrong.
	ErrReported = errors.New("already reported")
)

// Complaint is an error's line. Errors quote file names and arguments, so they
// too are kept from driving the terminal.
func Complaint(err error) string { return "connect4: " + Visible(err.Error()) + "\n" }

// Remark writes a line for the person, apart from the output.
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
		return pathErr.Err
	}
	var linkErr *os.LinkError
	if errors.As(err, &linkErr) {
		return linkErr.Err
	}
	return err
}
