package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Pattern is what a person has to notice in order to avoid a slip, or to find a win.
type Pattern uint8

// NoPattern is for a slip that its kind describes well enough, or that has nothing to notice.
const (
	NoPattern      Pattern = iota
	ThreeInLine            // three of the opponent's, side by side or on top of each other, and the fourth cell playable
	GappedThree            // the same, across, with the fourth cell between them
	DiagonalThree          // the same, on a diagonal
	OpenedCell             // a disc makes a cell playable that the opponent's trap needs
	OwnThreatAbove         // a disc lets the opponent block the threat right above it
	OpenTwo                // two in a row that one disc turns into three with both ends open
	TwoThreats             // any other disc that makes a Fork
	StackedThreats         // a disc that makes a Stack
	FewSafeCells           // the game comes down to a Squeeze
	ForcingStart           // a longer trap, which starts with a threat that must be blocked
	QuietStart             // one that does not
)

// Runs reports whether a line goes in one of package bitboard's directions.
func Runs(line grid.Line, direction uint) bool { return bitboard.Set(line).Fours(direction) != 0 }

// patternOfSlip returns what a slip overlooked, if it is visible and its kind does not say it all.
func patternOfSlip(e *Explanation) Pattern {
	switch e.Kind {
	case MissedBlock:
		return patternOfThreat(e.Win.Four)
	case MissedTrap:
		return e.Win.Pattern
	case AllowedTrap:
		return patternOfAllowedTrap(e)
	}
	return NoPattern
}

// patternOfAllowedTrap blames the disc itself where that made the trap possible.
// Otherwise the fault was not to see the trap, and the pattern is the trap's.
func patternOfAllowedTrap(e *Explanation) Pattern {
	wasThereAlready := dangerIn(&e.Before, e.Win.In) != nil
	startsOnTop := e.Win.Steps[0].Column == e.Column
	switch {
	case wasThereAlready:
		return e.Win.Pattern
	case e.GivesUpThreat:
		return OwnThreatAbove
	case startsOnTop || e.opensCellFor(e.Line):
		return OpenedCell
	}
	return e.Win.Pattern
}

// patternOfThreat returns what a threat looks like to the side that must block it.
func patternOfThreat(t Threat) Pattern {
	left := grid.Cell{Column: t.Column - 1, Row: t.Row}
	right := grid.Cell{Column: t.Column + 1, Row: t.Row}
	isInAGap := left.OnGrid() && right.OnGrid() && t.Line.Contains(left) && t.Line.Contains(right)
	switch {
	case isInAGap:
		return GappedThree
	case Runs(t.Line, bitboard.Across), Runs(t.Line, bitboard.Upward):
		return ThreeInLine
	}
	return DiagonalThree
}

// patternOfWin returns what to look for in order to find a win in 2 or more. Every
// such win ends in a bind, where the loser has no safe column: two threats are playable
// (a Fork), or one lies right above another (a Stack), or each column is under one (a Squeeze).
func patternOfWin(w *Win) Pattern {
	isLong := w.In > 2
	startsByForcingABlock := w.Steps[0].Pressure == MustBlock
	switch {
	case isLong && startsByForcingABlock: // such a start is easier to find than the far end
		return ForcingStart
	case w.Bind.Shape == Squeeze: // near or far, that is found by counting cells
		return FewSafeCells
	case isLong:
		return QuietStart
	case w.Bind.Shape == Stack:
		return StackedThreats
	case grewFromOpenTwo(w.Bind):
		return OpenTwo
	}
	return TwoThreats
}

// grewFromOpenTwo reports whether a fork's threats are the two ends of three discs side by side,
// which were an open two a move earlier.
func grewFromOpenTwo(fork *Bind) bool {
	left, right := fork.Threats[0], fork.Threats[1]
	threeCellsBetween := left.Row == right.Row && right.Column-left.Column == 4
	return threeCellsBetween && Runs(left.Line, bitboard.Across) && Runs(right.Line, bitboard.Across)
}

// opensCellFor reports whether the disc makes a cell playable that the winner of
// a game needs: one of its four, or of the trap that led to that.
func (m *Move) opensCellFor(won *grid.Game) bool {
	needed := won.WinningLine() | FinalBind(won).Fours()
	opened := bitboard.Of(&m.Before).Landing(m.Column).Above()
	return opened&bitboard.Set(needed) != 0
}
