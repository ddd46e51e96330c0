package drawing

import (
	"fmt"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// This file says which of a grid's two sides moved first.

// A player is one side of a drawn grid.
type player struct {
	mark byte   // in lower case
	name string // in messages
}

// A pair is the two sides. The first moves first, unless the text shows otherwise.
type pair [2]player

var (
	xAndO       = pair{{'x', "X"}, {'o', "O"}}
	letterPairs = []pair{xAndO, {{'r', "r"}, {'b', "b"}}, {{'r', "R"}, {'y', "Y"}}}
)

func (p pair) name(side grid.Side) string { return p[side-grid.X].name }

// owner returns the side that has a mark, in either case, or Nobody.
func (p pair) owner(mark byte) grid.Side {
	const lowerCase = 'a' - 'A' // a bit that the digits have too
	switch mark | lowerCase {
	case p[0].mark:
		return grid.X
	case p[1].mark:
		return grid.O
	}
	return grid.Nobody
}

// called returns the side that a word in lower case names, or Nobody.
func (p pair) called(word string) grid.Side {
	switch {
	case word == p[0].name:
		return grid.X
	case word == p[1].name:
		return grid.O
	case len(word) == 1 || sides.IsName(word):
		return p.owner(word[0])
	}
	return grid.Nobody
}

// saidToMove returns the sides of which a text says that it is their turn, in words or by a number under the grid.
func (p pair) saidToMove(text string, byNumber grid.Side) []grid.Side {
	said := []grid.Side{byNumber}
	for _, word := range sides.ToMove(scan.Text(text, 1)) {
		said = append(said, p.called(word))
	}
	var toMove []grid.Side
	for _, side := range []grid.Side{grid.X, grid.O} {
		if slices.Contains(said, side) {
			toMove = append(toMove, side)
		}
	}
	return toMove
}

// A start is a grid's sides in the order in which they moved.
type start struct {
	sides pair
	note  string // what they are called here, after a space; "" if that is what the grid calls them
}

// startOf goes by the counts of the discs and, where those are equal, by whose turn it is said to be.
func startOf(marks picture, p pair, toMove []grid.Side) (start, *Error) {
	first, second := marks.count(p, grid.X), marks.count(p, grid.O)
	if first > second+1 || second > first+1 {
		return start{}, errorf("%s has %s and %s has %d, but the sides take turns, so neither can be more than one ahead",
			p.name(grid.X), lines.Count(first, "disc"), p.name(grid.O), second)
	}

	if first == second {
		if len(toMove) > 1 {
			return start{}, errorf("the text says of both sides that it is their turn")
		}
		if slices.Contains(toMove, grid.O) {
			return swapped(p, "is to move"), nil
		}
		return asNamed(p), nil
	}

	ahead := grid.X
	if second > first {
		ahead = grid.O
	}
	if slices.Equal(toMove, []grid.Side{ahead}) {
		return start{}, errorf("the text says that it is the turn of %s, but that side has one disc more", p.name(ahead))
	}
	if ahead == grid.O {
		return swapped(p, "has one disc more"), nil
	}
	return asNamed(p), nil
}

func asNamed(p pair) start {
	if p == xAndO {
		return start{sides: p}
	}
	return start{sides: p, note: fmt.Sprintf(" Your %s is X here, and your %s is O.", p[0].name, p[1].name)}
}

// swapped returns the start in which the second of a pair moved first, for some reason.
func swapped(p pair, reason string) start {
	const note = " Your %s %s, so it moved first, and the sides are swapped: it is X here, and your %s is O."
	return start{sides: pair{p[1], p[0]}, note: fmt.Sprintf(note, p[1].name, reason, p[0].name)}
}
