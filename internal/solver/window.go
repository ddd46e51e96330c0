package solver

import "connect4/internal/grid"

// narrow returns p's score, limited to the range from low to high. It asks
// whether the score reaches one target after another until one value is left.
func (w *worker) narrow(p position, low, high Score) Score {
	lower, upper := w.knownBounds(p)
	lower, upper = min(max(lower, low), high), max(min(upper, high), low)
	for lower < upper {
		target := nextTarget(lower, upper, p.Discs)
		if score := w.lead(p, target); score >= target {
			lower = min(score, upper)
		} else {
			upper = max(score, lower)
		}
	}
	return lower
}

// knownBounds returns the range in which p's score lies, without any search.
// The two differ only if p meets the requirements of a search.
func (w *worker) knownBounds(p position) (lower, upper Score) {
	switch {
	case p.Opponent().HasFour():
		return -winWith(p.Discs), -winWith(p.Discs)
	case p.Discs == grid.Cells:
		return 0, 0
	case p.Wins() != 0:
		return winWith(p.Discs + 1), winWith(p.Discs + 1)
	case p.SafeMoves() == 0:
		return -winWith(p.Discs + 2), -winWith(p.Discs + 2)
	}
	if known, ok := w.book.Lookup(p.Discs, p.Key()); ok {
		return Score(known.Score), Score(known.Score)
	}
	return -winWith(p.Discs + 4), winWith(p.Discs + 3)
}

// quickWin is the score above which a search is too shallow to cost much.
const quickWin Score = 10

// nextTarget picks the next question, above lower and at most upper.
//
// A target far from 0 ends the game early, so its search is shallow and cheap:
// those come first, and catch the quick wins and losses. Most other scores are
// near 0, where following up prunes best, so the rest go outward from there.
func nextTarget(lower, upper Score, discs int) Score {
	switch {
	case upper > quickWin && upper >= -lower:
		return max(lower+1, upper-upper/4)
	case lower < -quickWin:
		return min(upper, lower+1-lower/4)
	case lower >= 0:
		return lower + 1
	case upper <= 0:
		return upper
	}
	return Score(1 - discs%2) // does the first player win?
}
