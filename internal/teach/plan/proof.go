package plan

import (
	"math/rand/v2"

	"connect4/internal/grid/bitboard"
)

// A proof plays rules out against every defence. Most rules fail, and soon if
// the defence is varied early in the game, so it tries moves in an order of
// chance, and keeps starting again with a little more patience.
type proof struct {
	goal   Goal
	chance rand.PCG
	budget int                  // how many more positions it may visit
	proved [1 << tableBits]fact // newer facts replace older ones

	rule     *rule
	patience int      // how many more positions this try may visit
	failure  []choice // the player's, from the last to the first, in a game that missed the goal
}

const tableBits, firstPatience = 15, 24

// A fact is that a rule reaches the goal from a position, with the opponent to move.
type fact struct {
	key  bitboard.Set
	rule *rule
}

// A choice is a move that a rule allowed.
type choice struct{ calm, last, cell bitboard.Set }

// holds tries a draft's first rule. It keeps a little of the budget for the others.
func (w *proof) holds(d *draft) (holds, decided bool) {
	if d.opening.Over() {
		return true, true
	}
	for patience, reserve := firstPatience, w.budget/4; w.budget > reserve; patience += patience / 8 {
		w.rule, w.patience, w.failure = d.rules[0], patience, w.failure[:0]
		if d.opening.Turn() == d.Side {
			holds = w.ownTurn(d.stage.Position, d.stage.last)
		} else {
			holds = w.theirTurn(d.stage.Position)
		}
		if w.budget -= patience - w.patience; w.patience >= 0 {
			return holds, true
		}
	}
	return false, false
}

// refutes reports whether another rule allows the very game in which the last one failed.
func (w *proof) refutes(r *rule) bool {
	for i := len(w.failure) - 1; i >= 0; i-- {
		c := w.failure[i]
		if allowed, _ := r.wishes.among(c.calm, c.last); allowed&c.cell == 0 {
			return false
		}
	}
	return true
}

func (w *proof) theirTurn(p bitboard.Position) bool {
	here := fact{p.Own + p.All, w.rule} // not p.Key, as a rule tells left from right
	known := &w.proved[here.key*0x9e3779b97f4a7c15>>(64-tableBits)]
	switch {
	case *known == here:
		return true
	case p.Wins() != 0, w.goal == Win && !(p.Opponent() | p.Empty()).HasFour():
		return false
	case w.goal == Draw && !(p.Own | p.Empty()).HasFour():
		return true
	}
	if w.patience--; w.patience < 0 {
		return false
	}
	for replies := p.SafeMoves(); replies != 0; {
		cell := anyOf(replies, &w.chance)
		if replies ^= cell; !w.ownTurn(p.Play(cell), cell) {
			return false
		}
	}
	*known = here
	return true
}

// ownTurn requires that the player has no four to make, and nothing left of the start.
func (w *proof) ownTurn(p bitboard.Position, last bitboard.Set) bool {
	switch blocks := p.Blocks(); {
	case p.Empty() == 0:
		return w.goal == Draw
	case p.Traps() != 0:
		return true
	case blocks != 0:
		return w.theirTurn(p.Play(blocks & -blocks))
	}
	calm := calm(p)
	for allowed, _ := w.rule.wishes.among(calm, last); allowed != 0; {
		cell := anyOf(allowed, &w.chance)
		if allowed ^= cell; !w.theirTurn(p.Play(cell)) {
			w.failure = append(w.failure, choice{calm, last, cell})
			return false
		}
	}
	return true
}
