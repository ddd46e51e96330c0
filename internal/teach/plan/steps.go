package plan

import (
	"math/rand/v2"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Step is a way of choosing a column. On each turn the player of a plan takes
// the first step that is possible.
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
	last  bitboard.Set  // the disc just played, or none if that was before the plan began
	start []grid.Column // the columns of the plan's start that are still to be played
}

// after returns the stage once the side to move has taken a cell. If that side is
// the plan's player, the move uses up a column of the start, unless there was a four to block.
func (s stage) after(cell bitboard.Set, player grid.Side) stage {
	next := stage{Position: s.Play(cell), last: cell, start: s.start}
	usesStart := len(s.start) > 0 && s.Turn() == player && s.Blocks() == 0
	if usesStart {
		next.start = s.start[1:]
	}
	return next
}

// allowed returns the cells that the plan's player, who is to move, may take,
// and the step that allows them.
func (s stage) allowed(w wishes) (bitboard.Set, Step) {
	if wins := s.Wins(); wins != 0 {
		return wins, Finish
	}
	if traps := s.Traps(); traps != 0 {
		return traps, Finish
	}
	if blocks := s.Blocks(); blocks != 0 {
		return blocks, Block
	}
	if len(s.start) > 0 {
		// The start's next column can be full only in a game that has left the plan.
		if cell := s.Landing(s.start[0]); cell != 0 {
			return cell, Begin
		}
	}
	return w.among(calmMoves(s.Position), s.last)
}

// defences returns the cells that a sensible opponent, who is to move, may take:
// one who makes four if possible, and otherwise does not let the player make four next.
func (s stage) defences() bitboard.Set {
	if wins := s.Wins(); wins != 0 {
		return wins
	}
	if safe := s.SafeMoves(); safe != 0 {
		return safe
	}
	// Every move loses at once, but a block is still the natural try.
	if blocks := s.Blocks(); blocks != 0 {
		return blocks
	}
	return s.All.Playable()
}

// calmMoves returns the moves that the steps from OnTop on choose among. It leaves
// out those that let the opponent make four, and then those right under the mover's
// own threat, which the opponent would block. Neither kind is left out if no move would remain.
func calmMoves(p bitboard.Position) bitboard.Set {
	moves := p.SafeMoves()
	if moves == 0 {
		moves = p.All.Playable()
	}
	keepingThreats := moves &^ p.OwnThreats().Below()
	if keepingThreats == 0 {
		return moves
	}
	return keepingThreats
}

// wishes are a plan's words in the form that a search needs: for each word, all
// the cells of the columns that have that word.
type wishes struct {
	answer bitboard.Set
	spare  bitboard.Set
	avoid  bitboard.Set
}

// wishesOf turns a word for each column into cells for each word.
func wishesOf(words [grid.Columns]Word) wishes {
	var w wishes
	for c, word := range words {
		cells := bitboard.ColumnCells(c)
		switch word {
		case Answer:
			w.answer |= cells
		case Spare:
			w.spare |= cells
		case Avoid:
			w.avoid |= cells
		}
	}
	return w
}

// among applies the steps from OnTop on to the candidate moves. It returns those
// that the first possible step allows, and that step. last is the disc that the
// opponent has just played.
func (w wishes) among(candidates, last bitboard.Set) (bitboard.Set, Step) {
	if onTop := candidates & w.answer & last.Above(); onTop != 0 {
		return onTop, OnTop
	}
	if spare := candidates & w.spare; spare != 0 {
		return spare, Wait
	}
	if notAvoided := candidates &^ w.avoid; notAvoided != 0 {
		return notAvoided, NotAvoided
	}
	return candidates, Any
}

// randomCell returns one of the cells, each as likely as any other. It always
// draws exactly one number, even if there is only one cell.
func randomCell(cells bitboard.Set, chance *rand.PCG) bitboard.Set {
	// Read 32 random bits as a fraction of 2^32, and take that fraction of the count.
	fraction := chance.Uint64() >> 32
	index := (fraction * uint64(cells.Count())) >> 32
	for range index {
		cells = cells.Rest()
	}
	return cells.First()
}
