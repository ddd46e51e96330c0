package plan

import (
	"math/rand/v2"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A prover tests whether a rule, which is a plan's word for each column, reaches
// a goal: it plays every move that the rule allows against every defence.
//
// Most rules fail, and the failure shows soon if the defence is varied early in
// the game. So the prover makes short attempts, each with the moves in a new random
// order and with a little more patience than the last. What an attempt has
// proved is remembered, so that a later one does not repeat the work.
type prover struct {
	side   grid.Side // the player, who follows the rule
	goal   Goal
	budget int      // how many more positions may be visited, for all rules together
	chance rand.PCG // never seeded, so that a position always gets the same plan

	// facts is a hash table, in which a newer fact replaces an older one.
	facts [1 << tableBits]fact

	// These fields belong to the latest attempt.
	rule       *rule
	patience   int      // how many more positions it may visit; negative once it has given up
	failedGame []choice // the player's choices in a game that missed the goal, the last one first
}

// Effort is counted in positions visited with the opponent to move. Which plans
// are found depends on each of these numbers.
const (
	fullBudget    = 60_000 // for all the plans of one position
	firstPatience = 24     // for the first attempt at a rule
	tableBits     = 15     // the table of facts has 2^tableBits slots
)

// A fact is that a rule reaches the goal from a position with the opponent to move.
type fact struct {
	position bitboard.Set // its exactKey
	rule     *rule
}

// A choice is a move that a rule allowed the player, with all that is needed to
// ask whether another rule would have allowed the same move.
type choice struct {
	candidates bitboard.Set // the moves that the rule chose among
	last       bitboard.Set // the disc that the opponent had just played
	taken      bitboard.Set
}

// A verdict is what the prover found out about a rule.
type verdict int

const (
	undecided verdict = iota // the rule's share of the budget ran out
	proved                   // every game under the rule reaches the goal
	refuted                  // failedGame holds a game that does not
)

// prove tests a rule from a stage at which the plan's start has been played and
// the game is not over. It begins no attempt once the budget is down to a quarter
// of what it was, which leaves something for the rules that are tested later.
func (p *prover) prove(r *rule, from stage) verdict {
	reserve := p.budget / 4
	patience := firstPatience
	for p.budget > reserve {
		if verdict := p.attempt(r, from, patience); verdict != undecided {
			return verdict
		}
		patience += patience / 8
	}
	return undecided
}

// attempt searches once, and gives up after visiting as many positions as its
// patience allows. The positions visited are charged to the budget.
func (p *prover) attempt(r *rule, from stage, patience int) verdict {
	p.rule = r
	p.patience = patience
	p.failedGame = p.failedGame[:0]

	var holds bool
	if from.Turn() == p.side {
		holds = p.ownTurn(from.Position, from.last)
	} else {
		holds = p.theirTurn(from.Position)
	}
	visited := patience - p.patience
	p.budget -= visited

	switch {
	case p.patience < 0:
		return undecided
	case holds:
		return proved
	default:
		return refuted
	}
}

// allowsFailedGame reports whether a rule allows every choice of the game that
// has just refuted another rule. If so, the same game refutes this rule too.
func (p *prover) allowsFailedGame(r *rule) bool {
	// Go through the game in the order of play, which is from the end of the list.
	for i := len(p.failedGame) - 1; i >= 0; i-- {
		choice := p.failedGame[i]
		allowed, _ := r.wishes.among(choice.candidates, choice.last)
		if allowed&choice.taken == 0 {
			return false
		}
	}
	return true
}

// theirTurn reports whether the rule reaches the goal against every move of the
// opponent, who is to move. It also returns false when the attempt runs out of patience.
func (p *prover) theirTurn(position bitboard.Position) bool {
	here := fact{position: exactKey(position), rule: p.rule}
	slot := &p.facts[slotOf(here.position)]
	if *slot == here {
		return true
	}

	opponentWinsNow := position.Wins() != 0
	if opponentWinsNow {
		return false
	}
	opponentDiscs := position.Own
	playerDiscs := position.Opponent()
	if p.goal == Win && !hasRoomForFour(playerDiscs, position.Empty()) {
		return false
	}
	if p.goal == Draw && !hasRoomForFour(opponentDiscs, position.Empty()) {
		return true
	}

	p.patience--
	if p.patience < 0 {
		return false
	}
	// Only the safe moves need a search: any other lets the player make four at once.
	untried := position.SafeMoves()
	for untried != 0 {
		cell := randomCell(untried, &p.chance)
		untried &^= cell
		if !p.ownTurn(position.Play(cell), cell) {
			return false
		}
	}
	*slot = here
	return true
}

// ownTurn reports whether every move that the rule allows the player reaches the
// goal. The player is to move, has no four to make, and has nothing left of the
// plan's start; last is the disc that the opponent has just played. A choice that
// fails is added to failedGame.
func (p *prover) ownTurn(position bitboard.Position, last bitboard.Set) bool {
	if position.Empty() == 0 {
		return p.goal == Draw
	}
	// Under every rule the player first sets a trap, which wins, or else blocks a four.
	if position.Traps() != 0 {
		return true
	}
	if blocks := position.Blocks(); blocks != 0 {
		return p.theirTurn(position.Play(blocks.First()))
	}

	candidates := calmMoves(position)
	untried, _ := p.rule.wishes.among(candidates, last)
	for untried != 0 {
		cell := randomCell(untried, &p.chance)
		untried &^= cell
		if !p.theirTurn(position.Play(cell)) {
			p.failedGame = append(p.failedGame, choice{candidates: candidates, last: last, taken: cell})
			return false
		}
	}
	return true
}

// exactKey returns a number that no other position has. A column of height h adds 2^h-1 for
// its discs and less than 2^h for those of the side to move, so the sum tells both. Position.Key
// would not do: it is the same for a mirror image, and a plan tells left from right.
func exactKey(p bitboard.Position) bitboard.Set { return p.All + p.Own }

// hasRoomForFour reports whether a side's discs would hold a four if that side got every empty cell.
func hasRoomForFour(discs, empty bitboard.Set) bool { return (discs | empty).HasFour() }

// slotOf returns a position's index in the table of facts. It is Fibonacci hashing:
// the multiplication stirs every bit into the top ones, which become the index.
func slotOf(position bitboard.Set) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15 // 2^64 divided by the golden ratio
	return (uint64(position) * goldenRatio) >> (64 - tableBits)
}
