package solver

import (
	"math/bits"

	"connect4/internal/grid/bitboard"
)

// weights are what makes a move worth searching early. The aim is not the best
// move but the cheapest proof. They affect speed alone, never a score.
type weights struct {
	// For each threat of mine after the move, and in addition if it is...
	threat   int64
	timely   int64 // not above a threat of the opponent's
	imminent int64 // just above a playable cell, which it denies the opponent
	stacked  int64 // just below another

	reply        int64 // for each safe reply
	two          int64 // for each line with two or more of my discs and none of theirs
	nearTwo      int64 // and in addition if it lacks only cells within two discs' reach
	theirLine    int64 // for each line across or diagonal that the opponent can still make
	theirUpright int64 // for each upright one: blocking those early wastes a disc

	row, column [lanes]int64 // for the cell played

	// In a deep search only, for each kind of grade in the history that is flawless.
	byCell, byThreats, byNeighbours int64

	// How far a grade moves, in 256ths of the way, when its move succeeds as the
	// first tried, succeeds after others, or fails before one that succeeds.
	routine, surprise, blame int64
}

// A role picks the weights: a side that needs a win likes other moves than one
// that needs to hold out, and both change their taste as the end comes near.
func roleOf(target Score, deep bool) (role int) {
	if target <= 0 {
		role = 1
	}
	if !deep {
		role += 2
	}
	return role
}

// order sets the priorities of the open children of p, and clears the rest.
func (w *worker) order(k *children, p position, open laneSet, target Score) {
	deep := isDeep(p, target)
	weights := &w.solver.weights[roleOf(target, deep)]
	k.rank(p, open, weights)
	for h := &w.history[p.Discs&1]; deep && open != 0; open = open.rest() {
		c := open.first()
		cell, threats, neighbours := h.grades(p, k, c)
		worth := weights.byCell*int64(*cell) + weights.byThreats*int64(*threats) + weights.byNeighbours*int64(*neighbours)
		k.priority[c] += worth / flawless * lanes
	}
}

// basePriority keeps every priority above 0.
const basePriority = 1 << 20

// rankPortable sets the priorities of the given children of p, and clears the rest.
func (k *children) rankPortable(p position, open laneSet, w *weights) {
	k.priority = [lanes]int64{}
	theirThreats := p.Opponent().Threats(p.Empty())
	// A move takes from the opponent the lines through its cell, and no others.
	theirs, mine := allCells&^p.Own, allCells&^p.Opponent()
	theirLines, theirUprights := linesIn(theirs), theirs.Fours(upward)
	myAcross, myFalling, myRising := mine.Fours(across), mine.Fours(falling), mine.Fours(rising)
	for ; open != 0; open = open.rest() {
		c := open.first()
		move, threats := k.move[c], k.threats[c]
		cell := bits.TrailingZeros64(uint64(move)) & 63
		own, playable := p.Own|move, (p.All | move).Playable()
		near := own | (playable|playable<<upward)&allCells
		twos := packLines(myAcross&own.Twos(across), myFalling&own.Twos(falling), myRising&own.Twos(rising))

		worth := w.row[cell%across] + w.column[cell/across] +
			w.reply*total(k.replies[c]) +
			w.two*total(twos) +
			w.nearTwo*total(twos&linesIn(near)) +
			w.theirLine*total(theirLines&linesAvoiding[cell]) +
			w.theirUpright*total(theirUprights&^(move|move>>1|move>>2|move>>3))
		if threats != 0 {
			worth += w.threat*total(threats) +
				w.timely*total(threats&(theirThreats&^move).UpToLowest()) +
				w.imminent*total(threats&(playable<<upward)) +
				w.stacked*total(threats&(threats>>upward))
		}
		k.priority[c] = (basePriority+worth)*lanes + int64(c)
	}
}

// linesAvoiding has, for each cell, the lines that do not pass through it.
var linesAvoiding = func() (lines [64]bitboard.Set) {
	for cell := range lines {
		lines[cell] = linesIn(allCells &^ (1 << cell))
	}
	return lines
}()

func total(b bitboard.Set) int64 { return int64(b.Count()) }

// linesIn has a bit for each line across or diagonal that lies wholly in b.
func linesIn(b bitboard.Set) bitboard.Set {
	return packLines(b.Fours(across), b.Fours(falling), b.Fours(rising))
}

// packLines puts three sets of first cells of lines in one word. All start in the
// four left columns, rising ones in the three lower rows and falling ones in the rest.
func packLines(acrossLines, fallingLines, risingLines bitboard.Set) bitboard.Set {
	return acrossLines | (fallingLines|risingLines)<<32
}
