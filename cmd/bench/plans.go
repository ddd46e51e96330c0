package main

import (
	"fmt"
	"io"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// benchPlans measures how many of the careful player's losses a plan explains, and the wait for their lessons.
func benchPlans(o options, s *solver.Solver, out io.Writer) error {
	student := course.Student{Solver: s, Seed: o.seed}
	var lessons timings
	var leads []int // discs from each plan to the end of its game
	deep := 0
	for number := 1; len(leads) < o.games; number++ {
		side := grid.X + grid.Side(len(leads)%2)
		level, _ := robot.FindLevel([]string{"medium", "hard"}[len(leads)/2%2])
		game := student.Play(level, side, number)
		if game.Winner() != side.Other() {
			continue
		}
		p := plan.Earliest(s, &game, 0) // at the latest, it is to make four
		leads = append(leads, game.Discs()-p.Game.Discs())
		if s.Score(&p.Game).Distance(p.Game.Discs()) > coach.Horizon {
			deep++
		}
		if _, err := lessons.timeProcess([]string{o.binary, "review", "-why", game.String()}, nil, io.Discard); err != nil {
			return err
		}
	}
	slices.Sort(leads)
	fmt.Fprintf(out, "a plan with the win %d or more away: %d of %d losses (%.1f%%)\nit starts a median of %d discs before the end\nreview -why: %v\n",
		coach.Horizon+1, deep, o.games, 100*float64(deep)/float64(o.games), leads[(o.games-1)/2], lessons)
	return nil
}
