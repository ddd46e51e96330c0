package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// This file is what a disc does that can be shown on the grid, whatever its score.

// A Danger is a win that a side would have if it were to move.
type Danger struct {
	Key grid.Column // its first
	In  int
}

// DangerIn returns the shortest win, within some discs, that the opponent would have if the
// side to move could pass, or nil. The solver cannot pass, and so short a search needs none of it.
func DangerIn(game *grid.Game, discs int) *Danger {
	passed := bitboard.Of(game).Play(0)
	for in := 1; in <= discs; in++ {
		for _, c := range game.OpenColumns() {
			if winsWith(passed, passed.Landing(c), in) {
				return &Danger{c, in}
			}
		}
	}
	return nil
}

// winsWith reports whether a playable cell forces four within some discs of the side to move.
func winsWith(p bitboard.Position, cell bitboard.Set, discs int) bool {
	if cell&p.Wins() != 0 {
		return true
	}
	if p = p.Play(cell); discs == 1 || p.Wins() != 0 || p.Empty().Count() < 2 {
		return false
	}
replies:
	for replies := p.SafeMoves(); replies != 0; replies &= replies - 1 {
		next := p.Play(replies & -replies)
		for tries := next.SafeMoves(); tries != 0; tries &= tries - 1 {
			if winsWith(next, tries&-tries, discs-1) {
				continue replies
			}
		}
		return false
	}
	return true
}

// Made returns the threats of any use, not playable at once, that a column makes.
func Made(game *grid.Game, c grid.Column) []grid.Cell { return made(bitboard.Of(game), c) }

// Denied returns those that the opponent would make with the cell that it takes.
func Denied(game *grid.Game, c grid.Column) []grid.Cell { return made(bitboard.Of(game).Play(0), c) }

func made(p bitboard.Position, c grid.Column) []grid.Cell {
	fresh, all, theirs := newThreats(p, p.Landing(c))
	return (fresh & useful(all, theirs)).Cells()
}

// newThreats returns the threats that a disc makes for later, and all that its side and the other then have.
func newThreats(p bitboard.Position, cell bitboard.Set) (fresh, all, theirs bitboard.Set) {
	after := p.Play(cell)
	all, theirs = after.Opponent().Threats(after.Empty()), after.Own.Threats(after.Empty())
	return all &^ after.All.Playable() &^ p.Own.Threats(p.Empty()), all, theirs
}

// GivenUp returns the threat of its own that a disc lies right under, and so lets the opponent block, or nil.
func (m *Move) GivenUp() *Threat {
	for _, t := range threatsAmong(&m.Before, m.Side(), bitboard.Of(&m.Before).Landing(m.Column).Above()) {
		if !t.Useless && BindOf(m.After()) == nil {
			return &t
		}
	}
	return nil
}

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
