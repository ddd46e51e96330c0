package console

import (
	"errors"
	"io/fs"
	"os"
)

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

// IsClosedPipe reports whether err means that nobody reads the output any more.
func IsClosedPipe(err error) bool {
	var writeErr *WriteError
	return errors.As(err, &writeErr) && isBrokenPipe(writeErr.Err)
}
