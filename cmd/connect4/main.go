// Connect4 plays Connect Four in the terminal. Run it with -help for its
// flags; the README is its manual.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"connect4/internal/console"
)

// The exit statuses.
const (
	statusOK         = 0
	statusFailed     = 1
	statusUsage      = 2
	statusClosedPipe = 141 // what a shell reports for SIGPIPE
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run is the whole program. It returns the exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	std := newStreams(stdin, stdout, stderr)
	return report(play(args, std), stderr)
}

// report tells the user how a command ended, and returns the status for it.
func report(err error, stderr io.Writer) int {
	var misuse *usageError
	switch {
	case err == nil:
		return statusOK
	case console.IsClosedPipe(err):
		return statusClosedPipe
	case errors.As(err, &misuse):
		complain(stderr, err)
		fmt.Fprint(stderr, "\n", misuse.usage)
		return statusUsage
	default:
		complain(stderr, err)
		return statusFailed
	}
}

// complain writes one error line. Errors quote file names and arguments, so
// they too are kept from driving the terminal.
func complain(stderr io.Writer, err error) {
	fmt.Fprintf(stderr, "connect4: %s\n", console.Visible(err.Error()))
}
