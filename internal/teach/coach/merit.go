package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// A Merit is what a column does that a person can see coming, or else what its score
// shows. Its Effect says which of the fields after that are set.
type Merit struct {
	Side   grid.Side
	Effect Effect

	Worse  []grid.Column
	Danger Danger
	In     int
	Bind   *Bind
}

// An Effect is a thing that a column does.
type Effect uint8

// NoEffect is the effect of the zero Merit.
const NoEffect Effect = 0

// What a column does on the grid.
const (
	MakesFour   Effect = iota + 1
	SetsTrap           // it leaves the opponent in the Bind
	BlocksFour         // it takes the cell where the opponent would make four
	OutrunsTrap        // it threatens four, which leaves no time for the Danger
	StopsTrap          // it spoils the Danger
	AvoidsFour         // the Worse columns let the opponent make four on top
	AvoidsTrap         // the Worse columns let the opponent set a trap

	// What only its score shows.
	WinsShortly     // it wins In a few discs
	KeepsWin        // it wins In many
	KeepsDraw       // it draws
	HoldsOut        // it loses In so many discs all the same
	AvoidsQuickLoss // it loses, but beyond the horizon
)

// IsOnTheGrid reports whether the effect is more than what the column's score shows.
func (e Effect) IsOnTheGrid() bool { return e < WinsShortly }

// MeritOf returns the plainest thing that a move does, which must be no visible slip.
// The analysis is of the position before the move.
func MeritOf(m *Move, analysis *Analysis) Merit {
	if merit := nearEnd(m); merit.Effect != NoEffect {
		return merit
	}
	if danger := dangerIn(&m.Before, Horizon); danger != nil {
		return dangerMet(m, *danger)
	}
	if merit := pitfallAvoided(m, analysis); merit.Effect != NoEffect {
		return merit
	}
	return scoreKept(m)
}

// dangerMet says how a move deals with a win that the opponent had coming. It must do so, as it does not lose soon.
func dangerMet(m *Move, danger Danger) Merit {
	merit := Merit{Side: m.Side(), Danger: danger}
	switch {
	case danger.In == 1:
		merit.Effect = BlocksFour
	case m.After().CanWin(m.Side()):
		merit.Effect = OutrunsTrap
	default:
		merit.Effect = StopsTrap
	}
	return merit
}

// nearEnd says how the game ends after a move. Its merit has NoEffect unless the end comes soon.
func nearEnd(m *Move) Merit {
	const shortWin = Horizon + 2 // a win that is worth announcing, even if it could not be seen
	after := m.After()
	bind := BindOf(after)
	hadToBlock := m.Before.CanWin(m.Side().Other()) // then the block is the point, and not the win

	merit := Merit{Side: m.Side()}
	switch {
	case after.Winner() != grid.Nobody:
		merit.Effect = MakesFour
	case bind != nil:
		merit.Effect = SetsTrap
		merit.Bind = bind
	case m.Played > 0 && m.PlayedIn() <= shortWin && !hadToBlock:
		merit.Effect = WinsShortly
		merit.In = m.PlayedIn()
	case m.Played < 0 && m.PlayedIn() <= Horizon:
		merit.Effect = HoldsOut
		merit.In = m.PlayedIn()
	}
	return merit
}

// pitfallAvoided praises a right answer by naming the other columns that would have
// lost soon, the quickest losses first. Its merit has NoEffect if there are none.
func pitfallAvoided(m *Move, analysis *Analysis) Merit {
	merit := Merit{Side: m.Side()}
	underThreat := analysis.ColumnsOfKind(UnderThreat)
	allowingTrap := analysis.ColumnsOfKind(AllowedTrap)
	switch {
	case underThreat != nil:
		merit.Effect = AvoidsFour
		merit.Worse = underThreat
	case allowingTrap != nil:
		merit.Effect = AvoidsTrap
		merit.Worse = allowingTrap
	}
	return merit
}

// scoreKept is the merit of last resort: what the move leads to under perfect play.
func scoreKept(m *Move) Merit {
	merit := Merit{Side: m.Side()}
	switch m.Played.Outcome() {
	case solver.Win:
		merit.Effect = KeepsWin
		merit.In = m.PlayedIn()
	case solver.Draw:
		merit.Effect = KeepsDraw
	case solver.Loss:
		merit.Effect = AvoidsQuickLoss
	}
	return merit
}
