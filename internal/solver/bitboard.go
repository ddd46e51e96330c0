package solver

import (
	"math/bits"

	"connect4/internal/grid"
)

// A Bitboard is a set of cells: a byte for each column, left to right, with the
// bottom row in bit 0. The two spare bits of each byte stop a shifted line from
// wrapping into the next column, and reversing the bytes mirrors the grid.
type Bitboard uint64

const (
	bottomRow   Bitboard = 0x01_01_01_01_01_01_01
	firstColumn Bitboard = 1<<grid.Rows - 1
	AllCells             = bottomRow * firstColumn

	// Rows are called odd and even as players count them, from 1 at the bottom.
	oddRows  = bottomRow * 0b010101
	evenRows = bottomRow * 0b101010
	thirdRow = bottomRow << 2
)

// The distance in bits from a cell to its neighbour along each kind of line.
const (
	upward  = 1
	falling = 7
	across  = 8
	rising  = 9
)

// ColumnCells returns the cells of a column.
func ColumnCells(c int) Bitboard { return firstColumn << (uint(c) & 7 * across) }

func (b Bitboard) count() int { return bits.OnesCount64(uint64(b)) }

func (b Bitboard) mirror() Bitboard { return Bitboard(bits.ReverseBytes64(uint64(b))) >> across }

// Playable returns the lowest free cell of each column, b being all the discs.
func (b Bitboard) Playable() Bitboard { return (b + bottomRow) & AllCells }

// fours returns the first cell of each line along step that lies wholly in b.
func (b Bitboard) fours(step uint) Bitboard {
	pairs := b & (b >> step)
	return pairs & (pairs >> (2 * step))
}

// HasFour reports whether some line of four lies wholly in b.
func (b Bitboard) HasFour() bool {
	return b.fours(upward)|b.fours(falling)|b.fours(across)|b.fours(rising) != 0
}

// lines has a bit for each line across or diagonal that lies wholly in b.
func (b Bitboard) lines() Bitboard {
	return packLines(b.fours(across), b.fours(falling), b.fours(rising))
}

// packLines puts three sets of first cells of lines in one word. All start in the
// four left columns, rising ones in the three lower rows and falling ones in the rest.
func packLines(acrossLines, fallingLines, risingLines Bitboard) Bitboard {
	return acrossLines | (fallingLines|risingLines)<<32
}

// twos returns the first cell of each line along step with two or more cells in b.
func (b Bitboard) twos(step uint) Bitboard {
	either, both := b|b>>step, b&(b>>step)
	return both | both>>(2*step) | either&(either>>(2*step))
}

// Threats returns the cells among empty that would give the discs b a line of four.
func (b Bitboard) Threats(empty Bitboard) Bitboard {
	return empty & (b<<1&(b<<2)&(b<<3) | b.gaps(falling) | b.gaps(across) | b.gaps(rising))
}

// gaps returns the cells that complete a line along step.
func (b Bitboard) gaps(step uint) Bitboard {
	twoBefore, twoAfter := b<<step&(b<<(2*step)), b>>step&(b>>(2*step))
	return twoBefore&(b<<(3*step)|b>>step) | twoAfter&(b>>(3*step)|b<<step)
}

// upToLowest returns, for each column, the cells from the bottom up to and
// including its lowest cell in b, or the whole column if it has none.
func (b Bitboard) upToLowest() Bitboard {
	b |= bottomRow << grid.Rows
	return (b ^ (b - bottomRow)) & AllCells
}

// SafeMoves returns the playable cells after which an opponent with the given
// threats does not win at once.
func SafeMoves(playable, threats Bitboard) Bitboard {
	if forced := playable & threats; forced != 0 {
		if forced&(forced-1) != 0 {
			return 0 // two at once cannot both be blocked
		}
		playable = forced
	}
	return playable &^ (threats >> upward)
}
