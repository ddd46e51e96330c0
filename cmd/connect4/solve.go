package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/notation"
	"connect4/internal/solver"
)

var solveCommand = command{
	name: "solve", operands: "[FILE... | POSITION]", summary: "print the exact scores of positions",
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
	line.readerVar(&reader)
	line.countVar(&config.Threads, "threads", solver.MaxThreads, "search with `N` threads (default: one for each core)")
	line.countVar(&config.MemoryMB, "memory", solver.MaxMemoryMB, fmt.Sprintf("the size of the table in `MB` (default: %d)", config.MemoryMB))
	if err := line.parse(); err != nil {
		return err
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
	b := batch.Batch{Streams: std, Threads: config.Threads}
	b.Answer = func(p *notation.Position) string {
		switch game := &p.Game; {
		case *allColumns && *weak:
			return columnsLine(game, s.ColumnScoresWithin(game, -1, 1))
		case *allColumns:
			return columnsLine(game, s.ColumnScores(game))
		case *weak:
			return fmt.Sprintln(game, s.Outcome(game))
		default:
			return fmt.Sprintln(game, s.Score(game))
		}
	}
	b.Progress = func(solved int) string {
		return fmt.Sprintf("%d solved, %d nodes, %.3f s", solved, s.Nodes(), time.Since(start).Seconds())
	}
	if len(line.operands) == 0 {
		line.operands = []string{batch.StandardInput}
	}
	if std.InIsTerminal && slices.Contains(line.operands, batch.StandardInput) {
		std.Remark("type one position a line, such as 4453; %s ends", endOfInput())
	}
	solved, err := b.Run(sourcesOf(line.operands, reader)...)
	if *stats {
		fmt.Fprintf(std.Err, "%s, %s search\n", b.Progress(solved), solver.Path())
	}
	return err
}

// endOfInput names the keys that end what is typed at a terminal.
func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

// sourcesOf takes each operand as a file or, if there is none of that name, as a
// position. Together they may also be one position, as 4 4 5 3 is.
func sourcesOf(operands []string, reader notation.Reader) (sources []batch.Source) {
	byLine := batch.Lines(func(text string) (notation.Position, error) { return unwon(reader.ParseLine(text)) })
	joined := strings.Join(operands, " ")
	areGames := strings.Trim(joined, "0123456789 ") == "" && slices.ContainsFunc(operands, func(operand string) bool { return len(operand) > 1 })
	if len(operands) > 1 && !areGames && !slices.ContainsFunc(operands, isFile) {
		start, startErr := reader.Parse(operands[0])
		if _, err := reader.Parse(joined); err == nil || startErr == nil && start.Game.Discs() == 1 {
			operands = []string{joined}
		}
	}
	for _, operand := range operands {
		source := batch.File(operand, byLine) // which reports why it cannot be opened
		switch position, err := reader.Parse(operand); {
		case isFile(operand):
		case err == nil && (position.Game.Discs() != 1 || len(operands) == 1 || areGames):
			position, err = unwon(position, nil)
			source = batch.Given(operand, position, err)
		case err != nil && resemblesPosition(operand):
			source = batch.Given(operand, position, fmt.Errorf("no such file or directory, and not a position: %w", err))
		}
		sources = append(sources, source)
	}
	return sources
}

// isFile reports whether an operand is to be opened. An empty one, as from an
// unset shell variable, must not quietly become the empty grid.
func isFile(operand string) bool {
	_, err := os.Lstat(operand)
	return err == nil || operand == batch.StandardInput || strings.TrimSpace(operand) == ""
}

// resemblesPosition tells a mistyped position from a mistyped name of a file.
func resemblesPosition(operand string) bool {
	return strings.Contains(operand, "pos=") || !strings.ContainsAny(strings.ToLower(operand), `hijklmnpqstuvwz/\`) && strings.ContainsAny(operand, "0123456789.")
}

// unwon refuses a position that has been won, as there is nothing to solve.
func unwon(position notation.Position, err error) (notation.Position, error) {
	switch game := &position.Game; {
	case err != nil || game.Winner() == grid.Nobody:
		return position, err
	case position.Drawn:
		return position, errors.New("the game is already won: the grid has four in a row")
	default:
		return position, fmt.Errorf("move %d: the game is already won: this disc makes four for %v", game.Discs(), game.Winner())
	}
}

// columnsLine is an answer of solve -a.
func columnsLine(game *grid.Game, values solver.ByColumn) string {
	fields := []any{game}
	for c := range grid.Column(grid.Columns) {
		value, hasRoom := values.At(c)
		if !hasRoom {
			value = -1000
		}
		fields = append(fields, value)
	}
	return fmt.Sprintln(fields...)
}
