package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// Made returns the threats of any use, not playable at once, that a column makes.
func Made(game *grid.Game, c grid.Column) []grid.Cell { return threatsMade(bitboard.Of(game), c) }

// GivenUp returns the threat that a disc gives up, or nil.
func (m *Move) GivenUp() *Threat { return givenUp(&m.Before, m.Column) }
