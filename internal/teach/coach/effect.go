package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// This file is what a disc does that can be shown on the grid, whatever its score.

// A Danger is a win within the horizon that a side would have if it were to move.
type Danger struct {
	Key grid.Column // its first
	In  int
}

// DangerIn returns the shortest win that the opponent would have if the side to
// move could pass, or nil. The solver cannot pass, and so short a search needs none of it.
func DangerIn(game *grid.Game) *Danger {
	passed := bitboard.Of(game).Play(0)
	for in := 1; in <= Horizon; in++ {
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

// MadeBy returns the threats of any use that the last disc of a game has made.
func MadeBy(game *grid.Game) []Threat {
	before := game.Until(game.Discs() - 1)
	g := before.Grid()
	return slices.DeleteFunc(threatsOf(game, before.Turn()), func(t Threat) bool {
		_, wasThere := g.Completes(t.Cell, t.Side)
		return wasThere || t.Useless
	})
}

// Denied returns the threats of any use, not playable at once, that the opponent would make with the cell that a column takes.
func Denied(game *grid.Game, c grid.Column) (threats []Threat) {
	before, g, opponent := game.Grid(), game.Grid(), game.Turn().Other()
	g.Drop(c, opponent)
	for _, t := range threatsOn(&g, opponent) {
		if _, wasThere := before.Completes(t.Cell, opponent); t.Wait > 0 && !wasThere && !t.Useless {
			threats = append(threats, t)
		}
	}
	return threats
}

// GivenUp returns the threat of its own that a disc lies right under, and so lets the opponent block, or nil.
func (m *Move) GivenUp() *Threat {
	for _, t := range threatsOf(&m.Before, m.Side()) {
		if t.Column == m.Column && t.Wait == 1 && !t.Useless && BindOf(m.After()) == nil {
			return &t
		}
	}
	return nil
}

// Opens reports whether a line that is won uses the cell right above a disc, which that makes playable.
func (m *Move) Opens(line *grid.Game) bool {
	above := m.After().LastCell()
	above.Row++
	end := EndingOf(line)
	return above.OnGrid() && end != nil && (line.WinningLine().Contains(above) ||
		end.Bind != nil && slices.ContainsFunc(end.Bind.Threats, func(t Threat) bool { return t.Cell == above || t.Line.Contains(above) }))
}
