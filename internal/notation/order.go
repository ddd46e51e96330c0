package notation

import (
	"fmt"
	"slices"

	"connect4/internal/grid"
)

// heightCodes is the number of ways to give each column a height: 7 to the 7th.
const heightCodes = 823543

// An orderSearch drops the discs of a given grid, the sides taking turns. What
// can follow depends only on the columns' heights, so it visits no set of
// heights twice, and that bounds its time.
type orderSearch struct {
	stacks  [grid.Columns][grid.Rows + 1]grid.Side // from the bottom, ending in Nobody
	discs   int
	finish  [grid.Columns]int // the height at which a column gets a disc that may end the game, or 0
	weights [grid.Columns]int // what a disc in each column adds to the code of the heights

	heights [grid.Columns]int
	visited [heightCodes/64 + 1]uint64
	moves   [grid.Cells]grid.Column
	longest []grid.Column // the attempt that got furthest
}

// findOrder returns a game that leads to a picture with no floating discs, in
// which X has as many discs as O or one more.
func findOrder(marks picture, sides pair) (game grid.Game, err error) {
	s := new(orderSearch)
	var target grid.Grid
	var discs []placed
	weight := 1
	for c := range grid.Column(grid.Columns) {
		s.weights[c], weight = weight, weight*(grid.Rows+1)
		for row := range grid.Rows {
			cell := grid.Cell{Column: c, Row: row}
			if side := sides.side(marks.at(cell)); side != grid.Nobody {
				disc, _ := target.Drop(c, side)
				discs, s.stacks[c][row] = append(discs, placed{disc, cell}), side
			}
		}
	}
	s.discs = len(discs)
	finishes, err := s.findFinishes(&target, discs, sides)
	if err != nil {
		return game, err
	}
	found := s.extend(0, 0, finishes)
	for _, c := range s.longest {
		game.MustPlay(c)
	}
	switch {
	case found:
		return game, nil
	case game.Discs() == 0:
		err = fmt.Errorf("%s moves first, but has no disc on the bottom row that could be the first", sides.name(grid.X))
	default:
		err = fmt.Errorf("with the sides taking turns, no order gets further than %v, where %s has no disc to drop next", &game, sides.name(game.Turn()))
	}
	return grid.Game{}, fmt.Errorf("no game reaches this grid: %w", err)
}

// A placed is a disc and where it lies.
type placed struct {
	disc grid.Disc
	cell grid.Cell
}

// findFinishes marks and counts the discs that may have ended a won game: the
// top ones without which there is no four.
func (s *orderSearch) findFinishes(target *grid.Grid, discs []placed, sides pair) (finishes int, err error) {
	fourOf := func(g *grid.Grid, side grid.Side) int {
		return slices.IndexFunc(discs, func(p placed) bool {
			_, isInFour := g.RunThrough(p.disc)
			return isInFour && g.At(p.cell) == side
		})
	}
	last := grid.TurnAfter(s.discs).Other()
	won, lost := fourOf(target, last), fourOf(target, last.Other())
	switch {
	case won >= 0 && lost >= 0:
		return 0, fmt.Errorf("both sides have four in a row: %s from %s, and %s from %s",
			sides.name(last), discs[won].cell, sides.name(last.Other()), discs[lost].cell)
	case lost >= 0:
		return 0, fmt.Errorf("no game reaches this grid: %s has four in a row from %s, but by the counts %s moved after that",
			sides.name(last.Other()), discs[lost].cell, sides.name(last))
	case won < 0:
		return 0, nil
	}
	for _, p := range discs {
		before := *target
		if before.Lift(p.disc); fourOf(&before, last) < 0 {
			s.finish[p.cell.Column] = p.cell.Row + 1
			finishes++
		}
	}
	if finishes == 0 {
		return 0, fmt.Errorf("no game reaches this grid: %s has four in a row from %s, and play went on after the first four",
			sides.name(last), discs[won].cell)
	}
	return finishes, nil
}

// extend reports whether the discs played so far can be followed by all the
// rest. One of the finishes that are left must be kept for the end.
func (s *orderSearch) extend(played, code, finishes int) bool {
	if played > len(s.longest) {
		s.longest = append(s.longest[:0], s.moves[:played]...)
	}
	if played == s.discs {
		return true
	}
	side := grid.TurnAfter(played)
	for _, c := range &grid.MiddleFirst { // so that the order found looks like a game
		next, left := code+s.weights[c], finishes
		if s.stacks[c][s.heights[c]] != side || s.visited[next/64]&(1<<(next%64)) != 0 {
			continue
		}
		if s.heights[c]+1 == s.finish[c] {
			if left--; left == 0 && played+1 < s.discs {
				continue
			}
		}
		s.visited[next/64] |= 1 << (next % 64)
		s.moves[played] = c
		s.heights[c]++
		if s.extend(played+1, next, left) {
			return true
		}
		s.heights[c]--
	}
	return false
}
