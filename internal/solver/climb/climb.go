// Package climb searches for the positions that take the solver longest.
//
// About one random position in a few thousand is slow, but the slow ones lie
// together. So a climb tries small changes to the slowest that it has solved.
// It counts the nodes of one thread that starts from nothing, and not time.
// A neural network that guesses which changes to try finds fewer for the same nodes.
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
	Score        Question = "solve"
	ColumnScores Question = "solve -a"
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
	Nodes  uint64
	Scores []solver.Score // of the games that the question needs
}

// A Climb looks for positions on which one question is slow, and tries each only once.
type Climb struct {
	question Question
	config   solver.Config

	mutex  sync.Mutex // guards the rest
	random *rand.Rand
	tried  map[uint64]bool // by solver.Key
	leads  []*lead
}

// A lead is a game to vary. Its promise starts as its nodes.
type lead struct {
	moves   string
	promise float64
}

const (
	fading = 0.99 // what is left of a promise after each variation, so that no summit keeps a climb for ever

	firstLeads             = 100 // are random games,
	freshEvery             = 12  // and so is one try in this many after them,
	fewestDiscs, mostDiscs = 9, 13
)

// New returns a climb for a solver that has the given book, which may be nil.
func New(question Question, opening *book.Book, seed uint64) *Climb {
	config := solver.DefaultConfig()
	config.Threads, config.Book = 1, opening
	return &Climb{question: question, config: config, random: rand.New(rand.NewPCG(seed, 0)), tried: map[uint64]bool{}}
}

// Run climbs until the deadline, and returns its finds, the slowest first: at least one for each thread.
// It can be run again to go on, and the book may grow between runs.
func (c *Climb) Run(threads int, deadline time.Time) (finds []Find, err error) {
	solver.Spread(threads, math.MaxInt, func(int) bool {
		find, refusal := c.ask(c.next())
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.Follow(find)
		finds, err = append(finds, find), cmp.Or(err, refusal)
		return err == nil && time.Now().Before(deadline)
	})
	slices.SortStableFunc(finds, func(a, b Find) int { return cmp.Compare(b.Nodes, a.Nodes) })
	return finds, err
}

func (c *Climb) ask(game grid.Game) (Find, error) {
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
// It must not be called from outside during a run.
func (c *Climb) Follow(find Find) {
	c.tried[solver.Key(&find.Game)] = true
	c.leads = append(c.leads, &lead{find.Game.String(), float64(find.Nodes)})
}

// next picks a game that is new, and for which the book does not have the whole answer.
func (c *Climb) next() grid.Game {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for {
		game, err := grid.ParseGame(c.anyMoves())
		if err != nil || game.Over() || game.Discs() == 0 || c.tried[solver.Key(&game)] {
			continue
		}
		if slices.ContainsFunc(c.question.Needs(game), c.isUnknown) {
			c.tried[solver.Key(&game)] = true
			return game
		}
	}
}

func (c *Climb) isUnknown(game grid.Game) bool {
	_, known := c.config.Book.Lookup(game.Discs(), solver.Key(&game))
	return !known
}

// anyMoves returns a list of columns, legal or not: mostly the best lead's, with a small change.
func (c *Climb) anyMoves() string {
	if len(c.leads) < firstLeads || c.random.IntN(freshEvery) == 0 {
		return c.anyColumns(fewestDiscs + c.random.IntN(mostDiscs-fewestDiscs+1))
	}
	best := slices.MaxFunc(c.leads, func(a, b *lead) int { return cmp.Compare(a.promise, b.promise) })
	best.promise *= fading
	moves := best.moves
	i, j := c.random.IntN(len(moves)), c.random.IntN(len(moves))
	switch c.random.IntN(10) {
	case 0, 1:
		swapped := []byte(moves)
		swapped[i], swapped[j] = moves[j], moves[i]
		return string(swapped)
	case 2:
		return moves + c.anyColumns(1)
	case 3:
		return moves[:i] + c.anyColumns(2) + moves[i:]
	case 4, 5:
		return moves[:i] + moves[min(i+1+c.random.IntN(2), len(moves)):]
	}
	return moves[:i] + c.anyColumns(1) + moves[i+1:]
}

func (c *Climb) anyColumns(count int) (moves string) {
	for range count {
		moves += grid.Column(c.random.IntN(grid.Columns)).String()
	}
	return moves
}
