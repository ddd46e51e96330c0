package solver

import (
	"math/bits"

	"connect4/internal/grid"
)

// A bitboard is a set of cells: a byte for each column, left to right, with the
// bottom row in bit 0. The two spare bits of each byte stop a shifted line from
// wrapping into the next column, and reversing the bytes mirrors the grid.
type bitboard uint64

const (
	bottomRow   bitboard = 0x01_01_01_01_01_01_01
	firstColumn bitboard = 1<<grid.Rows - 1
	allCells             = bottomRow * firstColumn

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

func columnCells(c int) bitboard { return firstColumn << (uint(c) & 7 * across) }

func (b bitboard) count() int { return bits.OnesCount64(uint64(b)) }

func (b bitboard) mirror() bitboard { return bitboard(bits.ReverseBytes64(uint64(b))) >> across }

// playable returns the lowest free cell of each column, b being all the discs.
func (b bitboard) playable() bitboard { return (b + bottomRow) & allCells }

// fours returns the first cell of each line along step that lies wholly in b.
func (b bitboard) fours(step uint) bitboard {
	pairs := b & (b >> step)
	return pairs & (pairs >> (2 * step))
}

func (b bitboard) hasFour() bool {
	return b.fours(upward)|b.fours(falling)|b.fours(across)|b.fours(rising) != 0
}

// lines has a bit for each line across or diagonal that lies wholly in b.
func (b bitboard) lines() bitboard {
	return packLines(b.fours(across), b.fours(falling), b.fours(rising))
}

// packLines puts three sets of first cells of lines in one word. All start in the
// four left columns, rising ones in the three lower rows and falling ones in the rest.
func packLines(acrossLines, fallingLines, risingLines bitboard) bitboard {
	return acrossLines | (fallingLines|risingLines)<<32
}

// twos returns the first cell of each line along step with two or more cells in b.
func (b bitboard) twos(step uint) bitboard {
	either, both := b|b>>step, b&(b>>step)
	return both | both>>(2*step) | either&(either>>(2*step))
}

// threats returns the cells among empty that would give the discs b a line of four.
func (b bitboard) threats(empty bitboard) bitboard {
	return empty & (b<<1&(b<<2)&(b<<3) | b.gaps(falling) | b.gaps(across) | b.gaps(rising))
}

// gaps returns the cells that complete a line along step.
func (b bitboard) gaps(step uint) bitboard {
	twoBefore, twoAfter := b<<step&(b<<(2*step)), b>>step&(b>>(2*step))
	return twoBefore&(b<<(3*step)|b>>step) | twoAfter&(b>>(3*step)|b<<step)
}

// upToLowest returns, for each column, the cells from the bottom up to and
// including its lowest cell in b, or the whole column if it has none.
func (b bitboard) upToLowest() bitboard {
	b |= bottomRow << grid.Rows
	return (b ^ (b - bottomRow)) & allCells
}

// safeMoves returns the playable cells after which an opponent with the given
// threats does not win at once.
func safeMoves(playable, threats bitboard) bitboard {
	if forced := playable & threats; forced != 0 {
		if forced&(forced-1) != 0 {
			return 0 // two at once cannot both be blocked
		}
		playable = forced
	}
	return playable &^ (threats >> upward)
}
