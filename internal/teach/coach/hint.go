package coach

import "connect4/internal/solver"

// A Hint is help with a position, from what to look for to the column itself.
type Hint struct {
	*Analysis
	Focus   Focus
	Pattern Pattern // what the win looks like, for NearWin and FarWin
	Reason  Reason  // the best column, and the plainest thing that it does
}

// A Focus is the most pressing thing to look for in a position.
type Focus uint8

// A position has the first of these that fits.
const (
	OwnFour       Focus = iota // the side to move can make four
	NoSafeColumn               // it loses in 1, whatever it plays
	TheirFour                  // it must block
	NearWin                    // it can win within the horizon
	TheirTrap                  // some column allows a trap
	UnsafeColumn               // some column lies right under the opponent's threat
	NearLoss                   // it loses within the horizon, whatever it plays
	FarWin                     // it can win within twice the horizon
	NothingUrgent              // none of those
)

// HintFor returns help with an analysed position, in a game that is not over.
func HintFor(a *Analysis) *Hint {
	hint := &Hint{Analysis: a, Focus: focusOf(a), Reason: reasonToPlayBest(a)}
	if hint.Focus == NearWin || hint.Focus == FarWin {
		hint.Pattern = winAlong(a.Game, a.Line).Pattern
	}
	return hint
}

func focusOf(a *Analysis) Focus {
	winsWithin := func(n int) bool { return a.Best > 0 && a.BestIn() <= n }
	losesWithin := func(n int) bool { return a.Best < 0 && a.BestIn() <= n }
	switch {
	case winsWithin(1):
		return OwnFour
	case losesWithin(1):
		return NoSafeColumn
	case a.Game.CanWin(a.Game.Turn().Other()):
		return TheirFour
	case winsWithin(Horizon):
		return NearWin
	case a.columnsOfKind(AllowedTrap) != nil:
		return TheirTrap
	case a.columnsOfKind(UnderThreat) != nil:
		return UnsafeColumn
	case losesWithin(Horizon):
		return NearLoss
	case winsWithin(2 * Horizon):
		return FarWin
	}
	return NothingUrgent
}

// reasonToPlayBest returns the four that the best column makes or blocks, or else what it leads to.
func reasonToPlayBest(a *Analysis) Reason {
	cells := a.Game.Grid()
	r := Reason{Side: a.Game.Turn(), Column: a.Column()}
	switch {
	case cells.WinsAt(r.Column, r.Side):
		r.Effect = MakesFour
	case cells.WinsAt(r.Column, r.Side.Other()):
		r.Effect = BlocksFour
	case a.Best.Outcome() == solver.Draw:
		r.Effect = KeepsDraw
	case a.Best.Outcome() == solver.Win:
		r.Effect = KeepsWin
		r.In = a.BestIn()
	default:
		r.Effect = HoldsOut
		r.In = a.BestIn()
	}
	return r
}
