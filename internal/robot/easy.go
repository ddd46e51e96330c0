package robot

import "connect4/internal/grid"

// easy plays like a beginner. It takes a win, and blocks three side by side or
// on top of each other, but overlooks diagonals and lines with a gap. Otherwise
// it adds to its own lines, towers above all, with no thought for what comes next.
func easy(t turn) grid.Column {
	const winning, blocking, whim = 10_000, 1_000, 5
	b := boardOf(t.game)
	var ratings []rating
	for _, c := range middleFirst {
		if !b.hasRoom(c) {
			continue
		}
		appeal, cell := 0, b.landing(c)
		for _, l := range linesThrough[cell] {
			switch mine, theirs := (l.cells & b.mine).count(), (l.cells & b.theirs).count(); {
			case mine == 3:
				appeal += winning
			case theirs == 3 && !l.diagonal && l.ends>>cell&1 == 1:
				appeal += blocking
			case theirs == 0 && l.upright:
				appeal += 1 + 3*mine
			case theirs == 0:
				appeal += 1 + mine
			}
		}
		ratings = append(ratings, rating{c, appeal})
	}
	return t.pick(ratings, whim)
}
