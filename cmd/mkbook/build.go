package main

import (
	"errors"
	"fmt"
	"io"
	"math/bits"
	"time"

	"connect4/internal/grid"
	"connect4/internal/save/atomicfile"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// A builder adds positions to a book.
type builder struct {
	options
	book   *book.Book
	file   *atomicfile.File // where the book is kept
	solver *solver.Solver   // looks positions up in the book as it grows
	out    io.Writer
}

var errBookFull = errors.New("the book has reached its size limit")

// build adds to the book's file whatever it lacks, from root on.
func build(opts options, root grid.Game, out io.Writer) error {
	file, err := atomicfile.Claim(opts.bookPath)
	if err != nil {
		return fmt.Errorf("%s: %w", opts.bookPath, err)
	}
	defer file.Release()
	growing, err := readIfPresent(opts.bookPath)
	if err != nil {
		return err
	}
	config := opts.config
	config.Book = growing
	s, err := solver.New(config)
	if err != nil {
		return err
	}
	defer s.Close()

	b := &builder{options: opts, book: growing, file: file, solver: s, out: out}
	return b.fill(root)
}

// fill covers every position up to the number of discs asked for, which must all
// fit in the book. It then adds deeper positions, for as long as there is room.
func (b *builder) fill(root grid.Game) error {
	levels := enumerate(root, b.discs)
	for i := len(levels) - 1; i >= 0; i-- {
		if err := b.cover("all", levels[i]); err != nil {
			return err
		}
	}
	err := b.addDeeper(levels[len(levels)-1])
	if errors.Is(err, errBookFull) {
		fmt.Fprintf(b.out, "done: %v\n", err)
		return nil
	}
	if err != nil {
		return err
	}
	positions := len(entriesSince(b.book, nil))
	fmt.Fprintf(b.out, "done: %d positions of up to %d discs in %s\n", positions, b.book.Depth()-1, b.bookPath)
	return nil
}

// addDeeper adds slow positions that lie beyond the last level that is covered in full.
func (b *builder) addDeeper(lastLevel []grid.Game) error {
	if err := b.deepen(lastLevel); err != nil {
		return err
	}
	if err := b.climb(climb.Score, b.climbScores, b.trailPath); err != nil {
		return err
	}
	return b.climb(climb.ColumnScores, b.climbColumns, noTrail)
}

// enumerate returns all the positions from root on, in a list for each number
// of discs up to the given one.
func enumerate(root grid.Game, discs int) [][]grid.Game {
	levels := [][]grid.Game{{root}}
	for range discs - root.Discs() {
		levels = append(levels, children(levels[len(levels)-1]))
	}
	return levels
}

// children returns the unfinished games that are one disc on from the parents:
// one for each position, up to mirror image. Siblings stay together, so that
// they find each other's work in the table.
func children(parents []grid.Game) (games []grid.Game) {
	seen := map[uint64]bool{}
	for _, parent := range parents {
		for _, child := range climb.ColumnScores.Needs(parent) {
			if key := solver.Key(&child); !seen[key] {
				seen[key] = true
				games = append(games, child)
			}
		}
	}
	return games
}

// deepen adds the children of hard positions, and of their hard children, and so
// on down. It starts with the greatest effort, in case the book fills up.
func (b *builder) deepen(lastLevel []grid.Game) error {
	for effort := book.MaxEffort; effort >= b.effort; effort-- {
		step := fmt.Sprintf("effort %d", effort)
		games := lastLevel
		for len(games) > 0 {
			games = children(b.withEffort(games, effort))
			if err := b.cover(step, games); err != nil {
				return err
			}
		}
	}
	return nil
}

// withEffort returns the games whose entries in the book have at least the given effort.
func (b *builder) withEffort(games []grid.Game, effort int) (hard []grid.Game) {
	for _, game := range games {
		entry, known := b.book.Lookup(game.Discs(), solver.Key(&game))
		if known && int(entry.Effort) >= effort {
			hard = append(hard, game)
		}
	}
	return hard
}

// missing returns the games that have no entry in the book.
func (b *builder) missing(games []grid.Game) (missing []grid.Game) {
	for _, game := range games {
		if _, known := b.book.Lookup(game.Discs(), solver.Key(&game)); !known {
			missing = append(missing, game)
		}
	}
	return missing
}

// cover solves those games that the book lacks, and saves it at each checkpoint.
// All the games have the same number of discs. The step names the work in the reports of progress.
func (b *builder) cover(step string, games []grid.Game) error {
	unsolved := b.missing(games)
	if len(unsolved) == 0 {
		return nil
	}
	discs := unsolved[0].Discs()
	fmt.Fprintf(b.out, "%s, %d discs: %d to solve\n", step, discs, len(unsolved))

	start := time.Now()
	solved := 0
	for len(unsolved) > 0 {
		entries := b.solveUntil(time.Now().Add(b.checkpoint), unsolved)
		b.book.Add(discs, entries)
		solved += len(entries)
		unsolved = unsolved[len(entries):]

		timeEach := time.Since(start) / time.Duration(solved)
		timeLeft := timeEach * time.Duration(len(unsolved))
		progress := fmt.Sprintf("%s, %d discs: %d of %d, %v left in this step",
			step, discs, len(games)-len(unsolved), len(games), timeLeft.Round(time.Second))
		if err := b.save(progress); err != nil {
			return err
		}
	}
	return nil
}

// solveUntil solves games from the front, at least one, and starts none after the deadline.
func (b *builder) solveUntil(deadline time.Time, games []grid.Game) []book.Entry {
	entries := make([]book.Entry, len(games))
	solved := solver.Spread(b.config.Threads, len(games), func(i int) (goOn bool) {
		score, nodes := b.solver.ScoreAndCost(&games[i])
		entries[i] = entryOf(&games[i], score, nodes)
		return time.Now().Before(deadline)
	})
	return entries[:solved]
}

// entryOf records a search. Its effort is 0 below quickNodes, 1 from there, and one more for each doubling.
func entryOf(game *grid.Game, score solver.Score, nodes uint64) book.Entry {
	const quickNodes = 1 << 16
	effort := min(bits.Len64(nodes/quickNodes), book.MaxEffort)
	return book.Entry{Key: solver.Key(game), Score: int8(score), Effort: uint8(effort)}
}

// save reports progress and writes the book, unless it has grown too large.
func (b *builder) save(progress string) error {
	packed := b.book.Pack()
	if len(packed) > book.MaxBytes {
		return errBookFull
	}
	fmt.Fprintf(b.out, "%s; %d bytes\n", progress, len(packed))
	return b.file.Replace(packed)
}
