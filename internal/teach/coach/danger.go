package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Danger is a win that a side would have if it were to move.
type Danger struct {
	Key grid.Column // where the win starts
	In  int
}

// dangerIn returns the shortest win, within some discs, that the opponent would have
// if the side to move could pass, or nil. The solver cannot pass, so this file has
// a small search of its own.
func dangerIn(game *grid.Game, discs int) *Danger {
	passed := bitboard.Of(game).Pass()
	for in := 1; in <= discs; in++ {
		for _, c := range game.OpenColumns() {
			if winsWith(passed, passed.Landing(c), in) {
				return &Danger{Key: c, In: in}
			}
		}
	}
	return nil
}

// winsWith reports whether the side to move, by taking a playable cell, forces
// four within so many discs of its own.
func winsWith(p bitboard.Position, cell bitboard.Set, discs int) bool {
	if cell&p.Wins() != 0 {
		return true
	}
	if discs == 1 {
		return false
	}
	after := p.Play(cell)
	opponentWins := after.Wins() != 0
	hasAnotherTurn := after.Empty().Count() >= 2
	if opponentWins || !hasAnotherTurn {
		return false
	}
	// Only the safe replies need a search: any other lets the side make four at once.
	for replies := after.SafeMoves(); replies != 0; replies = replies.Rest() {
		if !winsWithAny(after.Play(replies.First()), discs-1) {
			return false
		}
	}
	return true
}

// winsWithAny reports whether winsWith holds of any cell that gives no four away.
func winsWithAny(p bitboard.Position, discs int) bool {
	for tries := p.SafeMoves(); tries != 0; tries = tries.Rest() {
		if winsWith(p, tries.First(), discs) {
			return true
		}
	}
	return false
}
