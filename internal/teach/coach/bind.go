package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Bind is a position in which the side to move loses in 1, whatever it plays.
type Bind struct {
	Game    grid.Game
	Shape   Shape
	Threats []Threat // the opponent's that make it so
}

// A Shape is a way of leaving a side without a safe column.
type Shape uint8

// There are no others.
const (
	Fork    Shape = iota // two or more threats are playable at once
	Stack                // blocking the one playable threat opens the one above it
	Squeeze              // every column with room lies right under a threat
)

// BindOf returns the bind that the side to move is in, or nil.
func BindOf(game *grid.Game) *Bind {
	p := bitboard.Of(game)
	if game.Over() || p.Wins() != 0 || p.SafeMoves() != 0 {
		return nil
	}
	var shape Shape
	var cells bitboard.Set
	switch blocks := p.Blocks(); blocks.Count() {
	case 0:
		shape = Squeeze
		cells = p.All.Playable().Above()
	case 1:
		shape = Stack
		cells = blocks | blocks.Above()
	default:
		shape = Fork
		cells = blocks
	}
	return &Bind{Game: *game, Shape: shape, Threats: threatsAmong(game, game.Turn().Other(), cells)}
}

// FinalBind returns the bind before the loser's last disc. It is nil if the game
// was not won, or if that disc could have saved it for now.
func FinalBind(game *grid.Game) *Bind {
	if game.Winner() == grid.Nobody {
		return nil
	}
	before := game.Until(game.Discs() - 2)
	return BindOf(&before)
}

// Loser returns the side that is in the bind.
func (b *Bind) Loser() grid.Side { return b.Game.Turn() }

// Winner returns the side that has the threats.
func (b *Bind) Winner() grid.Side { return b.Loser().Other() }

// Squeezes reports whether there is a bind, and it is a Squeeze.
func (b *Bind) Squeezes() bool { return b != nil && b.Shape == Squeeze }

// Fours returns the cells of all the fours that the winner threatens.
func (b *Bind) Fours() grid.Line {
	var cells grid.Line
	for _, threat := range b.Threats {
		cells |= threat.Line
	}
	return cells
}
