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

type options struct {
	binary    string
	peer      []string // a command and its arguments; none for no peer
	positions string
	flags     []string
	runs      int
	games     int
	seed      uint64
	duration  time.Duration
	rounds    int
	weights   string
}

var benchmarks = map[string]func(options, io.Writer) error{
	"solve":   benchSolve,
	"replay":  benchReplay,
	"ladder":  withSolver(benchLadder),
	"answers": withSolver(benchAnswers),
	"learn":   withSolver(benchLearn),
	"games":   withSolver(benchGames),
	"plans":   withSolver(benchPlans),
	"student": withSolver(benchStudent),
	"climb":   benchClimb,
	"tune":    tune,
}

// withSolver gives a benchmark the solver that the program uses.
func withSolver(bench func(options, *solver.Solver, io.Writer) error) func(options, io.Writer) error {
	return func(o options, out io.Writer) error {
		s, err := solver.NewWithOpeningBook(solver.DefaultConfig())
		if err != nil {
			return err
		}
		defer s.Close()
		return bench(o, s, out)
	}
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) == 0 || benchmarks[args[0]] == nil {
		return errors.New("usage: bench solve|replay|ladder|answers|learn|games|plans|student|climb|tune [flags]")
	}
	var o options
	flags := flag.NewFlagSet("bench "+args[0], flag.ContinueOnError)
	flags.StringVar(&o.binary, "binary", "bin/connect4", "the connect4 `program` to measure")
	peer := flags.String("peer", "", "solve, replay: the `command` to compare with")
	flags.StringVar(&o.positions, "positions", "", "solve: a `file` of positions (default: 300 random ones of 12 discs)")
	solveFlags := flags.String("flags", "", "solve, climb: `flags` to add to connect4 solve")
	flags.IntVar(&o.runs, "runs", 3, "solve, replay, climb: report the median of `N` runs")
	flags.IntVar(&o.games, "games", 1000, "ladder, answers, learn, games, plans, student: `N` games or positions for each figure")
	flags.Uint64Var(&o.seed, "seed", 1, "picks the random games")
	flags.DurationVar(&o.duration, "for", 10*time.Minute, "climb: how long, in all")
	flags.IntVar(&o.rounds, "rounds", 4000, "tune: take `N` steps")
	flags.StringVar(&o.weights, "weights", "internal/solver/tuned.go", "tune: the `file` to write")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if o.runs < 1 || o.rounds < 1 || o.games < 2 || flags.NArg() > 0 {
		return errors.New("-runs and -rounds must be at least 1 and -games at least 2, and there are no operands")
	}
	o.peer, o.flags = strings.Fields(*peer), strings.Fields(*solveFlags)
	return benchmarks[args[0]](o, out)
}
