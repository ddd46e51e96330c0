package coach

import (
	"strings"

	"connect4/internal/grid"
)

// A History lets one game be taken back and put back. The zero History has nothing to redo.
type History struct {
	furthest grid.Game // the game before the undoing began
}

// leadsOn reports whether the game is still on its way to h.furthest. Playing
// again the discs that were undone keeps it so; any other disc does not.
func (h *History) leadsOn(game *grid.Game) bool {
	return strings.HasPrefix(h.furthest.String(), game.String())
}

// Undo takes back a number of discs, or none if the game has fewer.
func (h *History) Undo(game *grid.Game, discs int) bool {
	if game.Discs() < discs {
		return false
	}
	if !h.leadsOn(game) {
		h.furthest = *game
	}
	*game = game.Until(game.Discs() - discs)
	return true
}

// Redo puts back a number of discs, or none if fewer have been undone.
func (h *History) Redo(game *grid.Game, discs int) bool {
	if !h.leadsOn(game) || h.furthest.Discs() < game.Discs()+discs {
		return false
	}
	*game = h.furthest.Until(game.Discs() + discs)
	return true
}
