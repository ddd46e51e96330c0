package bitboard

import "connect4/internal/grid"

// A Position is a grid as the side to move sees it. It is small, so a search copies it.
type Position struct {
	Own   Set // the discs of the side to move
	All   Set
	Discs int
}

// Of returns the position that a game has reached.
func Of(game *grid.Game) (p Position) {
	for disc := range game.Discs() {
		p = p.Play(p.Landing(game.Move(disc)))
	}
	return p
}

// Turn returns the side to move.
func (p Position) Turn() grid.Side { return grid.TurnAfter(p.Discs) }

// Landing returns the cell where a disc would land, or none if the column is full.
func (p Position) Landing(c grid.Column) Set { return p.All.Playable() & ColumnCells(int(c)) }

// Play returns the position after a disc is dropped on a playable cell.
func (p Position) Play(cell Set) Position {
	return Position{Own: p.Opponent(), All: p.All | cell, Discs: p.Discs + 1}
}

// Pass hands the turn over with no disc, which the rules do not allow. It shows what the opponent is about to do.
func (p Position) Pass() Position { return p.Play(0) }

// Opponent returns the discs of the side that has just moved.
func (p Position) Opponent() Set { return p.Own ^ p.All }

// DiscsOf returns the discs of X or O.
func (p Position) DiscsOf(side grid.Side) Set {
	if side == p.Turn() {
		return p.Own
	}
	return p.Opponent()
}

// Empty returns the cells with no disc.
func (p Position) Empty() Set { return AllCells &^ p.All }

// OwnThreats returns the empty cells that would give the side to move four, playable now or not.
func (p Position) OwnThreats() Set { return p.Own.Threats(p.Empty()) }

// OpponentThreats returns those that would give the other side four.
func (p Position) OpponentThreats() Set { return p.Opponent().Threats(p.Empty()) }

// Wins returns the moves that make four.
func (p Position) Wins() Set { return p.Own.Threats(p.All.Playable()) }

// Blocks returns the moves that take a cell where the opponent would make four.
func (p Position) Blocks() Set { return p.Opponent().Threats(p.All.Playable()) }

// SafeMoves returns the moves that do not let the opponent win at once.
func (p Position) SafeMoves() Set {
	return SafeMoves(p.All.Playable(), p.Opponent().Threats(p.Empty()))
}

// Key is the same for a position and its mirror image, and differs for all
// others: in a column of height h the sum is 2^h-1 plus a number below 2^h,
// which tells both the height and the owners, and never carries out of the byte.
func (p Position) Key() uint64 {
	sum := p.Opponent() + p.All
	return uint64(min(sum, sum.Mirror()))
}

// Traps returns the moves that leave the opponent no four, and two threats that cannot both be blocked.
func (p Position) Traps() (traps Set) {
	for moves := p.SafeMoves(); moves != 0; moves = moves.Rest() {
		next := p.Play(moves.First())
		threats := next.Opponent().Threats(next.Empty())
		playable := threats & next.All.Playable()
		isFork := playable.Rest() != 0
		isStack := playable.Above()&threats != 0
		if isFork || isStack {
			traps |= moves.First()
		}
	}
	return traps
}
