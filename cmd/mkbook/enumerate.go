package main

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/climb"
)

// children returns the unfinished games that are one disc on from the parents:
// one for each position, up to mirror image. Siblings stay together, so that
// they find each other's work in the table.
func children(parents []grid.Game) (games []grid.Game) {
	seen := map[uint64]bool{}
	for _, parent := range parents {
		for _, child := range climb.ColumnScores.Needs(parent) {
			if key := solver.Key(&child); !seen[key] {
				seen[key] = true
				games = append(games, child)
			}
		}
	}
	return games
}

// enumerate returns all the positions from root on, in a list for each number
// of discs up to the given one.
func enumerate(root grid.Game, discs int) [][]grid.Game {
	levels := [][]grid.Game{{root}}
	for range discs - root.Discs() {
		levels = append(levels, children(levels[len(levels)-1]))
	}
	return levels
}
