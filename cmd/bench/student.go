package main

import (
	"fmt"
	"io"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/solver"
	"connect4/internal/teach/course"
)

// benchStudent prints the share of the points that a simulated student wins
// after each chapter, playing half the games with each colour.
func benchStudent(o options, s *solver.Solver, out io.Writer) error {
	fmt.Fprintf(out, "%-42s %6s %6s\n", "after chapter", "medium", "hard")
	for i, chapter := range course.Chapters {
		student, row := course.Student{Solver: s, Seed: o.seed, Chapters: course.Chapters[:i+1]}, fmt.Sprint(i+1, " ", chapter.Title)
		if len(student.Chapters) == len(course.Chapters) {
			row += " (the whole course)"
		}
		row = fmt.Sprintf("%-42s", row)
		for _, name := range []string{"medium", "hard"} {
			level, err := robot.FindLevel(name)
			if err != nil {
				return err
			}
			var r results
			for number := range o.games {
				side := grid.X + grid.Side(number%2)
				game := student.Play(level, side, number+1)
				r.add(&game, side)
			}
			row += fmt.Sprintf(" %5.1f%%", 100*r.share())
		}
		fmt.Fprintln(out, row)
	}
	return nil
}
