package robot

import "connect4/internal/grid/bitboard"

// An eye judges a position at a look, with no search. Its fields are the points
// that a side gets for what it has. A line is open if the opponent has no disc in it.
type eye struct {
	one   int // for each open line with at least one of the side's discs
	two   int // in addition, for each with at least two
	three int // in addition, for each with three

	threat      int // for each empty cell that would make four across or diagonally
	luckyThreat int // in addition, if the cell is on a row that the side tends to get in the end
}

// judge returns the points of the side to move, less the opponent's.
func (e *eye) judge(p bitboard.Position) int {
	myRows := bitboard.OwnRows(p.Turn())
	theirRows := ^myRows
	return e.points(p.Own, p.Empty(), myRows) - e.points(p.Opponent(), p.Empty(), theirRows)
}

// points returns what one side's discs are worth.
func (e *eye) points(discs, empty, luckyRows bitboard.Set) int {
	const (
		upward  = bitboard.Upward
		falling = bitboard.Falling
		across  = bitboard.Across
		rising  = bitboard.Rising
	)
	// The directions are written out, with no loop, because shifts by a constant are much faster.
	room := discs | empty
	total := e.linePoints(room.Fours(upward), discs.Ones(upward), discs.Twos(upward), discs.Threes(upward))
	total += e.linePoints(room.Fours(falling), discs.Ones(falling), discs.Twos(falling), discs.Threes(falling))
	total += e.linePoints(room.Fours(across), discs.Ones(across), discs.Twos(across), discs.Threes(across))
	total += e.linePoints(room.Fours(rising), discs.Ones(rising), discs.Twos(rising), discs.Threes(rising))

	threats := empty & (discs.Gaps(falling) | discs.Gaps(across) | discs.Gaps(rising))
	total += e.threat * threats.Count()
	total += e.luckyThreat * (threats & luckyRows).Count()
	return total
}

// linePoints returns what the open lines of one direction are worth. Each set has the first
// cells of some lines: the open ones, and those with at least one, two and three discs.
func (e *eye) linePoints(open, ones, twos, threes bitboard.Set) int {
	return e.one*(open&ones).Count() + e.two*(open&twos).Count() + e.three*(open&threes).Count()
}
