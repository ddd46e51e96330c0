// Package climb searches for the positions that take the solver longest.
//
// About one random position in a few thousand is slow, but the slow ones lie
// together. So a climb tries small changes to the slowest that it has solved.
// It counts the nodes of one thread that starts from nothing, and not time.
// The changes are random: with a neural network to guess which to try, a climb
// finds fewer slow positions for the same nodes.
package climb

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// A Question is the command of connect4 whose slow positions are wanted.
type Question string

const (
	Score        Question = "solve"    // the score of a position
	ColumnScores Question = "solve -a" // the score of each of its columns
)

// Needs returns the unfinished games whose scores answer the question for a game.
func (q Question) Needs(game grid.Game) (games []grid.Game) {
	if q == Score {
		return []grid.Game{game}
	}
	for _, c := range game.OpenColumns() {
		if next := game.After(c); !next.Over() {
			games = append(games, *next)
		}
	}
	return games
}

// A Find is a position that a climb has solved.
type Find struct {
	Game   grid.Game
	Nodes  uint64         // that the whole answer took
	Scores []solver.Score // of the games that the question needs
}

// A Climb looks for positions on which one question is slow, and tries each only once.
type Climb struct {
	question Question
	config   solver.Config

	mutex  sync.Mutex // guards the fields below
	random *rand.Rand
	tried  map[uint64]bool // by solver.Key
	leads  []*lead
}

// A lead is a game that has been tried, and may be varied.
type lead struct {
	moves   string
	promise float64 // starts as the game's nodes; the lead with the most is varied next
}

// fading is the share of its promise that a lead keeps each time that it is
// varied, so that a climb does not stay at one slow position for ever.
const fading = 0.99

// A climb tries random games until it has firstLeads, and then once in freshEvery
// tries on average. They have from fewestDiscs to mostDiscs.
const (
	firstLeads  = 100
	freshEvery  = 12
	fewestDiscs = 9
	mostDiscs   = 13
)

// New returns a climb for a solver that has the given book, which may be nil.
func New(question Question, opening *book.Book, seed uint64) *Climb {
	config := solver.DefaultConfig()
	config.Threads = 1
	config.Book = opening
	return &Climb{
		question: question,
		config:   config,
		random:   rand.New(rand.NewPCG(seed, 0)),
		tried:    map[uint64]bool{},
	}
}

// Run climbs until the deadline, and returns its finds, the slowest first: at least one for each thread.
// It can be run again to go on, and the book may grow between runs.
func (c *Climb) Run(threads int, deadline time.Time) ([]Find, error) {
	var finds []Find
	var firstErr error
	solver.Spread(threads, math.MaxInt, func(int) (goOn bool) {
		find, err := c.solve(c.next())

		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.Follow(find)
		finds = append(finds, find)
		if firstErr == nil {
			firstErr = err
		}
		return firstErr == nil && time.Now().Before(deadline)
	})
	slices.SortStableFunc(finds, func(a, b Find) int { return cmp.Compare(b.Nodes, a.Nodes) })
	return finds, firstErr
}

// solve answers the question with a new solver, so that the nodes do not depend on earlier tries.
func (c *Climb) solve(game grid.Game) (Find, error) {
	find := Find{Game: game}
	s, err := solver.New(c.config)
	if err != nil {
		return find, err
	}
	defer s.Close()
	for _, needed := range c.question.Needs(game) {
		find.Scores = append(find.Scores, s.Score(&needed))
	}
	find.Nodes = s.Nodes()
	return find, nil
}

// Follow makes a lead of a find, which may be an earlier climb's and needs no scores.
// It takes no lock, so other packages must not call it during a run.
func (c *Climb) Follow(find Find) {
	c.tried[solver.Key(&find.Game)] = true
	c.leads = append(c.leads, &lead{moves: find.Game.String(), promise: float64(find.Nodes)})
}

// next picks a game to try, and marks it so that no other thread picks it too.
func (c *Climb) next() grid.Game {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for {
		game, err := grid.ParseGame(c.proposeMoves())
		if err == nil && c.isWorthTrying(game) {
			c.tried[solver.Key(&game)] = true
			return game
		}
	}
}

// isWorthTrying reports whether a game is under way and new, and the book lacks a part of its answer.
func (c *Climb) isWorthTrying(game grid.Game) bool {
	isUnderWay := game.Discs() > 0 && !game.Over()
	if !isUnderWay || c.tried[solver.Key(&game)] {
		return false
	}
	return slices.ContainsFunc(c.question.Needs(game), c.isUnknown)
}

// isUnknown reports whether the book lacks a game's score.
func (c *Climb) isUnknown(game grid.Game) bool {
	_, known := c.config.Book.Lookup(game.Discs(), solver.Key(&game))
	return !known
}

// proposeMoves returns a list of columns, legal or not: mostly the best lead's, with a small change.
func (c *Climb) proposeMoves() string {
	startsAfresh := len(c.leads) < firstLeads || c.random.IntN(freshEvery) == 0
	if startsAfresh {
		discs := fewestDiscs + c.random.IntN(mostDiscs-fewestDiscs+1)
		return c.randomColumns(discs)
	}
	best := slices.MaxFunc(c.leads, func(a, b *lead) int { return cmp.Compare(a.promise, b.promise) })
	best.promise *= fading
	return c.vary(best.moves)
}

// vary makes one small random change to a list of columns.
func (c *Climb) vary(moves string) string {
	i := c.random.IntN(len(moves))
	j := c.random.IntN(len(moves))
	switch c.random.IntN(10) {
	case 0, 1: // swap two moves
		swapped := []byte(moves)
		swapped[i], swapped[j] = swapped[j], swapped[i]
		return string(swapped)
	case 2: // add a move at the end
		return moves + c.randomColumns(1)
	case 3: // insert a move for each side
		return moves[:i] + c.randomColumns(2) + moves[i:]
	case 4, 5: // remove one move, or two in a row
		count := 1 + c.random.IntN(2)
		end := min(i+count, len(moves))
		return moves[:i] + moves[end:]
	default: // replace a move
		return moves[:i] + c.randomColumns(1) + moves[i+1:]
	}
}

func (c *Climb) randomColumns(count int) (moves string) {
	for range count {
		moves += grid.Column(c.random.IntN(grid.Columns)).String()
	}
	return moves
}
