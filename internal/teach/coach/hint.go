package coach

// A Hint is help with a position, from what to look for to the column itself.
type Hint struct {
	*Analysis
	Focus   Focus
	Pattern Pattern // what the win looks like, for NearWin and FarWin
	Merit   Merit   // the best column, and the plainest thing that it does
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
	best := &Move{Before: *a.Game, Column: a.Column(), Played: a.Best, Best: a.Best}
	hint := &Hint{Analysis: a, Focus: focusOf(a), Merit: MeritOf(best, a)}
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
	case a.ColumnsOfKind(AllowedTrap) != nil:
		return TheirTrap
	case a.ColumnsOfKind(UnderThreat) != nil:
		return UnsafeColumn
	case losesWithin(Horizon):
		return NearLoss
	case winsWithin(2 * Horizon):
		return FarWin
	}
	return NothingUrgent
}

// IsPressing reports whether a four or a trap is near, whatever the player does. That comes before any other advice.
func (h *Hint) IsPressing() bool {
	switch h.Focus {
	case TheirTrap:
		return dangerIn(h.Game, Horizon) != nil
	case UnsafeColumn, FarWin, NothingUrgent:
		return false
	}
	return true
}
