package main

import (
	"strings"

	"connect4/internal/coach"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/wording"
)

var reviewCommand = command{
	name: "review", operands: "MOVES", summary: "say what decided a game",
	manual: `Lists the discs that changed a game's outcome under perfect play, and shows the
one that decided it. MOVES are the columns played, such as 4435332.`,
	run: review,
}

func review(line *commandLine, std console.Streams) error {
	var color console.When
	line.colorVar(&color)
	if err := line.parse(); err != nil {
		return err
	}
	if len(line.operands) != 1 {
		return line.refuse("review takes one list of moves, with no spaces in it")
	}
	game, err := grid.ParseGame(strings.TrimSpace(line.operands[0]))
	if err != nil {
		return err
	}
	s, err := solver.NewWithOpeningBook(solver.DefaultConfig())
	if err != nil {
		return err
	}
	defer s.Close()
	var r coach.Review
	std.Think(func() { r = coach.NewReview(s, &game) })
	return std.Print(string(wording.Review(&r, grid.Standard(std.Color(color)), grid.Nobody)))
}
