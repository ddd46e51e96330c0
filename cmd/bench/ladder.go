package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// maxOpening is the most random discs that a ladder game starts with.
const maxOpening = 4

// randomRung is the lowest rung of the ladder. It is no level, and plays any column with room.
const randomRung = "random"

// The rungs of the ladder are the players' names, from the weakest to the strongest.
var (
	rungs      = append([]string{randomRung}, robot.LevelNames()...)
	topRung    = rungs[len(rungs)-1]
	lowerRungs = rungs[:len(rungs)-1]
)

// benchLadder plays each level against the rung below it, and then the top rung against all the others.
func benchLadder(b *bench) {
	arena := newArena(b.solver, b.seed)
	levels := rungs[1:]
	for i, level := range levels {
		below := rungs[i]
		result, err := arena.match(level, []string{below}, maxOpening, b.games)
		must(err)
		b.say("%-8s against %-8s %v", level, below, result.total())
	}
	for _, level := range levels {
		b.say("%-8s answers: %v", level, arena.times[level])
	}

	clear(arena.times)
	result, err := arena.match(topRung, lowerRungs, 0, b.games)
	must(err)
	b.say("")
	b.say("perfect against all the others from the empty grid, never below a position's score")
	b.say("first:  %v", result.asX)
	b.say("second: %v", result.asO)
	b.say("answers: %v", arena.times[topRung])
}

// An arena plays seeded games between rungs, and times their answers.
type arena struct {
	solver *solver.Solver
	seed   uint64
	random *rand.Rand
	games  int                // started so far
	times  map[string]timings // by rung
}

func newArena(s *solver.Solver, seed uint64) *arena {
	return &arena{
		solver: s,
		seed:   seed,
		random: rand.New(rand.NewPCG(seed, 0)),
		times:  map[string]timings{},
	}
}

// A matchResult is how one player did with each colour.
type matchResult struct{ asX, asO tally }

func (r matchResult) total() tally {
	return tally{
		won:   r.asX.won + r.asO.won,
		drawn: r.asX.drawn + r.asO.drawn,
		lost:  r.asX.lost + r.asO.lost,
	}
}

// match plays games in pairs, in which the player has each colour of one random
// opening of up to openingDiscs. The opponents take turns, a pair each.
// It fails if the player is the top rung and does not play perfectly.
func (a *arena) match(player string, opponents []string, openingDiscs, games int) (matchResult, error) {
	var result matchResult
	for pair := range games / 2 {
		opening := gridtest.Random(a.random, pair%(openingDiscs+1))
		opponent := opponents[pair%len(opponents)]
		for _, side := range []grid.Side{grid.X, grid.O} {
			var game grid.Game
			if side == grid.X {
				game = a.play(opening, player, opponent)
				result.asX.add(&game, side)
			} else {
				game = a.play(opening, opponent, player)
				result.asO.add(&game, side)
			}
			if player != topRung {
				continue
			}
			if err := checkNoValueLost(a.solver, &game, side, opening.Discs()); err != nil {
				return result, err
			}
		}
	}
	return result, nil
}

// play finishes a game between two rungs. The solver starts from nothing, as in a sitting's first game.
func (a *arena) play(game grid.Game, rungOfX, rungOfO string) grid.Game {
	a.games++
	a.solver.Forget()
	for !game.Over() {
		rung := rungOfX
		if game.Turn() == grid.O {
			rung = rungOfO
		}
		game.MustPlay(a.choose(rung, &game))
	}
	return game
}

// choose returns a rung's column. If the rung is a level, it notes the time that the choice took.
func (a *arena) choose(rung string, game *grid.Game) grid.Column {
	if rung == randomRung {
		return gridtest.AnyColumn(a.random, game)
	}
	computer := robot.Robot{Level: levelNamed(rung), Seed: a.seed, Solver: a.solver}
	start := time.Now()
	c := computer.Choose(game, a.games)
	a.times[rung] = append(a.times[rung], time.Since(start))
	return c
}

func levelNamed(name string) robot.Level {
	level, err := robot.FindLevel(name)
	must(err)
	return level
}

// checkNoValueLost fails if one of a side's discs after the opening scores less than another column would have.
func checkNoValueLost(s *solver.Solver, game *grid.Game, side grid.Side, openingDiscs int) error {
	for _, move := range coach.Moves(s, game, openingDiscs) {
		if move.Side() == side && move.Played < move.Best {
			return fmt.Errorf("disc %d of %v scores %d, and could have scored %d", move.Disc(), game, move.Played, move.Best)
		}
	}
	return nil
}
