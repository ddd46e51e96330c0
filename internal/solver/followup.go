package solver

import "connect4/internal/grid/bitboard"

// Following up is a strategy that needs no search (Allis's claim-even and
// odd-threat rules). I split the empty cells into pairs, one above the other,
// and whenever the opponent takes the lower cell of a pair I claim the upper.
// A column may have one playable cell left over. As long as the number of those
// is even, I can answer one with another, and so I never run out of answers.
//
// As the second player, I pair so that I claim the even rows. A threat of mine
// on a claimed cell ends the game, so the cells above it are never reached.
//
// As the first player, I face an odd number of empty cells, and need a threat on
// an odd row to put an odd number of them out of reach. I claim the odd rows in
// that column, and the even rows in the others.
//
// If the opponent has no line in all that is left to them, I cannot lose.

// followUp works out the strategy for the side that has just moved into p and
// has the given threats. The side to move must have no win at once.
func followUp(p position, threats bitboard.Set) (claimed, reached bitboard.Set, holds bool) {
	buried := p.Empty() &^ p.All.Playable()
	threats &= buried // a playable threat is simply blocked
	myRows, reached := evenRows, (threats & evenRows).UpToLowest()

	if firstPlayerMoved := p.Discs&1 == 1; firstPlayerMoved {
		odd := threats & oddRows & reached
		if odd == 0 {
			// I can claim nothing, but playing on top still stops every upright line.
			theirs := p.Own | p.Empty()
			return 0, allCells, theirs.Fours(across)|theirs.Fours(falling)|theirs.Fours(rising) == 0
		}
		if odd&thirdRow != 0 {
			odd &= thirdRow // the lower the threat, the sooner it wins
		}
		odd &= -odd
		myRows ^= (odd>>2 | odd>>4) & bottomRow * firstColumn
		reached &= odd.UpToLowest()
	}

	claimed = buried & reached & myRows
	theirs := p.Own | p.Empty()&reached&^claimed
	// A line across comes too late if I complete the same line in a lower row.
	inTime := (p.Opponent() | claimed).Fours(across).UpToLowest()
	lines := theirs.Fours(across)&inTime | theirs.Fours(falling) | theirs.Fours(rising) | theirs.Fours(upward)
	return claimed, reached, lines == 0
}

// followUpScore returns a score that is sure for the side to move in p, by
// playing a holding move and following up. It looks no further than target.
func (k *children) followUpScore(p position, target Score) Score {
	if target <= 0 {
		return 0
	}
	// A line is complete before the cells above its last disc are filled, so
	// one that needs nothing above row 6, 4 or 2 scores 1, 2 or 3.
	lowEnough := bottomRow * (firstColumn >> uint(2*(target-1)))
	for rest := k.holding; rest != 0; rest = rest.rest() {
		c := rest.first()
		// Each two cells that stay empty bring the win one move nearer: those
		// out of reach, and the pairs of all claimed threats but the first.
		score := Score((allCells&^k.reached[c]).Count()/2 + (k.threats[c] & k.claimed[c]).Count())
		if score >= target {
			return score
		}
		if (p.Own | k.move[c] | k.claimed[c]&lowEnough).HasFour() {
			return target
		}
	}
	return 0
}
