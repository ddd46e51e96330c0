package main

import (
	"cmp"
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

var (
	rungs             = append([]string{"random"}, robot.LevelNames()...)
	weaker, strongest = rungs[:len(rungs)-1], rungs[len(rungs)-1]
)

func benchLadder(b *bench) {
	a := newArena(b.solver, b.seed)
	for i, level := range rungs[1:] {
		r, err := a.match(level, rungs[i:i+1], maxOpening, b.games)
		must(err)
		b.say("%-8s against %-8s %v", level, rungs[i], r.both)
	}
	for _, level := range rungs[1:] {
		b.say("%-8s answers: %v", level, a.times[level])
	}
	clear(a.times)
	r, err := a.match(strongest, weaker, 0, b.games)
	must(err)
	b.say("\nperfect against all the others from the empty grid, never below a position's score")
	b.say("first:  %v\nsecond: %v\nanswers: %v", r.first, r.second, a.times[strongest])
}

// An arena plays seeded games between rungs, and times their answers.
type arena struct {
	solver *solver.Solver
	seed   uint64
	random *rand.Rand
	games  int
	times  map[string]timings // by rung
}

func newArena(s *solver.Solver, seed uint64) *arena {
	return &arena{solver: s, seed: seed, random: rand.New(rand.NewPCG(seed, 0)), times: map[string]timings{}}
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

// match plays each random opening, of up to the given discs, with both colours. The opponents take turns.
func (a *arena) match(player string, opponents []string, discs, games int) (r struct{ first, second, both results }, err error) {
	for pair := range games / 2 {
		opening := gridtest.Random(a.random, pair%(discs+1))
		for i, asSide := range []*results{&r.first, &r.second} {
			side := grid.X + grid.Side(i)
			game := a.play(opening, player, side, opponents[pair%len(opponents)])
			asSide.add(&game, side)
			r.both.add(&game, side)
			if player == strongest {
				err = cmp.Or(err, checkNoValueLost(a.solver, &game, side, opening.Discs()))
			}
		}
	}
	return r, err
}

// play finishes a game in which the player has the given side. The solver starts
// from nothing, as in a sitting's first game.
func (a *arena) play(game grid.Game, player string, side grid.Side, opponent string) grid.Game {
	a.games++
	a.solver.Forget()
	names := map[grid.Side]string{side: player, side.Other(): opponent}
	for !game.Over() {
		level, err := robot.FindLevel(names[game.Turn()])
		if err != nil { // the one rung that is no level
			game.MustPlay(gridtest.AnyColumn(a.random, &game))
			continue
		}
		start := time.Now()
		c := robot.Robot{Level: level, Seed: a.seed, Solver: a.solver}.Choose(&game, a.games)
		a.times[level.Name] = append(a.times[level.Name], time.Since(start))
		game.MustPlay(c)
	}
	return game
}

// checkNoValueLost fails if a side's disc after the opening scores less than another would have.
func checkNoValueLost(s *solver.Solver, game *grid.Game, side grid.Side, opening int) error {
	for _, m := range coach.Moves(s, game, opening) {
		if m.Side() == side && m.Played < m.Best {
			return fmt.Errorf("disc %d of %v scores %d, and could have scored %d", m.Disc(), game, m.Played, m.Best)
		}
	}
	return nil
}
