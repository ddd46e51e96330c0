package robot

import "connect4/internal/grid/bitboard"

// An eye says what a position is worth to each side, at a look.
type eye struct {
	one, two, three int // for each line that it can still make, and has at least so many discs in
	threat          int // for each cell that would complete one across or diagonally
	luckyThreat     int // in addition, if it is on a row that the side tends to get in the end
}

// judge returns what the side to move thinks of a position.
func (e *eye) judge(p bitboard.Position) int {
	myRows := bitboard.OwnRows(p.Turn())
	return e.worth(p.Own, p.Empty(), myRows) - e.worth(p.Opponent(), p.Empty(), ^myRows)
}

func (e *eye) worth(discs, empty, luckyRows bitboard.Set) (total int) {
	const upward, falling, across, rising = bitboard.Upward, bitboard.Falling, bitboard.Across, bitboard.Rising
	room := discs | empty
	total = e.lines(room.Fours(upward), discs.Ones(upward), discs.Twos(upward), discs.Threes(upward)) +
		e.lines(room.Fours(falling), discs.Ones(falling), discs.Twos(falling), discs.Threes(falling)) +
		e.lines(room.Fours(across), discs.Ones(across), discs.Twos(across), discs.Threes(across)) +
		e.lines(room.Fours(rising), discs.Ones(rising), discs.Twos(rising), discs.Threes(rising))
	threats := empty & (discs.Gaps(falling) | discs.Gaps(across) | discs.Gaps(rising))
	return total + e.threat*threats.Count() + e.luckyThreat*(threats&luckyRows).Count()
}

// lines returns the worth of the open lines of one direction. It is called for
// each, with no loop, because shifts by a constant are much the faster.
func (e *eye) lines(open, ones, twos, threes bitboard.Set) int {
	return e.one*(open&ones).Count() + e.two*(open&twos).Count() + e.three*(open&threes).Count()
}
