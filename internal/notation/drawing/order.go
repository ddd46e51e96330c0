package drawing

import (
	"slices"

	"connect4/internal/grid"
)

// findOrder returns a game that leads to a picture with no floating discs, in
// which the first of the sides has as many discs as the second, or one more.
func findOrder(marks picture, sides pair) (grid.Game, *Error) {
	goal := targetOf(marks, sides)
	finishes, err := goal.finishes(sides)
	if err != nil {
		return grid.Game{}, err
	}
	search := newOrderSearch(goal, finishes)
	found := search.extend(0, 0, len(finishes))

	var game grid.Game
	for _, c := range search.longest {
		game.MustPlay(c)
	}
	if found {
		return game, nil
	}
	if game.Discs() == 0 {
		return game, errorf(unreachable+"%s moves first, but has no disc on the bottom row that could be the first", sides.name(grid.X))
	}
	return grid.Game{}, errorf(unreachable+"with the sides taking turns, no order gets further than %v, where %s has no disc to drop next",
		&game, sides.name(game.Turn()))
}

const unreachable = "no game reaches this grid: "

// A target is the grid to reach.
type target struct {
	cells grid.Grid
	discs []placed
}

// A placed is a disc and where it lies.
type placed struct {
	disc grid.Disc
	cell grid.Cell
}

func targetOf(marks picture, sides pair) *target {
	t := &target{}
	for c := range grid.Column(grid.Columns) {
		for row := range grid.Rows {
			cell := grid.Cell{Column: c, Row: row}
			if side := sides.owner(marks.at(cell)); side != grid.Nobody {
				disc, _ := t.cells.Drop(c, side)
				t.discs = append(t.discs, placed{disc: disc, cell: cell})
			}
		}
	}
	return t
}

// fourIn returns a cell of a side's four, in a grid that has the target's discs or all but one.
func (t *target) fourIn(cells *grid.Grid, side grid.Side) (cell grid.Cell, hasFour bool) {
	i := slices.IndexFunc(t.discs, func(p placed) bool {
		_, isInFour := cells.RunThrough(p.disc)
		return isInFour && cells.At(p.cell) == side
	})
	if i < 0 {
		return grid.Cell{}, false
	}
	return t.discs[i].cell, true
}

// finishes returns the cells whose disc may have ended a won game: the top ones without which there is no four.
func (t *target) finishes(sides pair) ([]grid.Cell, *Error) {
	toMove := grid.TurnAfter(len(t.discs))
	last := toMove.Other()
	lastsFour, lastHasFour := t.fourIn(&t.cells, last)
	othersFour, otherHasFour := t.fourIn(&t.cells, toMove)
	switch {
	case lastHasFour && otherHasFour:
		return nil, errorf("both sides have four in a row: %s from %s, and %s from %s",
			sides.name(last), lastsFour, sides.name(toMove), othersFour)
	case otherHasFour:
		return nil, errorf(unreachable+"%s has four in a row from %s, but by the counts %s moved after that",
			sides.name(toMove), othersFour, sides.name(last))
	case !lastHasFour:
		return nil, nil
	}

	var finishes []grid.Cell
	for _, p := range t.discs {
		before := t.cells
		before.Lift(p.disc) // which leaves a disc that is not on top
		if _, stillHasFour := t.fourIn(&before, last); !stillHasFour {
			finishes = append(finishes, p.cell)
		}
	}
	if finishes == nil {
		return nil, errorf(unreachable+"%s has four in a row from %s, and play went on after the first four", sides.name(last), lastsFour)
	}
	return finishes, nil
}

// heightCodes is the number of ways to give each column a height: 7 to the 7th.
const heightCodes = 823543

// An orderSearch drops the discs of a target, the sides taking turns. What
// can follow depends only on the columns' heights, so it visits no set of
// heights twice, and that bounds its time.
type orderSearch struct {
	stacks  [grid.Columns][grid.Rows + 1]grid.Side // from the bottom, ending in Nobody
	discs   int
	finish  [grid.Columns]int // the height at which a column gets a disc that may end the game, or 0
	weights [grid.Columns]int // what a disc in each column adds to the code of the heights

	heights [grid.Columns]int
	visited [heightCodes/64 + 1]uint64 // a bit for each code
	moves   [grid.Cells]grid.Column
	longest []grid.Column // the attempt that got furthest
}

func newOrderSearch(t *target, finishes []grid.Cell) *orderSearch {
	s := &orderSearch{discs: len(t.discs)}
	for _, p := range t.discs {
		s.stacks[p.cell.Column][p.cell.Row] = t.cells.At(p.cell)
	}
	for _, cell := range finishes {
		s.finish[cell.Column] = cell.Row + 1
	}
	weight := 1
	for c := range s.weights {
		s.weights[c] = weight
		weight *= grid.Rows + 1
	}
	return s
}

// extend reports whether the discs played so far can be followed by all the
// rest. One of the finishes that are left must be kept for the end.
func (s *orderSearch) extend(played, code, finishesLeft int) bool {
	if played > len(s.longest) {
		s.longest = append(s.longest[:0], s.moves[:played]...)
	}
	if played == s.discs {
		return true
	}
	for _, c := range &grid.MiddleFirst { // so that the order found looks like a game
		if s.stacks[c][s.heights[c]] != grid.TurnAfter(played) {
			continue
		}
		leftAfter := finishesLeft
		if s.heights[c]+1 == s.finish[c] {
			leftAfter--
		}
		endsTooSoon := finishesLeft == 1 && leftAfter == 0 && played+1 < s.discs
		next := code + s.weights[c]
		if endsTooSoon || !s.isFirstVisit(next) {
			continue
		}

		s.moves[played] = c
		s.heights[c]++
		if s.extend(played+1, next, leftAfter) {
			return true
		}
		s.heights[c]--
	}
	return false
}

// isFirstVisit notes a visit to a code of the heights, and reports whether there was none before.
func (s *orderSearch) isFirstVisit(code int) bool {
	word, bit := &s.visited[code/64], uint64(1)<<(code%64)
	isFirst := *word&bit == 0
	*word |= bit
	return isFirst
}
