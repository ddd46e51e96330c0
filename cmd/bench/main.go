// Bench measures connect4. Where there is a peer, the two take turns on the
// same input as whole processes, and the result is their ratio.
//
//	bench solve    the solver without its book, against a peer's
//	bench replay   a long recorded session, against a peer's replay of it
//	bench ladder   the levels against each other, and the time that perfect takes
//	bench answers  the time that "solve -a" and "review" take, with the book
//	bench learn    the time that a lesson, a puzzle and a long journal take
//	bench games    the time and memory that "review -games" takes
//	bench plans    how many of a careful player's losses a plan explains, and the wait for them
//	bench student  what each chapter of the course adds to a simulated student's score
//	bench spar     how soon simulated students beat perfect by sparring, and the reasons that they get
//	bench climb    the longest waits that a search for slow positions can find
//	bench tune     improves the weights of the solver's move ordering
//
// The Makefile has a target for each, and README.md has the figures.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"connect4/internal/solver"
)

// A bench is what every benchmark is given.
type bench struct {
	options
	solver *solver.Solver
	out    io.Writer
}

// options are the flags. parseOptions says what each means, and to which benchmarks.
type options struct {
	binary        string
	peer          []string // a command and its arguments, or none
	solveFlags    []string
	positionsFile string
	weightsFile   string
	runs          int
	games         int
	students      int
	rounds        int
	seed          uint64
	duration      time.Duration
}

var benchmarks = map[string]func(*bench){
	"solve":   benchSolve,
	"replay":  benchReplay,
	"ladder":  benchLadder,
	"answers": benchAnswers,
	"learn":   benchLearn,
	"games":   benchGames,
	"plans":   benchPlans,
	"student": benchStudent,
	"spar":    benchSpar,
	"climb":   benchClimb,
	"tune":    tune,
}

func main() {
	err := run(os.Args[1:], os.Stdout)
	if errors.Is(err, flag.ErrHelp) {
		return
	}
	must(err)
}

func run(args []string, out io.Writer) error {
	if len(args) == 0 || benchmarks[args[0]] == nil {
		return errors.New("usage: bench solve|replay|ladder|answers|learn|games|plans|student|spar|climb|tune [flags]")
	}
	name := args[0]
	opts, err := parseOptions(name, args[1:])
	if err != nil {
		return err
	}
	return solver.Use(func(s *solver.Solver) error {
		benchmarks[name](&bench{options: opts, solver: s, out: out})
		return nil
	})
}

func parseOptions(benchmark string, args []string) (options, error) {
	var opts options
	flags := flag.NewFlagSet("bench "+benchmark, flag.ContinueOnError)
	flags.StringVar(&opts.binary, "binary", "bin/connect4", "the connect4 `program` to measure")
	peer := flags.String("peer", "", "solve, replay: the `command` to compare with")
	flags.StringVar(&opts.positionsFile, "positions", "", "solve: a `file` of positions (default: 300 random ones of 12 discs)")
	solveFlags := flags.String("flags", "", "solve, climb: `flags` to add to connect4 solve")
	flags.IntVar(&opts.runs, "runs", 3, "solve, replay, climb: report the median of `N` runs")
	flags.IntVar(&opts.games, "games", 1000, "ladder, answers, learn, games, plans, student: `N` games or positions for each figure")
	flags.IntVar(&opts.students, "students", 50, "spar: `N` students")
	flags.Uint64Var(&opts.seed, "seed", 1, "picks the random games")
	flags.DurationVar(&opts.duration, "for", 10*time.Minute, "climb: how long, in all")
	flags.IntVar(&opts.rounds, "rounds", 4000, "tune: take `N` steps")
	flags.StringVar(&opts.weightsFile, "weights", "internal/solver/tuned.go", "tune: the `file` to write")
	if err := flags.Parse(args); err != nil {
		return options{}, err
	}
	if opts.runs < 1 || opts.rounds < 1 || opts.students < 1 || opts.games < 2 || flags.NArg() > 0 {
		return options{}, errors.New("-runs, -rounds and -students must be at least 1 and -games at least 2, and there are no operands")
	}
	opts.peer = strings.Fields(*peer)
	opts.solveFlags = strings.Fields(*solveFlags)
	return opts, nil
}

// must ends the program at a failure, after which no figure would count.
func must(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// say prints a line of the results.
func (b *bench) say(format string, args ...any) { fmt.Fprintf(b.out, format+"\n", args...) }

func (b *bench) hasPeer() bool { return len(b.peer) > 0 }
