package plan

import (
	"math/bits"
	"math/rand/v2"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// Shifting cells left by 1 moves them up a row.
type cells = bitboard.Set

// columnOf returns the column of the leftmost cell.
func columnOf(some cells) grid.Column { return grid.Column(bits.TrailingZeros64(uint64(some)) / 8) }

// columnsOf returns the columns of playable cells.
func columnsOf(some cells) (columns []grid.Column) {
	for ; some != 0; some &= some - 1 {
		columns = append(columns, columnOf(some))
	}
	return columns
}

// anyOf returns one of some cells.
func anyOf(some cells, chance *rand.PCG) cells {
	for n := chance.Uint64() >> 32 * uint64(bits.OnesCount64(uint64(some))) >> 32; n > 0; n-- {
		some &= some - 1
	}
	return some & -some
}

// A position is a grid as a plan's player sees it, whoever is to move.
type position struct {
	own, all cells
	last     cells // the opponent's last disc, if that came after the plan began
}

func positionOf(game *grid.Game, side grid.Side) (p position) {
	for disc := range game.Discs() {
		cell := p.landing(game.Move(disc))
		if p.all |= cell; grid.X+grid.Side(disc%2) == side {
			p.own |= cell
		}
	}
	return p
}

func (p position) play(cell cells) position  { return position{p.own | cell, p.all | cell, 0} }
func (p position) reply(cell cells) position { return position{p.own, p.all | cell, cell} }

func (p position) landing(c grid.Column) cells {
	return p.all.Playable() & bitboard.ColumnCells(int(c))
}
func (p position) key() cells          { return p.own + p.all }
func (p position) theirs() cells       { return p.own ^ p.all }
func (p position) empty() cells        { return bitboard.AllCells &^ p.all }
func (p position) ownThreats() cells   { return p.own.Threats(p.empty()) }
func (p position) theirThreats() cells { return p.theirs().Threats(p.empty()) }

// blocks returns the cells in which the opponent could make four now.
func (p position) blocks() cells { return p.theirThreats() & p.all.Playable() }

// replies returns the opponent's moves that do not lose at once.
func (p position) replies() cells { return bitboard.SafeMoves(p.all.Playable(), p.ownThreats()) }

// traps returns the moves that leave the opponent no four, and two threats that cannot both be blocked.
func (p position) traps() (traps cells) {
	for rest := bitboard.SafeMoves(p.all.Playable(), p.theirThreats()); rest != 0; rest &= rest - 1 {
		next := p.play(rest & -rest)
		threats := next.ownThreats()
		if now := threats & next.all.Playable(); now&(now-1) != 0 || now<<1&threats != 0 {
			traps |= rest & -rest
		}
	}
	return traps
}

// calm returns the playable cells that the steps from OnTop on choose among.
func (p position) calm() cells {
	calm := p.all.Playable()
	for _, threats := range [...]cells{p.theirThreats(), p.ownThreats()} {
		if rest := calm &^ (threats >> 1); rest != 0 {
			calm = rest
		}
	}
	return calm
}
