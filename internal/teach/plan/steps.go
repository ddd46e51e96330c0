package plan

import (
	"cmp"
	"math/rand/v2"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Step is a rule for choosing a column. On each turn the first that is possible applies.
type Step int

// From OnTop on, the steps pass over a cell right under the opponent's threat,
// and then one right under the player's own, unless that leaves none.
const (
	Finish     Step = iota + 1 // make four, or a trap: two playable threats, or one right above a playable one
	Block                      // block a four
	Begin                      // play the next column of the start
	OnTop                      // play on the opponent's last disc, in an Answer column
	Wait                       // play any Spare column
	NotAvoided                 // play any column but an Avoid one
	Any                        // play any column
)

// A stage is a position in the course of a plan.
type stage struct {
	bitboard.Position
	last  bitboard.Set  // the disc just played, if that came after the plan began
	start []grid.Column // what is left of it
}

func (s stage) after(cell bitboard.Set, player grid.Side) stage {
	if len(s.start) > 0 && s.Turn() == player && s.Blocks() == 0 {
		s.start = s.start[1:]
	}
	return stage{s.Play(cell), cell, s.start}
}

// allowed returns the cells that the player may take.
func (s stage) allowed(w wishes) (bitboard.Set, Step) {
	if finishes := cmp.Or(s.Wins(), s.Traps()); finishes != 0 {
		return finishes, Finish
	}
	if s.Blocks() != 0 {
		return s.Blocks(), Block
	}
	if len(s.start) > 0 && s.Landing(s.start[0]) != 0 { // it is full only in a game that has left the plan
		return s.Landing(s.start[0]), Begin
	}
	return w.among(calm(s.Position), s.last)
}

// defences returns the cells that an opponent who sees the next four may take.
func (s stage) defences() bitboard.Set {
	return cmp.Or(s.Wins(), s.SafeMoves(), s.Blocks(), s.All.Playable())
}

// calm returns the moves that the steps from OnTop on choose among.
func calm(p bitboard.Position) bitboard.Set {
	safe := cmp.Or(p.SafeMoves(), p.All.Playable())
	return cmp.Or(safe&^(p.Own.Threats(p.Empty())>>bitboard.Upward), safe)
}

// wishes are a plan's words as cells.
type wishes struct{ answer, spare, avoid bitboard.Set }

func wishesOf(words [grid.Columns]Word) wishes {
	said := map[Word]bitboard.Set{}
	for c, word := range words {
		said[word] |= bitboard.ColumnCells(c)
	}
	return wishes{said[Answer], said[Spare], said[Avoid]}
}

// among takes the steps from OnTop on.
func (w wishes) among(calm, last bitboard.Set) (bitboard.Set, Step) {
	switch top := calm & w.answer & (last << bitboard.Upward); {
	case top != 0:
		return top, OnTop
	case calm&w.spare != 0:
		return calm & w.spare, Wait
	case calm&^w.avoid != 0:
		return calm &^ w.avoid, NotAvoided
	}
	return calm, Any
}

func anyOf(cells bitboard.Set, chance *rand.PCG) bitboard.Set {
	for n := chance.Uint64() >> 32 * uint64(cells.Count()) >> 32; n > 0; n-- {
		cells &= cells - 1
	}
	return cells & -cells
}
