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
	"connect4/internal/save/atomicfile"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// A builder is the flags, and what they open.
type builder struct {
	path, root, trail, since  string
	discs, effort, verify     int
	checkpoint                time.Duration
	climbScores, climbColumns time.Duration
	seed                      uint64
	config                    solver.Config

	book   *book.Book
	file   *atomicfile.File
	solver *solver.Solver
	out    io.Writer
}

func run(args []string, stdout, stderr io.Writer) int {
	b := &builder{out: stdout}
	flags := flag.NewFlagSet("mkbook", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&b.path, "book", "internal/solver/book/opening.book", "the book's `file`")
	flags.StringVar(&b.root, "from", "", "cover only what follows these `moves`")
	flags.IntVar(&b.discs, "discs", 9, "cover every position with up to `N` discs")
	flags.IntVar(&b.effort, "effort", 2, "go deeper below positions of at least this `grade`, 1 to 5; 6 for none")
	flags.DurationVar(&b.climbScores, "climb", 0, "then climb this long towards positions that are slow for solve")
	flags.DurationVar(&b.climbColumns, "climb-columns", 0, "and this long towards those that are slow for solve -a")
	flags.StringVar(&b.trail, "trail", "", "keep what -climb has tried in this `file`, and resume from it")
	flags.DurationVar(&b.checkpoint, "checkpoint", time.Minute, "how often to write the book and report progress")
	flags.IntVar(&b.verify, "verify", 0, "build nothing; compare `N` random entries with a fresh search")
	flags.StringVar(&b.since, "since", "", "verify only entries that the book in this `file` lacks")
	flags.Uint64Var(&b.seed, "seed", 1, "picks the entries to verify, and where a climb starts")
	flags.IntVar(&b.config.Threads, "threads", runtime.NumCPU(), "search with `N` threads")
	flags.IntVar(&b.config.MemoryMB, "memory", 1024, "the table's size in `MB`")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	root, err := b.check(flags.Args())
	if err != nil {
		fmt.Fprintln(stderr, "mkbook:", err)
		return 2
	}
	if err := b.run(root); err != nil {
		fmt.Fprintln(stderr, "mkbook:", err)
		return 1
	}
	return 0
}

// check validates the options, and returns the position to start from.
func (b *builder) check(operands []string) (grid.Game, error) {
	root, err := grid.ParseGame(b.root)
	switch {
	case err != nil:
		err = fmt.Errorf("-from: %w", err)
	case len(operands) > 0:
		err = fmt.Errorf("unexpected argument %q", operands[0])
	case b.discs < root.Discs() || b.discs >= grid.Cells:
		err = fmt.Errorf("-discs must be from %d to %d", root.Discs(), grid.Cells-1)
	case b.effort < 1 || b.effort > book.MaxEffort+1:
		err = fmt.Errorf("-effort must be from 1 to %d", book.MaxEffort+1)
	case b.checkpoint <= 0 || b.verify < 0 || b.climbScores < 0 || b.climbColumns < 0:
		err = errors.New("-checkpoint, -climb, -climb-columns and -verify must be positive")
	}
	return root, err
}

func (b *builder) run(root grid.Game) (err error) {
	building := b.verify == 0
	if building {
		if b.file, err = atomicfile.Claim(b.path); err != nil {
			return fmt.Errorf("%s: %w", b.path, err)
		}
		defer b.file.Release()
	}
	if b.book, err = read(b.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if building { // to verify with the book would be to look the answers up
		b.config.Book = b.book
	}
	if b.solver, err = solver.New(b.config); err != nil {
		return err
	}
	defer b.solver.Close()
	if building {
		return b.build(root)
	}
	return b.verifySample()
}

// read reads a book. An empty file is an empty one, and so is a missing file, beside its error.
func read(path string) (*book.Book, error) {
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		return new(book.Book), err
	}
	b, err := book.Unpack(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}
