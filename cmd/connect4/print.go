package main

import (
	"encoding/json"
	"fmt"

	"connect4/internal/console"
	"connect4/internal/notation"
	"connect4/internal/solver"
)

// printNote says on standard error how a position was read, unless it was plain digits.
func printNote(std console.Streams, position notation.Position) {
	if position.Note != "" {
		fmt.Fprintln(std.Err, console.Visible(position.Note))
	}
}

// printAnswer prints the text that answer works out with the solver, which may take a while.
func printAnswer(std console.Streams, answer func(*solver.Solver) string) error {
	return solver.Use(func(s *solver.Solver) error {
		var text string
		std.Think(func() { text = answer(s) })
		return std.Print(text)
	})
}

// jsonLine returns a report as a line for programs.
func jsonLine(report any) string {
	text, _ := json.Marshal(report) // No report holds anything that can fail.
	return string(text) + "\n"
}
