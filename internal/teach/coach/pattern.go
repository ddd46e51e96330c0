package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Pattern is what a person has to notice in order to avoid a slip, or to find a win.
type Pattern uint8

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

// Runs reports whether a line goes along one of package bitboard's steps.
func Runs(line grid.Line, step uint) bool { return bitboard.Set(line).Fours(step) != 0 }

// pattern returns what the threat looks like to the side that must block it.
func (t Threat) pattern() Pattern {
	switch line, cell := bitboard.Set(t.Line), bitboard.At(t.Column, t.Row); {
	case cell&(line<<bitboard.Across)&(line>>bitboard.Across) != 0:
		return GappedThree
	case Runs(t.Line, bitboard.Across), Runs(t.Line, bitboard.Upward):
		return ThreeInLine
	}
	return DiagonalThree
}

// A Win is a line of play that ends in four, from a position in which the winner is to move.
type Win struct{ Start, Line *grid.Game }

// In returns how many discs the winner needs.
func (w Win) In() int { return (w.Line.Discs() - w.Start.Discs() + 1) / 2 }

// Bind returns what a perfect win in 2 or more comes down to.
func (w Win) Bind() *Bind { return FinalBind(w.Line) }

// Pattern returns how a perfect win in 2 or more starts.
func (w Win) Pattern() Pattern {
	switch b := w.Bind(); {
	case w.In() > 2 && w.Start.After(w.Line.Move(w.Start.Discs())).CanWin(w.Start.Turn()):
		return ForcingStart
	case b.Shape == Squeeze:
		return FewSafeCells
	case w.In() > 2:
		return QuietStart
	case b.Shape == Stack:
		return StackedThreats
	case b.isOpenThree():
		return OpenTwo
	}
	return TwoThreats
}

func (b *Bind) isOpenThree() bool {
	left, right := b.Threats[0], b.Threats[1]
	return left.Row == right.Row && right.Column-left.Column == 4 && Runs(left.Line, bitboard.Across) && Runs(right.Line, bitboard.Across)
}

// Win returns the win that a visible slip missed or allowed.
func (e *Explanation) Win() Win {
	if e.Kind.MissesChance() {
		return Win{&e.Before, e.Line}
	}
	return Win{e.After(), e.Line}
}

// Pattern returns what a slip overlooked, if its kind does not say it all. Most deep ones have none.
func (e *Explanation) Pattern() Pattern {
	switch {
	case e.Kind == MissedWin, e.Kind == UnderThreat:
		return NoPattern
	case e.Kind == MissedBlock:
		return Playable(&e.Before, e.Side().Other()).pattern()
	case e.Kind == MissedTrap, e.Kind == AllowedTrap && DangerIn(&e.Before, e.Win().In()) != nil: // it stood without the disc
		return e.Win().Pattern()
	case e.GivenUp() != nil:
		return OwnThreatAbove
	case e.Kind == Deep:
		return NoPattern
	case e.Line.Move(e.Disc()) == e.Column || e.opensCellFor(e.Line):
		return OpenedCell
	}
	return e.Win().Pattern()
}
