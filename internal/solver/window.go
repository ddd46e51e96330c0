package solver

import "connect4/internal/grid"

// narrow returns p's score, limited to the range from low to high. It asks
// whether the score reaches one target after another until one value is left.
func (w *worker) narrow(p position, low, high Score) Score {
	lower, upper := w.knownBounds(p)
	lower = clamp(lower, low, high)
	upper = clamp(upper, low, high)
	for lower < upper {
		target := nextTarget(lower, upper, p.Discs)
		bound := w.lead(p, target) // a search may prove more than it was asked
		if bound >= target {
			lower = min(bound, upper)
		} else {
			upper = max(bound, lower)
		}
	}
	return lower
}

// clamp returns the number from low to high that is nearest to n.
func clamp[Number Score | int64](n, low, high Number) Number { return min(max(n, low), high) }

// knownBounds returns the range in which p's score lies, without any search. It
// gives the exact score wherever a search must not start: when the game is over,
// when the side to move wins at once, and when it has no safe move.
func (w *worker) knownBounds(p position) (lower, upper Score) {
	switch {
	case p.Opponent().HasFour():
		return exactly(-winWith(p.Discs))
	case p.Discs == grid.Cells:
		return exactly(0)
	case p.Wins() != 0:
		return exactly(winWith(p.Discs + 1))
	case p.SafeMoves() == 0:
		return exactly(-winWith(p.Discs + 2))
	}
	if entry, ok := w.book.Lookup(p.Discs, p.Key()); ok {
		return exactly(Score(entry.Score))
	}
	// Neither of the next two discs wins, so the third and the fourth are the soonest that can.
	return -winWith(p.Discs + 4), winWith(p.Discs + 3)
}

func exactly(score Score) (lower, upper Score) { return score, score }

// quickWin is the score above which a search is too shallow to cost much.
const quickWin Score = 10

// nextTarget picks the next question, above lower and at most upper.
//
// A target far from 0 ends the game early, so its search is shallow and cheap:
// those come first, and catch the quick wins and losses. Most other scores are
// near 0, where following up (followup.go) prunes best, so the rest go outward from there.
func nextTarget(lower, upper Score, discs int) Score {
	switch {
	case upper > quickWin && upper >= -lower: // a quick win? Try a quarter of the way towards 0.
		return max(upper-upper/4, lower+1)
	case lower < -quickWin: // a quick loss? Likewise.
		return min(lower-lower/4+1, upper)
	case lower >= 0:
		return lower + 1
	case upper <= 0:
		return upper
	}
	// The score may lie on either side of 0, so ask whether X wins.
	if grid.TurnAfter(discs) == grid.X {
		return 1
	}
	return 0 // O reaches a draw unless X wins
}
