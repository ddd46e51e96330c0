// Package solver finds the exact score of any Connect Four position.
//
// It asks a series of yes-or-no questions about the score (window.go), and
// answers each with a null-window alpha-beta search (search.go) that
//
//   - plays only moves that do not lose at once, and surveys all of a position's
//     children together, with vector instructions where there are any (children.go);
//   - stops where a pairing strategy proves the answer (followup.go);
//   - looks up every child, in the book or in what it remembers of the position
//     or its mirror image, before it searches any (table.go);
//   - tries first the moves that promise a short proof (order.go), or that have
//     lately given one (history.go);
//   - lets idle threads join in (worker.go).
//
// A score never depends on the threads, the memory or the book: only the time does.
package solver

import (
	"fmt"
	"runtime"
	"sync/atomic"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver/book"
)

// The limits of a Config.
const (
	MaxThreads  = 1024
	MaxMemoryMB = 1 << 20
)

const megabyte = 1 << 20

// A Config says what a Solver may use.
type Config struct {
	Threads  int        // at least 1
	MemoryMB int        // for the table, in units of 2^20 bytes; each thread adds 0.6 MB
	Book     *book.Book // nil for none
}

// DefaultConfig has a thread for each core, a table that suits a laptop, and no book.
func DefaultConfig() Config {
	return Config{
		Threads:  min(runtime.GOMAXPROCS(0), MaxThreads),
		MemoryMB: defaultTableMB(memoryLimit()),
	}
}

// defaultTableMB returns the table's size for a process that may use so many bytes. In a small
// container it takes a quarter, and leaves the rest to the book, the threads and other programs.
func defaultTableMB(limit uint64) int {
	const usualMB = 64
	quarterMB := limit / megabyte / 4
	return int(max(1, min(quarterMB, usualMB)))
}

// A Solver scores positions and remembers what it learns. It is safe for
// concurrent use: each call takes one of its threads, and those that are left
// over help with the hard positions.
type Solver struct {
	weights [Roles]weights
	workers []*worker     // one for each thread
	idle    chan *worker  // the workers that no search is using
	nodes   atomic.Uint64 // positions visited
	stores  atomic.Uint64 // entries written to the table
	free    func()        // returns the table's memory
}

// New returns a Solver, or an error if the machine cannot provide the table.
func New(config Config) (*Solver, error) {
	if config.Threads < 1 || config.Threads > MaxThreads {
		return nil, fmt.Errorf("cannot search with %d threads: the range is 1 to %d", config.Threads, MaxThreads)
	}
	if config.MemoryMB < 1 || config.MemoryMB > MaxMemoryMB {
		return nil, fmt.Errorf("cannot have a table of %d MB: the range is 1 to %d", config.MemoryMB, MaxMemoryMB)
	}
	rows, free, err := allocateTable(uint64(config.MemoryMB) * megabyte)
	if err != nil {
		return nil, fmt.Errorf("cannot have a table of %d MB: %w", config.MemoryMB, err)
	}
	s := newWithTable(newTable(rows), config.Threads, config.Book)
	s.free = free
	return s, nil
}

// NewWithOpeningBook is New with the book that ships with the program.
func NewWithOpeningBook(config Config) (*Solver, error) {
	opening, err := book.Opening()
	if err != nil {
		return nil, err
	}
	config.Book = opening
	return New(config)
}

// Use opens the solver that the program uses, which has the default configuration
// and the book. It calls work with that solver, and then closes the solver.
func Use(work func(*Solver) error) error {
	s, err := NewWithOpeningBook(DefaultConfig())
	if err != nil {
		return err
	}
	defer s.Close()
	return work(s)
}

func newWithTable(t *table, threads int, opening *book.Book) *Solver {
	s := &Solver{idle: make(chan *worker, threads)}
	s.Tune(Tuned())
	for range threads {
		w := &worker{cache: new(cache), table: t, book: opening, solver: s}
		s.workers = append(s.workers, w)
		s.idle <- w
	}
	return s
}

// Close waits for the searches under way, and frees the table. The Solver must not be used again.
func (s *Solver) Close() {
	for range s.workers {
		<-s.idle
	}
	s.free()
}

// Threads returns how many calls can search at once.
func (s *Solver) Threads() int { return len(s.workers) }

// Nodes returns how many positions all searches have visited so far.
func (s *Solver) Nodes() uint64 { return s.nodes.Load() }

// Score returns the score of a game for the side to move. A game that is over has one too.
func (s *Solver) Score(game *grid.Game) Score { return s.ScoreWithin(game, -infinite, infinite) }

// ScoreAndCost is Score, and the nodes that the calling thread visited for it.
func (s *Solver) ScoreAndCost(game *grid.Game) (score Score, nodes uint64) {
	return s.within(game, -infinite, infinite)
}

// ScoreWithin returns the score, but low for any lower score and high for any
// higher. A narrow range takes less time, and a range far from 0 hardly any.
func (s *Solver) ScoreWithin(game *grid.Game, low, high Score) Score {
	score, _ := s.within(game, low, high)
	return score
}

// Outcome returns the score's outcome, which takes less time to find.
func (s *Solver) Outcome(game *grid.Game) Outcome { return s.ScoreWithin(game, -1, 1).Outcome() }

// Achieves reports whether a legal move gives its player at least the given score.
func (s *Solver) Achieves(game *grid.Game, c grid.Column, score Score) bool {
	// After the move it is the opponent's turn, who must then get no more than -score.
	limit := -score
	return s.ScoreWithin(game.After(c), limit, limit+1) == limit
}

// within is ScoreWithin and its cost. It waits for an idle worker, and searches with that.
func (s *Solver) within(game *grid.Game, low, high Score) (score Score, nodes uint64) {
	w := <-s.idle
	defer w.release()
	before := w.nodes
	score = w.narrow(bitboard.Of(game), low, high)
	return score, w.nodes - before
}

// Forget makes the Solver search as a new one would. No search may be under way.
func (s *Solver) Forget() {
	s.stores.Store(0)
	s.workers[0].table.empty() // all the workers share one table
	for _, w := range s.workers {
		*w.cache = cache{}
		w.history = [2]history{}
	}
}
