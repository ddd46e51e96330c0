package robot

import "connect4/internal/grid"

// easy plays like a beginner. It takes a win, and blocks three in a row across
// or upright, but overlooks the opponent's diagonals. Otherwise it adds to its
// own lines, with no thought for what the opponent does next.
func easy(t turn) grid.Column {
	const winning, blocking, whim = 10_000, 1_000, 8
	b, luck := boardOf(t.game), t.luck(whim)
	best, bestAppeal := grid.Column(0), -1
	for _, c := range middleFirst {
		if !b.hasRoom(c) {
			continue
		}
		appeal := luck[c]
		for _, l := range linesThrough[b.landing(c)] {
			switch mine, theirs := (l.cells & b.mine).count(), (l.cells & b.theirs).count(); {
			case mine == 3:
				appeal += winning
			case theirs == 3 && !l.diagonal:
				appeal += blocking
			case theirs == 0:
				appeal += 1 + mine
			}
		}
		if appeal > bestAppeal {
			best, bestAppeal = c, appeal
		}
	}
	return best
}
