package plan

import "math/rand/v2"

// A proof plays rules out against every defence. Most rules fail, and soon if
// the defence is varied early in the game, so it tries moves in an order of
// chance, and keeps starting again with a little more patience.
type proof struct {
	goal   Goal
	chance rand.PCG
	budget int                   // how many more positions it may visit
	proved *[1 << tableBits]fact // newer facts replace older ones

	rule     *rule
	patience int      // how many more positions this try may visit
	failure  []choice // the player's, in a game that missed the goal
}

const (
	tableBits     = 15
	firstPatience = 16
)

// A fact is that a rule reaches the goal from a position, with the opponent to move.
type fact struct {
	key  cells
	rule *rule
}

// A choice is a move that a rule allowed.
type choice struct{ calm, last, cell cells }

// holds reports whether a rule is proved to reach the goal after an opening.
func (w *proof) holds(r *rule, o *opening) bool {
	walk := w.theirTurn
	if o.ownTurn() {
		walk = w.ownTurn
	}
	for patience := firstPatience; w.budget > 0; patience += patience / 8 {
		w.rule, w.patience, w.failure = r, patience, w.failure[:0]
		holds := walk(o.position)
		if w.budget -= patience - w.patience; w.patience >= 0 {
			return holds
		}
	}
	return false
}

// refutes reports whether another rule allows the very game in which the last one failed.
func (w *proof) refutes(r *rule) bool {
	for _, c := range w.failure {
		if allowed, _ := r.wishes.among(c.calm, c.last); allowed&c.cell == 0 {
			return false
		}
	}
	return true
}

func (w *proof) theirTurn(p position) bool {
	known := &w.proved[p.key()*0x9e3779b97f4a7c15>>(64-tableBits)]
	switch {
	case *known == fact{p.key(), w.rule}:
		return true
	case p.blocks() != 0, w.goal == Win && !(p.own | p.empty()).HasFour():
		return false
	case w.goal == Draw && !(p.theirs() | p.empty()).HasFour():
		return true
	}
	if w.patience--; w.patience < 0 {
		return false
	}
	for replies := p.replies(); replies != 0; {
		cell := anyOf(replies, &w.chance)
		if replies ^= cell; !w.ownTurn(p.reply(cell)) {
			return false
		}
	}
	*known = fact{p.key(), w.rule}
	return true
}

// ownTurn requires that the player has no four to make.
func (w *proof) ownTurn(p position) bool {
	if p.empty() == 0 {
		return w.goal == Draw
	}
	if p.traps() != 0 {
		return true
	}
	if blocks := p.blocks(); blocks != 0 {
		return w.theirTurn(p.play(blocks & -blocks))
	}
	calm := p.calm()
	for allowed, _ := w.rule.wishes.among(calm, p.last); allowed != 0; {
		cell := anyOf(allowed, &w.chance)
		if allowed ^= cell; !w.theirTurn(p.play(cell)) {
			w.failure = append(w.failure, choice{calm, p.last, cell})
			return false
		}
	}
	return true
}
