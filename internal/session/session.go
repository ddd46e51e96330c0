// Package session records and compares sessions: what was typed in one run of
// the program, and what that run must print.
//
// A session is the files that share a stem, as sessions/README.md describes.
// A [Recorder] writes them while a dialogue goes on, and [Diff] and
// [Transcript.Match] find where another output departs from a session's.
// Package sessiontest loads whole sessions, for the tests that replay them.
package session

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// The extensions of a session's own files.
const (
	InExt   = ".in"   // what is typed
	OutExt  = ".out"  // what is printed
	ArgsExt = ".args" // the arguments, one a line, if there are any
	ErrExt  = ".err"  // the exit status and standard error, if the run fails
)

// Paths returns the names that a session's own files may have.
func Paths(stem string) []string {
	return []string{stem + InExt, stem + OutExt, stem + ArgsExt, stem + ErrExt}
}

// Failure returns the contents of NAME.err, which are "" for a run that ends well.
func Failure(status int, stderr string) string {
	if status == 0 && stderr == "" {
		return ""
	}
	return fmt.Sprintf("status %d\n%s", status, stderr)
}

// ReadArgs returns the arguments of the session whose input is at a path.
// A session without NAME.args has none.
func ReadArgs(inputPath string) ([]string, error) {
	stem := strings.TrimSuffix(inputPath, InExt)
	text, err := os.ReadFile(stem + ArgsExt)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	isLineEnd := func(char rune) bool { return char == '\n' || char == '\r' }
	return strings.FieldsFunc(string(text), isLineEnd), nil
}
