// Package climb searches for the positions that take the solver longest.
//
// About one random position in a few thousand is slow, but the slow ones lie
// together, and they look alike. So a climb tries small changes to the positions
// that it has solved, and learns as it goes to guess which are worth solving (guess.go).
//
// It counts the nodes of one thread that starts from nothing, and not time.
package climb

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
)

// A Question is what the solver is asked of each position.
type Question int

const (
	Score        Question = iota // as by "connect4 solve"
	ColumnScores                 // as by "connect4 solve -a"
)

func (q Question) String() string { return [...]string{"solve", "solve -a"}[q] }

// A Find is a position that a climb has solved.
type Find struct {
	Game   grid.Game
	Nodes  uint64
	Scores []Scored // the answer: the game itself, or those one disc on
}

// slowness is the scale of guesses: 1 for 25,000 nodes a score, and 10 for 2.5 million.
func (f *Find) slowness() float32 {
	return float32(math.Sqrt(float64(f.Nodes) / float64(max(len(f.Scores), 1)) / 25_000))
}

// A Scored is a game and its score for the side to move.
type Scored struct {
	Game  grid.Game
	Score solver.Score
}

// A Climb looks for positions on which one question is slow, and tries each only once.
type Climb struct {
	question Question
	book     *book.Book

	mutex   sync.Mutex // guards the rest
	random  *rand.Rand
	guesser *guesser
	tried   map[uint64]bool // by solver.Key
	leads   [ranks][]string // games to try, by how slow they promise to be
}

const (
	ranks = 256 // of leads; each is an eighth of a unit of slowness

	freshShare   = 0.08 // of the tries start afresh, from the best of some random games
	freshGames   = 800
	variations   = 200 // of each solved game are guessed at
	leadsPerGame = 25  // and the best become leads

	// A guess is too low or high for a variation by about this share of what it was for the original.
	inherited = 0.15

	worthRecalling = 3 // the slowness from which an earlier find gives leads

	fewestDiscs, mostDiscs = 9, 13 // of a fresh game
)

// New returns a climb for a solver that has the given book, which may be nil.
func New(question Question, opening *book.Book, seed uint64) *Climb {
	random := rand.New(rand.NewPCG(seed, 0))
	return &Climb{question: question, book: opening, random: random, guesser: newGuesser(random), tried: map[uint64]bool{}}
}

// Run climbs until the deadline, and passes each find to found, one at a time.
// It can be run again to go on, and the book may grow between runs.
func (c *Climb) Run(threads int, deadline time.Time, found func(Find)) error {
	var climbers sync.WaitGroup
	defer climbers.Wait()
	for range threads {
		config := solver.DefaultConfig()
		config.Threads, config.Book = 1, c.book
		s, err := solver.New(config)
		if err != nil {
			return err
		}
		climbers.Add(1)
		go func() {
			defer climbers.Done()
			defer s.Close()
			for more := true; more; more = time.Now().Before(deadline) {
				c.step(s, found)
			}
		}()
	}
	return nil
}

func (c *Climb) step(s *solver.Solver, found func(Find)) {
	c.mutex.Lock()
	game := c.next()
	c.mutex.Unlock()

	find := c.question.ask(s, game)

	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.follow(find)
	found(find)
}

func (q Question) ask(s *solver.Solver, game grid.Game) Find {
	s.Forget()
	before, find := s.Nodes(), Find{Game: game}
	if q == Score {
		find.Scores = []Scored{{game, s.Score(&game)}}
	} else {
		scores := s.ColumnScores(&game)
		for column := range grid.Column(grid.Columns) {
			if next := game; next.Play(column) == nil {
				score, _ := scores.At(column)
				find.Scores = append(find.Scores, Scored{next, -score})
			}
		}
	}
	find.Nodes = s.Nodes() - before
	return find
}

// next picks a game to solve: mostly the best lead.
func (c *Climb) next() grid.Game {
	for {
		if game, ok := c.bestLead(); ok {
			c.tried[solver.Key(&game)] = true
			return game
		}
	}
}

