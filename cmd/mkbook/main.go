// Mkbook builds the opening book, or checks a sample of it.
//
// It enumerates every position up to a number of discs, solves them, deepest
// first so that the rest follow at once, and packs the scores. Then, wherever a
// position took much effort, it adds that position's children too, and so on
// down, starting with the hardest. Last, for as long as it is told to, it climbs
// towards the slow positions that are left (internal/solver/climb), and adds those.
//
// The book is its own checkpoint. It is rewritten every minute, and a run solves
// only what it lacks, so a killed run resumes. To build from nothing, empty the
// file (it must exist for the program to compile). Efforts depend on what the
// table held, so two builds may differ in which deeper positions they have,
// though never in a score.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"time"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// options are the flags. flagSet says what each means.
type options struct {
	bookPath  string
	trailPath string
	sincePath string

	from       string
	discs      int
	effort     int
	sampleSize int // 0 to build the book, and not to verify it

	climbScores  time.Duration
	climbColumns time.Duration
	checkpoint   time.Duration

	seed   uint64
	config solver.Config // with no book
}

func (o *options) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("mkbook", flag.ContinueOnError)
	flags.StringVar(&o.bookPath, "book", "internal/solver/book/opening.book", "the book's `file`")
	flags.StringVar(&o.from, "from", "", "cover only what follows these `moves`")
	flags.IntVar(&o.discs, "discs", 9, "cover every position with up to `N` discs")
	flags.IntVar(&o.effort, "effort", 2, "go deeper below positions of at least this `grade`, 1 to 5; 6 for none")
	flags.DurationVar(&o.climbScores, "climb", 0, "then climb this long towards positions that are slow for solve")
	flags.DurationVar(&o.climbColumns, "climb-columns", 0, "and this long towards those that are slow for solve -a")
	flags.StringVar(&o.trailPath, "trail", "", "keep what -climb has tried in this `file`, and resume from it")
	flags.DurationVar(&o.checkpoint, "checkpoint", time.Minute, "how often to write the book and report progress")
	flags.IntVar(&o.sampleSize, "verify", 0, "build nothing; compare `N` random entries with a fresh search")
	flags.StringVar(&o.sincePath, "since", "", "verify only entries that the book in this `file` lacks")
	flags.Uint64Var(&o.seed, "seed", 1, "picks the entries to verify, and where a climb starts")
	flags.IntVar(&o.config.Threads, "threads", runtime.NumCPU(), "search with `N` threads")
	flags.IntVar(&o.config.MemoryMB, "memory", 1024, "the table's size in `MB`")
	return flags
}

// run returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	var opts options
	flags := opts.flagSet()
	flags.SetOutput(stderr)
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		return exitOK
	}
	if err != nil {
		return exitUsage // Parse has said what is wrong
	}
	root, err := opts.check(flags.Args())
	if err != nil {
		fmt.Fprintln(stderr, "mkbook:", err)
		return exitUsage
	}

	if opts.sampleSize > 0 {
		err = verify(opts, stdout)
	} else {
		err = build(opts, root, stdout)
	}
	if err != nil {
		fmt.Fprintln(stderr, "mkbook:", err)
		return exitFailure
	}
	return exitOK
}

// check validates the options, and returns the position to start from.
func (o *options) check(operands []string) (grid.Game, error) {
	root, err := grid.ParseGame(o.from)
	switch {
	case err != nil:
		return root, fmt.Errorf("-from: %w", err)
	case len(operands) > 0:
		return root, fmt.Errorf("unexpected argument %q", operands[0])
	case o.discs < root.Discs() || o.discs >= grid.Cells:
		return root, fmt.Errorf("-discs must be from %d to %d", root.Discs(), grid.Cells-1)
	case o.effort < 1 || o.effort > book.MaxEffort+1:
		return root, fmt.Errorf("-effort must be from 1 to %d", book.MaxEffort+1)
	case o.checkpoint <= 0 || o.sampleSize < 0 || o.climbScores < 0 || o.climbColumns < 0:
		return root, errors.New("-checkpoint, -climb, -climb-columns and -verify must be positive")
	}
	return root, nil
}

// read reads a book. An empty file is an empty book.
func read(path string) (*book.Book, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return new(book.Book), nil
	}
	unpacked, err := book.Unpack(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return unpacked, nil
}

// readIfPresent is like read, but takes a missing file for an empty book too.
func readIfPresent(path string) (*book.Book, error) {
	found, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return new(book.Book), nil
	}
	return found, err
}
