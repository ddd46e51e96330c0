package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// Made returns the threats of any use, not playable at once, that a column makes.
func Made(game *grid.Game, c grid.Column) []grid.Cell { return threatsMade(bitboard.Of(game), c) }

// Denied returns those that the opponent would make with the cell that it takes.
func Denied(game *grid.Game, c grid.Column) []grid.Cell {
	return threatsMade(bitboard.Of(game).Pass(), c)
}

// GivenUp returns the threat that a disc gives up, or nil.
func (m *Move) GivenUp() *Threat { return givenUp(&m.Before, m.Column) }

// Opens reports whether a line that is won uses the cell right above a disc, which that makes playable.
func (m *Move) Opens(line *grid.Game) bool {
	used := line.WinningLine()
	if b := FinalBind(line); b != nil {
		for _, t := range b.Threats {
			used |= t.Line
		}
	}
	return bitboard.Of(&m.Before).Landing(m.Column).Above()&bitboard.Set(used) != 0
}
