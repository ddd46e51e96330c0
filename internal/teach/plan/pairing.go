package plan

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// A pairing is the simplest kind of plan: after at most one first move, always play on
// top of the opponent's disc. It needs no search. If the empty cells pair off up each
// column, the opponent gets every lower one and the player every upper one.

// Pairs pairs off the empty cells up each column, and stops where the upper one is a threat
// of the side that has just moved, as the game ends there. The single cells have no pair.
func Pairs(p bitboard.Position) (lower, upper, single bitboard.Set) {
	threats := p.OpponentThreats()
	unpaired := p.All.Playable() // the lowest such cell of each column
	for unpaired != 0 {
		partners := unpaired.Above()
		paired := partners.Below()
		lower |= paired
		upper |= partners
		single |= unpaired &^ paired
		unpaired = (partners &^ threats).Above()
	}
	return lower, upper, single
}

// PairsReach reports whether the side that has just moved reaches a goal by always playing on top.
func PairsReach(p bitboard.Position, goal Goal) bool {
	lower, upper, single := Pairs(p)
	opponentGets := p.Own | lower // as it is the opponent's move
	playerGets := p.Opponent() | upper
	if single != 0 || opponentGets.HasFour() {
		return false
	}
	return goal == Draw || playerGets.HasFour()
}

// pairsToTheTop reports whether the pairs would also hold if they did not stop at any threat.
func pairsToTheTop(p bitboard.Position) bool {
	hasOddColumn := p.All.Playable()&bitboard.EvenRows != 0
	opponentGets := p.Own | p.Empty()&bitboard.OddRows
	return !hasOddColumn && !opponentGets.HasFour()
}

// pairings returns all of a side's pairings that reach a goal. Either side may be to move.
func pairings(game *grid.Game, side grid.Side, goal Goal) []*Plan {
	if game.Over() {
		return nil
	}
	var found []*Plan
	tryStart := func(start ...grid.Column) {
		p := &Plan{Game: *game, Side: side, Goal: goal, Start: start, Columns: Answer.Everywhere(), IsPairing: true}
		opening := p.Opening()
		if !opening.Over() && PairsReach(bitboard.Of(&opening), goal) {
			found = append(found, p)
		}
	}
	if game.Turn() != side {
		tryStart()
		return found
	}
	for _, c := range game.OpenColumns() {
		tryStart(c)
	}
	return found
}

// FindFullPairing returns a side's pairing that pairs off every empty cell, or nil.
// Programs get only these, which they can check without knowing of threats.
func FindFullPairing(_ *solver.Solver, game *grid.Game, side grid.Side, goal Goal) *Plan {
	for _, p := range pairings(game, side, goal) {
		opening := p.Opening()
		if pairsToTheTop(bitboard.Of(&opening)) {
			return p
		}
	}
	return nil
}

// pairedCell is what a pairing allows. Unlike other plans, it never has to mind a threat.
func (p *Plan) pairedCell(now stage) (bitboard.Set, Step) {
	if wins := now.Wins(); wins != 0 {
		return wins, Finish
	}
	if now.last == 0 {
		return now.Landing(p.Start[0]), Begin
	}
	return now.last.Above(), OnTop
}
