package cases

import (
	"slices"
	"sync"

	"connect4/internal/check/fours"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// A lure is a pattern of one side's discs that a faulty program takes for a win.
type lure struct {
	lureKind
	cells []grid.Cell
	hole  grid.Cell // of a four with a gap
}

// A lureKind is all that tells lures apart, but for their place on the grid.
type lureKind struct {
	fours.Direction
	shape shape

	gapAt    int // of a four with a gap: how many discs come before it
	wrap     fours.Wrap
	pastSide bool // whether a four round an edge leaves at the side, and not at the top or bottom
	split    int  // its cells before the edge, if it matters on which side the last disc is
}

type shape int

const (
	three shape = iota
	fourWithGap
	fourRoundEdge
)

var allLures = sync.OnceValue(func() []lure {
	var all []lure
	for _, d := range fours.Directions {
		for column := range grid.Column(grid.Columns) {
			for row := range grid.Rows {
				five := cellsAlong(d, grid.Cell{Column: column, Row: row}, fours.Length+1)
				all = slices.Concat(all, foursWithGap(d, five), threes(d, five[:3]), foursRoundEdge(d, five[:4]))
			}
		}
	}
	return all
})

func cellsAlong(d fours.Direction, from grid.Cell, length int) []grid.Cell {
	var cells []grid.Cell
	for steps := range length {
		cells = append(cells, d.Walk(from, steps))
	}
	return cells
}

func isOffGrid(c grid.Cell) bool { return !c.OnGrid() }

func areOnGrid(cells []grid.Cell) bool { return !slices.ContainsFunc(cells, isOffGrid) }

func threes(d fours.Direction, cells []grid.Cell) []lure {
	if !areOnGrid(cells) {
		return nil
	}
	return []lure{{lureKind: lureKind{Direction: d, shape: three}, cells: cells}}
}

func foursWithGap(d fours.Direction, five []grid.Cell) []lure {
	if !areOnGrid(five) {
		return nil
	}
	var all []lure
	for gapAt := 1; gapAt < fours.Length; gapAt++ {
		all = append(all, lure{
			lureKind: lureKind{Direction: d, shape: fourWithGap, gapAt: gapAt},
			cells:    slices.Concat(five[:gapAt], five[gapAt+1:]),
			hole:     five[gapAt],
		})
	}
	return all
}

// foursRoundEdge is for four cells that leave the grid at just one edge.
func foursRoundEdge(d fours.Direction, four []grid.Cell) []lure {
	last := four[fours.Length-1]
	pastSide := last.Column >= grid.Columns
	pastEnd := last.Row < 0 || last.Row >= grid.Rows
	if pastSide == pastEnd {
		return nil
	}

	var all []lure
	for _, wrap := range fours.Wraps {
		l := lure{lureKind: lureKind{Direction: d, shape: fourRoundEdge, wrap: wrap, pastSide: pastSide}}
		for _, cell := range four {
			l.cells = append(l.cells, wrap.Of(cell))
		}
		if wrap == 0 { // A bound that is one out lets in only one cell.
			l.split = slices.IndexFunc(four, isOffGrid)
		}
		isNeedless := l.split == 2 // A program that wraps at all does so by one cell too.
		if !isNeedless && areOnGrid(l.cells) {
			all = append(all, l)
		}
	}
	return all
}

// A temptation is a lure as a disc completes it.
type temptation struct {
	lureKind
	gapIsEmpty       bool
	lastIsBeforeEdge bool
}

// temptations returns those of a game's last disc.
func temptations(game *grid.Game) []temptation {
	if game.Over() || fours.NearLastDisc(game) == topic.None {
		return nil
	}
	g := game.Grid()
	last := game.LastCell()
	isOthers := func(c grid.Cell) bool { return g.At(c) != g.At(last) }

	var all []temptation
	for _, l := range allLures() {
		place := slices.Index(l.cells, last)
		if place < 0 || slices.ContainsFunc(l.cells, isOthers) {
			continue
		}
		all = append(all, temptation{
			lureKind:         l.lureKind,
			gapIsEmpty:       l.shape == fourWithGap && g.At(l.hole) == grid.Nobody,
			lastIsBeforeEdge: place < l.split,
		})
	}
	return all
}

// risk names the fault that falls for a temptation, and weighs how likely that is to go unseen until then.
func (t temptation) risk() (fault temptation, weight int) {
	if t.shape == three {
		fault.Topic = t.Topic
		return fault, 1
	}
	fault.Direction = t.Direction
	fault.shape = t.shape
	fault.gapIsEmpty = t.gapIsEmpty
	fault.split = min(t.split, 1)
	return fault, 2
}
