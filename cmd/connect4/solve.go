package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/solver"
)

var solveCommand = command{
	name: "solve", operands: "[FILE...]", summary: "print the exact scores of positions",
	manual: `Reads one position a line, from the files or standard input, and prints "MOVES
SCORE". MOVES is the line's first word: the columns played, such as 4453. An
empty line is the empty grid. SCORE is for the side to move: 0 for a draw, and
for a win 22 less the winner's discs at the end; a loss is the negative of that.`,
	run: solve,
}

func solve(line *commandLine, std console.Streams) error {
	config := solver.DefaultConfig()
	allColumns := line.Bool("a", false, "print a score for each column, -1000 for a full one")
	weak := line.Bool("w", false, "print only 1, 0 or -1 for a win, draw or loss, which is faster")
	useBook := line.Bool("book", true, "use the opening book, unless -book=false")
	stats := line.Bool("stats", false, "print the nodes and the time on standard error")
	line.countVar(&config.Threads, "threads", solver.MaxThreads, "search with `N` threads (default: one for each core)")
	line.countVar(&config.MemoryMB, "memory", solver.MaxMemoryMB, fmt.Sprintf("the size of the table in `MB` (default: %d)", config.MemoryMB))
	if err := line.parse(); err != nil {
		return err
	}
	files := line.operands
	if len(files) == 0 {
		files = []string{batch.StandardInput}
	}

	start := time.Now()
	newSolver := solver.New
	if *useBook {
		newSolver = solver.NewWithOpeningBook
	}
	s, err := newSolver(config)
	if err != nil {
		return err
	}
	defer s.Close()
	var failure error
	b := batch.Batch{Streams: std, Threads: config.Threads, Parse: parsePosition}
	b.Complain = func(problem error) {
		io.WriteString(std.Err, complaint(problem))
		failure = errReported
	}
	b.Answer = func(game *grid.Game) []byte {
		switch {
		case *allColumns && *weak:
			return columnsLine(game, s.ColumnOutcomes(game))
		case *allColumns:
			return columnsLine(game, s.ColumnScores(game))
		case *weak:
			return fmt.Appendf(nil, "%v %d\n", game, s.Outcome(game))
		}
		return fmt.Appendf(nil, "%v %d\n", game, s.Score(game))
	}
	b.Progress = func(solved int) string {
		return fmt.Sprintf("%d solved, %d nodes, %.3f s", solved, s.Nodes(), time.Since(start).Seconds())
	}
	solved, err := b.Run(files)
	if *stats {
		fmt.Fprintln(std.Err, b.Progress(solved))
	}
	return cmp.Or(err, failure)
}

// parsePosition reads a line's first word as a game that nobody has won.
func parsePosition(line string) (grid.Game, error) {
	moves := strings.TrimLeft(line, " \t")
	if end := strings.IndexAny(moves, " \t"); end >= 0 {
		moves = moves[:end]
	}
	game, err := grid.ParseGame(moves)
	if err == nil && game.Winner() != grid.Nobody {
		err = fmt.Errorf("move %d: the game is already won: this disc makes four for %v", game.Discs(), game.Winner())
	}
	return game, err
}

// columnsLine is an answer of solve -a.
func columnsLine[V solver.Score | solver.Outcome](game *grid.Game, values solver.ByColumn[V]) []byte {
	text := []byte(game.String())
	for c := range grid.Column(grid.Columns) {
		if value, hasRoom := values.At(c); hasRoom {
			text = fmt.Appendf(text, " %d", value)
		} else {
			text = append(text, " -1000"...)
		}
	}
	return append(text, '\n')
}
