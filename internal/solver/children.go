package solver

import (
	"math/bits"

	"connect4/internal/grid/bitboard"
)

// lanes is the number of columns, rounded up to fill a vector register.
const lanes = 8

// A laneSet has bit c set for lane c.
type laneSet uint

func (s laneSet) first() int { return bits.TrailingZeros(uint(s)) & (lanes - 1) }

func (s laneSet) rest() laneSet { return s & (s - 1) }

// children describes the positions that follow from one position's safe moves,
// each in a lane, so that vector code can treat several at once. Lanes run from
// left to right, but a path may leave out the columns that have no safe move.
// "I" am the side that makes the move, and the opponent replies.
type children struct {
	move    [lanes]bitboard.Set // the cell played
	threats [lanes]bitboard.Set // the cells that would then complete a line of mine
	replies [lanes]bitboard.Set // the opponent's safe moves
	claimed [lanes]bitboard.Set // the empty cells that following up gets me
	reached [lanes]bitboard.Set // the cells that can be filled before following up wins
	hash    [lanes]hash

	// priority says which child to search first; it is 0 for one not to search.
	// Its three lowest bits are the lane.
	priority [lanes]int64

	safe     laneSet // the safe moves
	crushing laneSet // the moves that leave no safe reply
	holding  laneSet // the moves after which following up cannot lose

	_ [lanes - 3]uint64 // keeps the next ply's arrays on cache lines of their own
}

// surveyPortable fills in everything but the priorities, for p's safe moves.
// If there is a crushing move, nothing else is meaningful.
func (k *children) surveyPortable(p position, moves bitboard.Set) {
	k.safe, k.crushing, k.holding = 0, 0, 0
	for rest := moves; rest != 0; rest &= rest - 1 {
		c := bits.TrailingZeros64(uint64(rest)) / across & (lanes - 1)
		move := rest & -rest
		child := p.Play(move)
		threats := child.Opponent().Threats(child.Empty())
		replies := bitboard.SafeMoves(child.All.Playable(), threats)
		if replies == 0 {
			k.crushing = 1 << c
			return
		}
		k.safe |= 1 << c
		k.move[c], k.threats[c], k.replies[c], k.hash[c] = move, threats, replies, hashOf(child)
		var holds bool
		if k.claimed[c], k.reached[c], holds = followUp(child, threats); holds {
			k.holding |= 1 << c
		}
	}
}

// takeBest removes the child of the highest priority and returns its lane.
func (k *children) takeBest() int {
	p := &k.priority
	c := higher(higher(higher(p[0], p[1]), higher(p[2], p[3])), higher(higher(p[4], p[5]), p[6])) & (lanes - 1)
	p[c] = 0
	return int(c)
}

// higher is max without a branch, which the compiler would use here and the processor mispredict.
func higher(a, b int64) int64 { return a - (a-b)&((a-b)>>63) }
