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

// benchStudent prints the share of the points that a simulated student wins after each chapter.
func benchStudent(b *bench) {
	const row = "%-42s %6s %6s"
	b.say(row, "after chapter", "medium", "hard")
	for i, chapter := range course.Chapters {
		learnt := course.Chapters[:i+1]
		title := fmt.Sprintf("%d %s", i+1, chapter.Title)
		if len(learnt) == len(course.Chapters) {
			title += " (the whole course)"
		}
		student := course.Student{Solver: b.solver, Seed: b.seed, Chapters: learnt}
		b.say(row, title, pointsAgainst("medium", student, b.games), pointsAgainst("hard", student, b.games))
	}
}

// pointsAgainst returns the percentage of the points that a student wins
// against a level, playing half the games with each colour.
func pointsAgainst(level string, student course.Student, games int) string {
	var results tally
	for i := range games {
		side := alternatingSide(i)
		game := student.Play(levelNamed(level), side, i+1)
		results.add(&game, side)
	}
	return fmt.Sprintf("%.1f%%", 100*results.share())
}

// benchPlans measures how many of a careful player's losses a plan explains, and the wait for their lessons.
func benchPlans(b *bench) {
	careful := course.Student{Solver: b.solver, Seed: b.seed} // who has had no chapter
	var lessons timings
	var leads []int // for each loss, the discs from its plan to its end
	deepPlans := 0
	for _, game := range lossesOf(careful, b.games) {
		// Every loss has a plan: at the latest, the winner's plan is to make four.
		start := plan.Earliest(b.solver, &game, 0, plan.Simplest).Game
		leads = append(leads, game.Discs()-start.Discs())
		if b.solver.Score(&start).Distance(start.Discs()) > coach.Horizon {
			deepPlans++
		}
		lessons.run("", b.binary, "review", "-why", game.String())
	}
	slices.Sort(leads)
	medianLead := leads[(len(leads)-1)/2]
	percentDeep := 100 * float64(deepPlans) / float64(b.games)
	b.say("a plan with the win %d or more away: %d of %d losses (%.1f%%)", coach.Horizon+1, deepPlans, b.games, percentDeep)
	b.say("it starts a median of %d discs before the end", medianLead)
	b.say("review -why: %v", lessons)
}

// lossesOf plays until a student has lost so many games: one with each colour
// to medium, then one with each colour to hard, and so on.
func lossesOf(student course.Student, count int) []grid.Game {
	opponents := []robot.Level{levelNamed("medium"), levelNamed("hard")}
	var losses []grid.Game
	for number := 1; len(losses) < count; number++ {
		side := alternatingSide(len(losses))
		pairs := len(losses) / 2
		game := student.Play(opponents[pairs%len(opponents)], side, number)
		if game.Winner() == side.Other() {
			losses = append(losses, game)
		}
	}
	return losses
}
