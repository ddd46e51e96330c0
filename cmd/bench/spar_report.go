package main

import (
	"fmt"
	"slices"

	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// sayTakeBacksByGame prints how each game went for the students who had no clean win before it.
func (b *bench) sayTakeBacksByGame(students [][]spar) {
	const row = "%4v %9v %11v %11v"
	b.say("\n"+row, "game", "students", "take-backs", "clean wins")
	for game := 1; ; game++ {
		playing, takeBacks, clean := 0, 0, 0
		for _, spars := range students {
			if game > len(spars) {
				continue
			}
			playing++
			takeBacks += len(spars[game-1].takeBacks)
			if spars[game-1].takeBacks == nil {
				clean++
			}
		}
		if playing == 0 {
			break
		}
		b.say(row, game, playing, fmt.Sprintf("%.1f", float64(takeBacks)/float64(playing)), clean)
	}

	var games []int
	for _, spars := range students {
		games = append(games, len(spars))
	}
	slices.Sort(games)
	median := float64(games[(len(games)-1)/2]+games[len(games)/2]) / 2
	b.say("games to a first clean win: median %g, most %d (a student stops after %d)", median, slices.Max(games), mostSpars)
}

var stepNames = [...]string{
	reason.Seen:       "1 a four or a trap",
	reason.ByPlan:     "2 a plan",
	reason.ByThreat:   "3 the deciding threat",
	reason.ByRule:     "4 a rule of the course",
	reason.ToRemember: "5 nothing short",
}

// sayReasons prints which step of the ladder explains how many of the take-backs.
func (b *bench) sayReasons(students [][]spar) {
	var reasons []*reason.Reason
	positions := map[uint64]bool{}
	for _, played := range slices.Concat(students...) {
		for _, slip := range played.takeBacks {
			reasons = append(reasons, reason.Against(b.solver, coach.Explain(b.solver, slip)))
			positions[solver.Key(&slip.Before)] = true
		}
	}
	sayShare := func(name string, fits func(*reason.Reason) bool) {
		count := 0
		for _, r := range reasons {
			if fits(r) {
				count++
			}
		}
		b.say("%-50s %5.1f%%", name, 100*float64(count)/float64(len(reasons)))
	}

	b.say("\nreasons for %d take-backs, in %d different positions", len(reasons), len(positions))
	for step := reason.Seen; step <= reason.ToRemember; step++ {
		sayShare(stepNames[step], func(r *reason.Reason) bool { return r.Step == step })
	}
	sayShare("steps 1 to 4", func(r *reason.Reason) bool { return r.Step != reason.ToRemember })
	sayShare("step 3, by a threat that wins a cell for a four", func(r *reason.Reason) bool {
		if r.Step != reason.ByThreat {
			return false
		}
		return r.Threat.Role == reason.WinsCellUnder || r.Threat.Role == reason.WinsCellAbove
	})
}
