package robot

import (
	"math/bits"

	"connect4/internal/grid"
)

// cells is a set of cells, with a bit for each.
type cells uint64

func cellIndex(c grid.Column, row int) int { return int(c)*grid.Rows + row }

func (s cells) count() int { return bits.OnesCount64(uint64(s)) }

// A line is four cells in a row.
type line struct {
	cells    cells
	ends     cells // the first and the last
	upright  bool
	diagonal bool
}

// allLines are the 69 lines, and linesThrough those of each cell.
var allLines, linesThrough = findLines()

func findLines() (all []line, through [grid.Cells][]line) {
	for _, four := range grid.AllFours() {
		first, last := four[0], four[len(four)-1]
		l := line{upright: first.Column == last.Column, diagonal: first.Column != last.Column && first.Row != last.Row}
		for _, cell := range four {
			l.cells |= 1 << cellIndex(cell.Column, cell.Row)
		}
		l.ends = 1<<cellIndex(first.Column, first.Row) | 1<<cellIndex(last.Column, last.Row)
		all = append(all, l)
		for _, cell := range four {
			i := cellIndex(cell.Column, cell.Row)
			through[i] = append(through[i], l)
		}
	}
	return all, through
}

// A board is a position in a form that suits counting discs in lines. It is
// small, so looking ahead copies it.
type board struct {
	mine, theirs cells // "I" am the side to move
	height       [grid.Columns]uint8
	discs        uint8
}

func boardOf(game *grid.Game) board {
	var b board
	for disc := range game.Discs() {
		b = b.play(game.Move(disc))
	}
	return b
}

func (b board) hasRoom(c grid.Column) bool { return b.height[c] < grid.Rows }

// landing returns the index of the cell where a disc would land. The column must have room.
func (b board) landing(c grid.Column) int { return cellIndex(c, int(b.height[c])) }

func (b board) play(c grid.Column) board {
	b.mine, b.theirs = b.theirs, b.mine|1<<b.landing(c)
	b.height[c]++
	b.discs++
	return b
}

// wins reports whether my disc in a column with room makes four.
func (b board) wins(c grid.Column) bool {
	cell := b.landing(c)
	lacking := ^(b.mine | 1<<cell)
	for _, l := range linesThrough[cell] {
		if l.cells&lacking == 0 {
			return true
		}
	}
	return false
}

// candidates returns the columns that a careful player considers: those that
// win at once, or else those that block, or else all with room.
func (b board) candidates() []grid.Column {
	passed := b
	passed.mine, passed.theirs = b.theirs, b.mine
	var wins, blocks, others []grid.Column
	for _, c := range middleFirst {
		switch {
		case !b.hasRoom(c):
		case b.wins(c):
			wins = append(wins, c)
		case passed.wins(c):
			blocks = append(blocks, c)
		default:
			others = append(others, c)
		}
	}
	switch {
	case len(wins) > 0:
		return wins
	case len(blocks) > 0:
		return blocks
	}
	return others
}
