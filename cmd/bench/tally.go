package main

import (
	"fmt"

	"connect4/internal/grid"
)

// A tally counts how one player's games ended.
type tally struct{ won, drawn, lost int }

// add counts a finished game in which the player had the given side.
func (t *tally) add(game *grid.Game, side grid.Side) {
	switch game.Winner() {
	case side:
		t.won++
	case grid.Nobody:
		t.drawn++
	default:
		t.lost++
	}
}

// share returns the player's part of the points, from 0 to 1. A draw is half a point each.
func (t tally) share() float64 {
	points := float64(t.won) + float64(t.drawn)/2
	return points / float64(t.won+t.drawn+t.lost)
}

func (t tally) String() string {
	return fmt.Sprintf("won %4d, drew %3d, lost %3d: %.1f%% of the points", t.won, t.drawn, t.lost, 100*t.share())
}

// alternatingSide returns X for an even count of games and O for an odd one.
func alternatingSide(games int) grid.Side {
	if games%2 == 0 {
		return grid.X
	}
	return grid.O
}
