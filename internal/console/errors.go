package console

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// ErrClosedPipe means that nobody reads the output any more.
var ErrClosedPipe = errors.New("the output is closed")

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
