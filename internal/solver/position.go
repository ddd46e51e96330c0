package solver

import (
	"math/bits"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

type position = bitboard.Position

// The assembly can read only this package's constants.
const (
	upward, falling, across, rising = bitboard.Upward, bitboard.Falling, bitboard.Across, bitboard.Rising

	allCells, firstColumn = bitboard.AllCells, bitboard.FirstColumn
	oddRows, evenRows     = bitboard.OddRows, bitboard.EvenRows
	bottomRow, thirdRow   = bitboard.BottomRow, bitboard.BottomRow << 2
)

// A hash is a key, scrambled, in the upper 56 bits of a word. Multiplying by an
// odd number can be undone modulo 2^56, so different keys have different hashes.
type hash uint64

const (
	goldenRatio    = 0x9e3779b97f4a7c15 // of 2^64: multiplying by it scatters numbers well
	hashMultiplier = goldenRatio << 8 & (1<<64 - 1)
)

func hashOf(p position) hash { return hash(p.Key() * hashMultiplier) }

// Key identifies a game's position, up to mirror image, in a book.
func Key(game *grid.Game) uint64 { return bitboard.Of(game).Key() }

// GameOf returns a game whose position has the given key, if any game has.
func GameOf(key uint64) (game grid.Game, ok bool) {
	var all, last bitboard.Set // last: the discs of the side that has just moved
	for c := range grid.Columns {
		column := byte(key>>(c*across)) + 1 // a 1 above the owners' bits
		filled := bitboard.Set(1)<<max(bits.Len8(column)-1, 0) - 1
		all |= filled << (c * across)
		last |= bitboard.Set(column) & filled << (c * across)
	}
	game, ok = gameTo(position{Own: all ^ last, All: all, Discs: all.Count()})
	return game, ok && Key(&game) == key
}

// gameTo finds an order for a position's discs, by taking them back.
func gameTo(p position) (game grid.Game, ok bool) {
	if p.Discs == 0 {
		return game, true
	}
	for tops := p.Opponent() &^ (p.All >> upward); tops != 0; tops &= tops - 1 {
		top := tops & -tops
		if game, ok = gameTo(position{Own: p.Opponent() ^ top, All: p.All ^ top, Discs: p.Discs - 1}); ok {
			if game.Play(grid.Column(bits.TrailingZeros64(uint64(top))/across)) == nil {
				return game, true
			}
		}
	}
	return grid.Game{}, false
}
