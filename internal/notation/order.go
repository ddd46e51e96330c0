package notation

import (
	"fmt"
	"slices"
	"sync"

	"connect4/internal/grid"
)

// middleFirst makes the order that is found look like a game.
var middleFirst = [grid.Columns]grid.Column{3, 2, 4, 1, 5, 0, 6}

// findOrder returns a game that leads to a picture with no floating discs, in
// which X has as many discs as O or one more.
func findOrder(marks picture, sides pair) (grid.Game, error) {
	discs := marks.count(sides[0]) + marks.count(sides[1])
	last := grid.O - grid.Side(discs%2)
	won, lost := marks.fourOf(sides, last), marks.fourOf(sides, last.Other())
	if won != "" && lost != "" {
		return grid.Game{}, fmt.Errorf("both sides have four in a row: %s from %s, and %s from %s", sides.name(last), won, sides.name(last.Other()), lost)
	}
	// What can follow depends only on the columns' heights, so no set of heights
	// is visited twice, and that bounds the time. They take a byte each.
	visited, hasEnded := map[uint64]bool{}, false
	var longest grid.Game
	var extend func(game *grid.Game, heights uint64) bool
	extend = func(game *grid.Game, heights uint64) bool {
		if hasEnded = hasEnded || game.Over(); game.Discs() > longest.Discs() {
			longest = *game
		}
		for _, c := range middleFirst {
			cell, next := grid.Cell{Column: c, Row: int(byte(heights >> (8 * c)))}, heights+1<<(8*c)
			if !game.Over() && cell.Row < grid.Rows && sides.side(marks.at(cell)) == game.Turn() && !visited[next] {
				if visited[next] = true; extend(game.After(c), next) {
					return true
				}
			}
		}
		return game.Discs() == discs
	}
	var cause string
	switch {
	case lost != "":
		cause = fmt.Sprintf("%s has four in a row from %s, but by the counts %s moved after that", sides.name(last.Other()), lost, sides.name(last))
	case extend(new(grid.Game), 0):
		return longest, nil
	case hasEnded:
		cause = fmt.Sprintf("%s has four in a row from %s, and play went on after it in every order that gets so far", sides.name(last), won)
	case longest.Discs() == 0:
		cause = sides.name(grid.X) + " moves first, but has no disc on the bottom row that could be the first"
	default:
		cause = fmt.Sprintf("with the sides taking turns, no order gets further than %v, where %s has no disc to drop next", &longest, sides.name(longest.Turn()))
	}
	return grid.Game{}, fmt.Errorf("no game reaches this grid: %s", cause)
}

var allFours = sync.OnceValue(grid.AllFours)

// fourOf returns the place where a side's four in a row starts, or "".
func (p picture) fourOf(sides pair, side grid.Side) string {
	for _, four := range allFours() {
		if !slices.ContainsFunc(four[:], func(c grid.Cell) bool { return sides.side(p.at(c)) != side }) {
			return place(four[0])
		}
	}
	return ""
}
