package main

import (
	"strings"

	"connect4/internal/coach"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/solver"
)

const reviewUsage = `usage: connect4 review [flags] MOVES

Lists the discs that changed a game's outcome under perfect play, and shows the
one that decided it. MOVES are the columns played, such as 4435332.

  -color WHEN   colour the discs: auto (on a terminal), always or never
  -help         print this text
`

func review(args []string, std console.Streams) error {
	line := newCommandLine(reviewUsage)
	var color console.When
	line.whenVar(&color, "color")
	if done, err := line.parse(args, std); done {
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
	return std.Print(string(r.Text(grid.Standard(std.Color(color)), grid.Nobody)))
}
