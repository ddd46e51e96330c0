package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Threat is an empty cell that would give a side four, playable now or not.
type Threat struct {
	Side grid.Side
	grid.Cell
	Line grid.Line // the one that it would complete
	Wait int       // how many empty cells lie under it

	// Useless is whether a lower threat in the column always falls first: the game
	// ends there, or the block of that one lets this one be blocked in turn.
	Useless bool
}

// Threats returns X's threats, then O's, from the left and from the bottom.
func Threats(game *grid.Game) []Threat {
	return append(threatsAmong(game, grid.X, bitboard.AllCells), threatsAmong(game, grid.O, bitboard.AllCells)...)
}

func threatsAmong(game *grid.Game, side grid.Side, cells bitboard.Set) (threats []Threat) {
	g, p := game.Grid(), bitboard.Of(game)
	own, theirs := p.DiscsOf(side).Threats(p.Empty()), p.DiscsOf(side.Other()).Threats(p.Empty())
	for _, cell := range (own & cells).Cells() {
		line, _ := g.Completes(cell, side)
		landing, _ := g.LandingRow(cell.Column)
		threats = append(threats, Threat{side, cell, line, cell.Row - landing, useful(own, theirs)&bitboard.At(cell.Column, cell.Row) == 0})
	}
	return threats
}

// useful returns those of a side's threats that are not Useless, given the other side's.
func useful(own, theirs bitboard.Set) bitboard.Set {
	// No column grows past a cell that wins for either side, or past two threats of one.
	tops := own&theirs | own&own.Above() | theirs&theirs.Above()
	blockedInTurn := theirs.Above() &^ (own >> bitboard.Upward)
	return own & tops.UpToLowest() &^ blockedInTurn
}

// Playable returns the leftmost threat with which a side would win if it were to move. There must be one.
func Playable(game *grid.Game, side grid.Side) Threat {
	return threatsAmong(game, side, bitboard.Of(game).All.Playable())[0]
}

// A Shape is a way of leaving a side without a safe column.
type Shape uint8

// There are no others.
const (
	Fork    Shape = iota // two or more threats are playable at once
	Stack                // blocking the one playable threat opens the one above it
	Squeeze              // every column with room lies right under a threat
)

// A Bind is a position in which the side to move loses in 1, whatever it plays.
type Bind struct {
	Game    grid.Game
	Shape   Shape
	Threats []Threat // the opponent's that make it so
}

// BindOf returns the bind that the side to move is in, or nil.
func BindOf(game *grid.Game) *Bind {
	p := bitboard.Of(game)
	if game.Over() || p.Wins()|p.SafeMoves() != 0 {
		return nil
	}
	shape, cells := Fork, p.Blocks()
	switch cells.Count() {
	case 0:
		shape, cells = Squeeze, p.All.Playable().Above()
	case 1:
		shape, cells = Stack, cells|cells.Above()
	}
	return &Bind{*game, shape, threatsAmong(game, game.Turn().Other(), cells)}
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

// Squeezes reports whether there is a bind, and it is a Squeeze.
func (b *Bind) Squeezes() bool { return b != nil && b.Shape == Squeeze }
