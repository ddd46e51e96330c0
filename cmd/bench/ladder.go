package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/solver"
)

// randomPlay is the rung below the weakest level.
const randomPlay = "random"

// maxOpening is the most random discs that a ladder game starts with.
const maxOpening = 4

var (
	rungs     = append([]string{randomPlay}, robot.LevelNames()...)
	strongest = rungs[len(rungs)-1]
)

func benchLadder(o options, out io.Writer) error {
	a := newArena(o.seed)
	for i, level := range rungs[1:] {
		r, err := a.match(level, rungs[i], o.games)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%-8s against %-8s %v\n", level, rungs[i], r)
	}
	for _, level := range rungs[1:] {
		fmt.Fprintf(out, "%-8s answers: %v\n", level, a.times[level])
	}
	clear(a.times)
	first, second, err := a.gauntlet(o.games)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\nperfect against all the others from the empty grid, never below a position's score\n")
	fmt.Fprintf(out, "first:  %v\nsecond: %v\nanswers: %v\n", first, second, a.times[strongest])
	return nil
}

// An arena plays seeded games between rungs, and times their answers.
type arena struct {
	seed   uint64
	random *rand.Rand
	games  int
	times  map[string]timings // by rung
}

func newArena(seed uint64) *arena {
	return &arena{seed: seed, random: rand.New(rand.NewPCG(seed, 0)), times: map[string]timings{}}
}

// results are one player's.
type results struct{ won, drawn, lost int }

func (r *results) add(game *grid.Game, side grid.Side) {
	switch game.Winner() {
	case side:
		r.won++
	case grid.Nobody:
		r.drawn++
	default:
		r.lost++
	}
}

func (r results) share() float64 {
	return (float64(r.won) + float64(r.drawn)/2) / float64(r.won+r.drawn+r.lost)
}

func (r results) String() string {
	return fmt.Sprintf("won %4d, drew %3d, lost %3d: %.1f%% of the points", r.won, r.drawn, r.lost, 100*r.share())
}

// match plays each random opening twice, with the colours swapped.
func (a *arena) match(player, opponent string, games int) (r results, err error) {
	for pair := range games / 2 {
		opening := gridtest.Random(a.random, pair%(maxOpening+1))
		for _, side := range []grid.Side{grid.X, grid.O} {
			game, err := a.play(opening, player, side, opponent)
			if err != nil {
				return r, err
			}
			r.add(&game, side)
		}
	}
	return r, nil
}

// gauntlet plays perfect against each other rung in turn, from the empty grid.
func (a *arena) gauntlet(games int) (first, second results, err error) {
	others := rungs[:len(rungs)-1]
	for pair := range games / 2 {
		for _, side := range []grid.Side{grid.X, grid.O} {
			game, err := a.play(grid.Game{}, strongest, side, others[pair%len(others)])
			if err != nil {
				return first, second, err
			}
			if side == grid.X {
				first.add(&game, side)
			} else {
				second.add(&game, side)
			}
		}
	}
	return first, second, nil
}

// play finishes a game in which the player has the given side. A player that
// needs a solver gets a new one, as in a sitting's first game, and it is an
// error if that player ends up with less than a score that it once had.
func (a *arena) play(game grid.Game, player string, side grid.Side, opponent string) (grid.Game, error) {
	a.games++
	names := map[grid.Side]string{side: player, side.Other(): opponent}
	robots := map[grid.Side]robot.Robot{}
	for s, name := range names {
		if level, err := robot.FindLevel(name); err == nil {
			r := robot.Robot{Level: level, Seed: a.seed}
			if level.NeedsSolver {
				if r.Solver, err = solver.NewWithOpeningBook(solver.DefaultConfig()); err != nil {
					return game, err
				}
				defer r.Solver.Close()
			}
			robots[s] = r
		}
	}
	opening := game.Discs()
	for !game.Over() {
		name := names[game.Turn()]
		if name == randomPlay {
			game.MustPlay(gridtest.AnyColumn(a.random, &game))
			continue
		}
		start := time.Now()
		c := robots[game.Turn()].Choose(&game, a.games)
		a.times[name] = append(a.times[name], time.Since(start))
		game.MustPlay(c)
	}
	if s := robots[side].Solver; s != nil {
		return game, checkNoValueLost(s, &game, side, opening)
	}
	return game, nil
}

func checkNoValueLost(s *solver.Solver, game *grid.Game, side grid.Side, opening int) error {
	result := s.Score(game)
	if game.Turn() != side {
		result = -result
	}
	for discs := game.Discs() - 1; discs >= opening; discs-- {
		if earlier := game.Until(discs); earlier.Turn() == side && s.Score(&earlier) > result {
			return fmt.Errorf("%v got %d from %v, but had %d after %d discs", side, result, game, s.Score(&earlier), discs)
		}
	}
	return nil
}