func (c *Climb) bestLead() (grid.Game, bool) {
	for rank, fresh := ranks-1, c.random.Float64() < freshShare; rank >= 0 && !fresh; rank-- {
		for leads := &c.leads[rank]; len(*leads) > 0; {
			game := gridtest.Game((*leads)[len(*leads)-1])
			if *leads = (*leads)[:len(*leads)-1]; c.isWorthTrying(&game) {
				return game, true
			}
		}
	}
	discs := fewestDiscs + c.random.IntN(mostDiscs-fewestDiscs+1)
	best := c.mostPromising(freshGames, 1, func() grid.Game { return gridtest.Random(c.random, discs) })
	if len(best) == 0 {
		return grid.Game{}, false
	}
	return gridtest.Game(best[0].moves), true
}

// Recall starts a climb off with what earlier climbs for Score have found. It needs no scores.
func (c *Climb) Recall(finds []Find) {
	for _, i := range c.random.Perm(len(finds)) {
		c.guesser.learn(&finds[i].Game, finds[i].slowness())
		if c.question == Score {
			c.tried[solver.Key(&finds[i].Game)] = true
		}
	}
	for _, find := range finds {
		if find.slowness() > worthRecalling {
			c.addLeads(find)
		}
	}
}

// follow takes in a find.
func (c *Climb) follow(find Find) {
	c.addLeads(find)
	c.guesser.learn(&find.Game, find.slowness())
}

// addLeads adds the most promising variations of a find.
func (c *Climb) addLeads(find Find) {
	surprise := find.slowness() - c.guesser.guess(&find.Game)
	for _, l := range c.mostPromising(variations, leadsPerGame, func() grid.Game { return vary(c.random, &find.Game) }) {
		rank := min(max(int(8*(l.promise+inherited*surprise)), 0), ranks-1)
		c.leads[rank] = append(c.leads[rank], l.moves)
	}
}

type lead struct {
	moves   string
	promise float32
}

// mostPromising makes a number of games, and keeps the best of those that are worth trying.
func (c *Climb) mostPromising(games, keep int, makeGame func() grid.Game) (leads []lead) {
	met := map[uint64]bool{}
	for range games {
		if game := makeGame(); !met[solver.Key(&game)] && c.isWorthTrying(&game) {
			met[solver.Key(&game)] = true
			leads = append(leads, lead{game.String(), c.guesser.guess(&game)})
		}
	}
	slices.SortFunc(leads, func(a, b lead) int { return cmp.Compare(b.promise, a.promise) })
	return leads[:min(keep, len(leads))]
}

// isWorthTrying reports whether a game is new, and the book does not have the whole answer.
func (c *Climb) isWorthTrying(game *grid.Game) bool {
	if c.tried[solver.Key(game)] {
		return false
	}
	if c.question == Score {
		return !c.isInBook(game)
	}
	for column := range grid.Column(grid.Columns) {
		if next := *game; next.Play(column) == nil && !next.Over() && !c.isInBook(&next) {
			return true
		}
	}
	return false
}

func (c *Climb) isInBook(game *grid.Game) bool {
	_, ok := c.book.Lookup(game.Discs(), solver.Key(game))
	return ok
}

// vary returns an unfinished game that differs by a small change to the moves, if at all.
func vary(random *rand.Rand, game *grid.Game) grid.Game {
	anyColumn := func() byte { return byte('1' + random.IntN(grid.Columns)) }
	moves := []byte(game.String())
	if len(moves) == 0 {
		return *game
	}
	i, j := random.IntN(len(moves)), random.IntN(len(moves))
	switch random.IntN(10) {
	case 0, 1, 2, 3:
		moves[i] = anyColumn()
	case 4, 5:
		moves[i], moves[j] = moves[j], moves[i]
	case 6:
		moves = append(moves, anyColumn())
	case 7:
		moves = slices.Insert(moves, i, anyColumn(), anyColumn())
	case 8:
		moves = slices.Delete(moves, i, i+1)
	case 9:
		moves = slices.Delete(moves, i, min(i+2, len(moves)))
	}
	if varied, err := grid.ParseGame(string(moves)); err == nil && !varied.Over() {
		return varied
	}
	return *game
}
