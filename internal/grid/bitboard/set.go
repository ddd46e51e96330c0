// Package bitboard is the grid in the form that a search needs: a bit for each
// cell, so that a few operations on a word look at every line at once.
package bitboard

import (
	"math/bits"

	"connect4/internal/grid"
)

// A Set of cells has a byte for each column, left to right, with the bottom row
// in bit 0. The two spare bits of each byte stop a shifted line from wrapping
// into the next column, and reversing the bytes mirrors the grid.
type Set uint64

// Rows are called odd and even as players count them, from 1 at the bottom.
const (
	BottomRow   Set = 0x01_01_01_01_01_01_01
	FirstColumn Set = 1<<grid.Rows - 1
	AllCells        = BottomRow * FirstColumn
	OddRows         = BottomRow * 0b010101
	EvenRows        = BottomRow * 0b101010
)

// OwnRows returns the rows that a side tends to get when the grid fills up.
func OwnRows(side grid.Side) Set {
	if side == grid.X {
		return OddRows
	}
	return EvenRows
}

// The distance in bits from a cell to its neighbour along each kind of line.
const (
	Upward  = 1
	Falling = 7
	Across  = 8
	Rising  = 9
)

// Directions lists those distances.
var Directions = [...]uint{Across, Upward, Rising, Falling}

// ColumnCells returns the cells of a column.
func ColumnCells(c int) Set { return FirstColumn << (uint(c) & 7 * Across) }

// At returns the set of one cell.
func At(c grid.Column, row int) Set { return ColumnCells(int(c)) & (BottomRow << row) }

// Count returns the number of cells.
func (b Set) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest cell of the leftmost column, or none if the set is empty.
func (b Set) First() Set { return b & -b }

// Rest returns all the cells but the First.
func (b Set) Rest() Set { return b & (b - 1) }

// Column returns the column of the leftmost cell.
func (b Set) Column() grid.Column { return grid.Column(bits.TrailingZeros64(uint64(b)) / Across) }

// Cells lists the cells, from the left and from the bottom.
func (b Set) Cells() (cells []grid.Cell) {
	for ; b != 0; b = b.Rest() {
		row := bits.TrailingZeros64(uint64(b)) % Across
		cells = append(cells, grid.Cell{Column: b.Column(), Row: row})
	}
	return cells
}

// Columns lists the column of each cell, from the left.
func (b Set) Columns() (columns []grid.Column) {
	for ; b != 0; b = b.Rest() {
		columns = append(columns, b.Column())
	}
	return columns
}

// Above returns the cells right above those of b.
func (b Set) Above() Set { return b << Upward & AllCells }

// Below returns the cells right below those of b.
func (b Set) Below() Set { return b >> Upward & AllCells }

// Mirror swaps left and right.
func (b Set) Mirror() Set { return Set(bits.ReverseBytes64(uint64(b))) >> Across }

// Playable returns the lowest free cell of each column, b being all the discs.
func (b Set) Playable() Set { return (b + BottomRow) & AllCells }

// Ones returns the first cell of each line along step with one or more cells in b.
// Like Twos and Threes, it includes lines that leave the grid.
func (b Set) Ones(step uint) Set {
	either := b | b>>step
	return either | either>>(2*step)
}

// Twos returns the first cell of each line along step with two or more cells in b.
func (b Set) Twos(step uint) Set {
	either, both := b|b>>step, b&(b>>step)
	return both | both>>(2*step) | either&(either>>(2*step))
}

// Threes returns the first cell of each line along step with three or more cells in b.
func (b Set) Threes(step uint) Set {
	either, both := b|b>>step, b&(b>>step)
	return both&(either>>(2*step)) | either&(both>>(2*step))
}

// Fours returns the first cell of each line along step that lies wholly in b.
func (b Set) Fours(step uint) Set {
	pairs := b & (b >> step)
	return pairs & (pairs >> (2 * step))
}

// EachFour lists the lines that lie wholly in b, each as a set of four cells.
func (b Set) EachFour() (fours []Set) {
	for _, step := range Directions {
		for firsts := b.Fours(step); firsts != 0; firsts = firsts.Rest() {
			first := firsts.First()
			fours = append(fours, first|first<<step|first<<(2*step)|first<<(3*step))
		}
	}
	return fours
}

// HasFour reports whether any line lies wholly in b.
func (b Set) HasFour() bool {
	return b.Fours(Upward)|b.Fours(Falling)|b.Fours(Across)|b.Fours(Rising) != 0
}

// Threats returns the cells among empty that would give the discs b a line of four.
func (b Set) Threats(empty Set) Set {
	return empty & (b<<1&(b<<2)&(b<<3) | b.Gaps(Falling) | b.Gaps(Across) | b.Gaps(Rising))
}

// Gaps returns the cells that complete a line along step.
func (b Set) Gaps(step uint) Set {
	twoBefore, twoAfter := b<<step&(b<<(2*step)), b>>step&(b>>(2*step))
	return twoBefore&(b<<(3*step)|b>>step) | twoAfter&(b>>(3*step)|b<<step)
}

// SafeMoves returns the playable cells after which an opponent with the given
// threats does not win at once.
func SafeMoves(playable, threats Set) Set {
	if forced := playable & threats; forced != 0 {
		if forced&(forced-1) != 0 {
			return 0 // two at once cannot both be blocked
		}
		playable = forced
	}
	return playable &^ (threats >> Upward)
}

// UpToLowest returns, for each column, the cells from the bottom up to and
// including its lowest cell in b, or the whole column if it has none.
func (b Set) UpToLowest() Set {
	b |= BottomRow << grid.Rows
	return (b ^ (b - BottomRow)) & AllCells
}
