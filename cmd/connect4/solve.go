package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/notation"
	"connect4/internal/solver"
)

var solveCommand = command{
	name:     "solve",
	operands: "[FILE... | POSITION]",
	summary:  "print the exact scores of positions",
	manual: `Reads one position a line, from the files or standard input (-), and prints
"MOVES SCORE". MOVES is the columns played, such as 4453. SCORE is for the side
to move: 0 for a draw, and for a win 22 less the winner's discs at the end; a
loss is the negative of that. An operand that names no file may be a position.

A line may also be 4 4 5 3, [4,4,5,3], 1. d1 d2 2. e1 c1, a solver's link, or 42
cells, top row first. An empty line is the empty grid. What follows a first word
of digits is ignored, unless the line is three or more single columns; so is
what follows a #. A bad line is reported, the rest are solved, and the status is
1. A line over 1 MiB ends its file.

Pascal Pons's solver prints the same lines, but its -w may print a score beyond
1 or -1, its -b names a book (ours is built in), and its status is 0 even after
a bad line.`,
	run: solve,
}

func solve(line *commandLine, std console.Streams) error {
	config := solver.DefaultConfig()
	allColumns := line.Bool("a", false, "print a score for each column, -1000 for a full one")
	weak := line.Bool("w", false, "print only 1, 0 or -1 for a win, draw or loss, which is faster")
	useBook := line.Bool("book", true, "use the opening book, unless -book=false")
	stats := line.Bool("stats", false, "print the nodes, the time and the search path on standard error")
	var reader notation.Reader
	line.zeroVar(&reader)
	line.numberVar(&config.Threads, "threads", 1, solver.MaxThreads, "search with `N` threads (default: one for each core)")
	line.numberVar(&config.MemoryMB, "memory", 1, solver.MaxMemoryMB,
		fmt.Sprintf("the size of the table in `MB` (default: %d)", config.MemoryMB))
	if err := line.parse(); err != nil {
		return err
	}
	operands := line.operands
	if len(operands) == 0 {
		operands = []string{batch.StandardInput}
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

	answer := func(position *notation.Position) string {
		game := &position.Game
		switch {
		case *allColumns && *weak:
			return columnsLine(game, s.ColumnScoresWithin(game, -1, 1))
		case *allColumns:
			return columnsLine(game, s.ColumnScores(game))
		case *weak:
			return fmt.Sprintln(game, s.Outcome(game))
		}
		return fmt.Sprintln(game, s.Score(game))
	}
	progress := func(solved int) string {
		return fmt.Sprintf("%d solved, %d nodes, %.3f s", solved, s.Nodes(), time.Since(start).Seconds())
	}

	if std.InIsTerminal && slices.Contains(operands, batch.StandardInput) {
		std.Remark("type one position a line, such as 4453; %s ends", endOfInput())
	}
	positions := batch.Batch{Streams: std, Threads: config.Threads, Answer: answer, Progress: progress}
	solved, err := positions.Run(sourcesOf(operands, reader)...)
	if *stats {
		fmt.Fprintf(std.Err, "%s, %s search\n", progress(solved), solver.Path())
	}
	return err
}

// fullColumnScore stands for a full column in an answer of solve -a.
const fullColumnScore = -1000

// columnsLine is an answer of solve -a.
func columnsLine(game *grid.Game, scores solver.ByColumn) string {
	fields := []string{game.String()}
	for c := range grid.Column(grid.Columns) {
		score, hasRoom := scores.At(c)
		if !hasRoom {
			score = fullColumnScore
		}
		fields = append(fields, strconv.Itoa(int(score)))
	}
	return strings.Join(fields, " ") + "\n"
}
