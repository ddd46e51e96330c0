package solver

import (
	"math/bits"

	"connect4/internal/grid"
)

// A position is a grid as the side to move sees it.
type position struct {
	own   Bitboard // the discs of the side to move
	all   Bitboard
	discs int
}

func positionOf(game *grid.Game) position {
	var p position
	for disc := range game.Discs() {
		p = p.play(p.all.Playable() & ColumnCells(int(game.Move(disc))))
	}
	return p
}

// play returns the position after a disc is dropped on a playable cell.
func (p position) play(cell Bitboard) position {
	return position{p.opponent(), p.all | cell, p.discs + 1}
}

func (p position) opponent() Bitboard { return p.own ^ p.all }

func (p position) empty() Bitboard { return AllCells &^ p.all }

func (p position) canWinNow() bool { return p.own.Threats(p.all.Playable()) != 0 }

// safeMoves returns the moves that do not let the opponent win at once.
func (p position) safeMoves() Bitboard {
	return SafeMoves(p.all.Playable(), p.opponent().Threats(p.empty()))
}

// key is the same for a position and its mirror image, and differs for all
// others: in a column of height h the sum is 2^h-1 plus a number below 2^h,
// which tells both the height and the owners, and never carries out of the byte.
func (p position) key() uint64 {
	sum := p.opponent() + p.all
	return uint64(min(sum, sum.mirror()))
}

// A hash is a key, scrambled, in the upper 56 bits of a word. Multiplying by an
// odd number can be undone modulo 2^56, so different keys have different hashes.
type hash uint64

const (
	goldenRatio    = 0x9e3779b97f4a7c15 // of 2^64: multiplying by it scatters numbers well
	hashMultiplier = goldenRatio << 8 & (1<<64 - 1)
)

func (p position) hash() hash { return hash(p.key() * hashMultiplier) }

// Key identifies a game's position, up to mirror image, in a book.
func Key(game *grid.Game) uint64 { return positionOf(game).key() }

// GameOf returns a game whose position has the given key, if any game has.
func GameOf(key uint64) (game grid.Game, ok bool) {
	var all, last Bitboard // last: the discs of the side that has just moved
	for c := range grid.Columns {
		column := byte(key>>(c*across)) + 1 // a 1 above the owners' bits
		filled := Bitboard(1)<<max(bits.Len8(column)-1, 0) - 1
		all |= filled << (c * across)
		last |= Bitboard(column) & filled << (c * across)
	}
	game, ok = gameTo(position{all ^ last, all, all.count()})
	return game, ok && Key(&game) == key
}

// gameTo finds an order for a position's discs, by taking them back.
func gameTo(p position) (game grid.Game, ok bool) {
	if p.discs == 0 {
		return game, true
	}
	for tops := p.opponent() &^ (p.all >> upward); tops != 0; tops &= tops - 1 {
		top := tops & -tops
		if game, ok = gameTo(position{p.opponent() ^ top, p.all ^ top, p.discs - 1}); ok {
			if game.Play(grid.Column(bits.TrailingZeros64(uint64(top))/across)) == nil {
				return game, true
			}
		}
	}
	return grid.Game{}, false
}
