package main

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"time"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// entryOf records a search. Its effort is 1 from 2^16 nodes, and one more for each doubling.
func entryOf(game *grid.Game, score solver.Score, nodes uint64) book.Entry {
	return book.Entry{Key: solver.Key(game), Score: int8(score), Effort: uint8(min(bits.Len64(nodes>>16), book.MaxEffort))}
}

var errBookFull = errors.New("the book has reached its size limit")

func (b *builder) build(root grid.Game) error {
	levels := enumerate(root, b.discs)
	for i := len(levels) - 1; i >= 0; i-- {
		if err := b.cover("all", levels[i]); err != nil {
			return err
		}
	}
	err := b.deepen(levels[len(levels)-1])
	if err == nil {
		err = b.climb(climb.Score, b.climbScores, b.trail)
	}
	if err == nil {
		err = b.climb(climb.ColumnScores, b.climbColumns, "")
	}
	switch err {
	case nil:
		fmt.Fprintf(b.out, "done: %d positions of up to %d discs in %s\n", len(entriesSince(b.book, nil)), b.book.Depth()-1, b.path)
	case errBookFull:
		fmt.Fprintf(b.out, "done: %v\n", err)
		return nil
	}
	return err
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

// enumerate returns all the positions from root on, in a list for each number
// of discs up to the given one.
func enumerate(root grid.Game, discs int) [][]grid.Game {
	levels := [][]grid.Game{{root}}
	for range discs - root.Discs() {
		levels = append(levels, children(levels[len(levels)-1]))
	}
	return levels
}

// deepen adds the children of hard positions, and of their hard children.
func (b *builder) deepen(deepest []grid.Game) error {
	for effort := book.MaxEffort; effort >= b.effort; effort-- {
		for games := deepest; len(games) > 0; {
			games = children(b.where(games, func(e book.Entry, _ bool) bool { return int(e.Effort) >= effort }))
			if err := b.cover(fmt.Sprintf("effort %d", effort), games); err != nil {
				return err
			}
		}
	}
	return nil
}

// where returns the games for which what the book has, if anything, passes a test.
func (b *builder) where(games []grid.Game, passes func(entry book.Entry, known bool) bool) []grid.Game {
	return slices.DeleteFunc(slices.Clone(games), func(game grid.Game) bool {
		return !passes(b.book.Lookup(game.Discs(), solver.Key(&game)))
	})
}

// cover solves those games that the book lacks. All have the same number of discs.
func (b *builder) cover(step string, games []grid.Game) error {
	missing := b.where(games, func(_ book.Entry, known bool) bool { return !known })
	if len(missing) == 0 {
		return nil
	}
	discs, start := missing[0].Discs(), time.Now()
	fmt.Fprintf(b.out, "%s, %d discs: %d to solve\n", step, discs, len(missing))
	for done := 0; done < len(missing); {
		entries := b.solveUntil(time.Now().Add(b.checkpoint), missing[done:])
		b.book.Add(discs, entries)
		done += len(entries)
		left := time.Duration(float64(time.Since(start)) * float64(len(missing)-done) / float64(done))
		if err := b.save("%s, %d discs: %d of %d, %v left in this step",
			step, discs, len(games)-len(missing)+done, len(games), left.Round(time.Second)); err != nil {
			return err
		}
	}
	return nil
}

// save writes the book, unless it has grown too large, and reports progress.
func (b *builder) save(progress string, args ...any) error {
	packed := b.book.Pack()
	if len(packed) > book.MaxBytes {
		return errBookFull
	}
	fmt.Fprintf(b.out, "%s; %d bytes\n", fmt.Sprintf(progress, args...), len(packed))
	return b.file.Replace(packed)
}

// solveUntil solves games from the front, at least one, and starts none after the deadline.
func (b *builder) solveUntil(deadline time.Time, games []grid.Game) []book.Entry {
	entries := make([]book.Entry, len(games))
	return entries[:solver.Spread(b.config.Threads, len(games), func(i int) bool {
		score, nodes := b.solver.ScoreAndCost(&games[i])
		entries[i] = entryOf(&games[i], score, nodes)
		return time.Now().Before(deadline)
	})]
}
