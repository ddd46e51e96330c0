// Connect4 plays Connect Four in the terminal. Its commands teach the game
// (learn), look at a game or a position (review, analyse, solve), and test
// another program (check). Run it with -help; the README is its manual.
package main

import (
	"errors"
	"io"
	"os"
	"runtime"

	"connect4/internal/console"
	"connect4/internal/paths"
)

// The exit statuses.
const (
	statusOK         = 0
	statusFailed     = 1
	statusUsage      = 2
	statusClosedPipe = 141 // what a shell reports for SIGPIPE
)

// errReported fails a command that has already said what went wrong.
var errReported = console.ErrReported

func main() {
	args := os.Args[1:]
	if runtime.GOOS == "windows" { // whose shells leave *.txt to the program
		args = paths.ExpandArguments(args)
	}
	status := run(args, os.Stdin, os.Stdout, os.Stderr)
	console.RestoreTerminal()
	os.Exit(status)
}

// run is the whole program. It returns the exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return runOn(args, console.NewStreams(stdin, stdout, stderr))
}

// runOn is run for streams of which it is already known whether they are terminals.
func runOn(args []string, std console.Streams) int {
	chosen, rest := findCommand(args)
	err := chosen.execute(rest, std)
	switch {
	case err == nil:
		return statusOK
	case errors.Is(err, console.ErrClosedPipe):
		return statusClosedPipe
	case isUsageError(err): // The command has printed it, with the usage.
		return statusUsage
	case errors.Is(err, errReported):
		return statusFailed
	}
	std.Remark("%v", err)
	return statusFailed
}
