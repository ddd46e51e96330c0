package main

import (
	"fmt"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// benchStudent prints the share of the points that a simulated student wins
// after each chapter, playing half the games with each colour.
func benchStudent(b *bench) {
	const row = "%-42s %6s %6s"
	b.say(row, "after chapter", "medium", "hard")
	for i, chapter := range course.Chapters {
		student, title := course.Student{Solver: b.solver, Seed: b.seed, Chapters: course.Chapters[:i+1]}, fmt.Sprint(i+1, " ", chapter.Title)
		if len(student.Chapters) == len(course.Chapters) {
			title += " (the whole course)"
		}
		share := func(opponent string) string {
			var r results
			for number := range b.games {
				side := grid.X + grid.Side(number%2)
				game := student.Play(levelOf(opponent), side, number+1)
				r.add(&game, side)
			}
			return fmt.Sprintf("%.1f%%", 100*r.share())
		}
		b.say(row, title, share("medium"), share("hard"))
	}
}

// benchPlans measures how many of the careful player's losses a plan explains, and the wait for their lessons.
func benchPlans(b *bench) {
	student := course.Student{Solver: b.solver, Seed: b.seed}
	var lessons timings
	var leads []int // discs from each plan to the end of its game
	deep := 0
	for number := 1; len(leads) < b.games; number++ {
		side := grid.X + grid.Side(len(leads)%2)
		game := student.Play(levelOf([]string{"medium", "hard"}[len(leads)/2%2]), side, number)
		if game.Winner() != side.Other() {
			continue
		}
		p := plan.Earliest(b.solver, &game, 0) // at the latest, it is to make four
		leads = append(leads, game.Discs()-p.Game.Discs())
		if b.solver.Score(&p.Game).Distance(p.Game.Discs()) > coach.Horizon {
			deep++
		}
		lessons.answer("", b.binary, "review", "-why", game.String())
	}
	slices.Sort(leads)
	b.say("a plan with the win %d or more away: %d of %d losses (%.1f%%)", coach.Horizon+1, deep, b.games, 100*float64(deep)/float64(b.games))
	b.say("it starts a median of %d discs before the end\nreview -why: %v", leads[(b.games-1)/2], lessons)
}

func levelOf(name string) robot.Level {
	level, err := robot.FindLevel(name)
	must(err)
	return level
}
