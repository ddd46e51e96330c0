package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// An Approval is what is good about a right answer to an exercise.
type Approval struct {
	Move
	Reason Reason

	// Stronger is a column that does better in the long run, or nil. Losing more slowly does not count.
	Stronger *grid.Column
}

// Approve finds what is good about a move.
func Approve(s *solver.Solver, m *Move) *Approval {
	analysis := Analyse(s, &m.Before)
	approval := &Approval{Move: *m, Reason: meritOf(m, analysis)}
	winsLater := 0 < m.Played && m.Played < m.Best
	if m.ChangesOutcome() || winsLater {
		best := analysis.Column()
		approval.Stronger = &best
	}
	return approval
}

// meritOf returns the reason to praise a move for. The analysis is of the position before the move.
func meritOf(m *Move, analysis *Analysis) Reason {
	if r := nearEnd(m); r.Effect != NoEffect {
		return r
	}
	if r := pitfallAvoided(m, analysis); r.Effect != NoEffect {
		return r
	}
	if r := ReasonFor(&m.Before, m.Column); r.Effect != NoEffect {
		return r
	}
	return scoreKept(m)
}

// nearEnd says how the game ends after a move. Its reason has NoEffect unless the end comes soon.
func nearEnd(m *Move) Reason {
	const shortWin = Horizon + 2 // a win that is worth announcing, even if it could not be seen
	after := m.After()
	bind := BindOf(after)
	hadToBlock := m.Before.CanWin(m.Side().Other()) // then the block is the point, and not the win

	r := Reason{Side: m.Side(), Column: m.Column}
	switch {
	case after.Winner() != grid.Nobody:
		r.Effect = MakesFour
	case bind != nil:
		r.Effect = SetsTrap
		r.Bind = bind
	case m.Played > 0 && m.PlayedIn() <= shortWin && !hadToBlock:
		r.Effect = WinsShortly
		r.In = m.PlayedIn()
	case m.Played < 0 && m.PlayedIn() <= Horizon:
		r.Effect = HoldsOut
		r.In = m.PlayedIn()
	}
	return r
}

// pitfallAvoided praises a right answer by naming the other columns that would have
// lost soon, the quickest losses first. Its reason has NoEffect if there are none.
func pitfallAvoided(m *Move, analysis *Analysis) Reason {
	r := Reason{Side: m.Side(), Column: m.Column}
	opponentHadAWinComing := dangerIn(&m.Before, Horizon) != nil
	if opponentHadAWinComing { // the move has stopped that win, which is higher praise
		return r
	}
	underThreat := analysis.columnsOfKind(UnderThreat)
	allowingTrap := analysis.columnsOfKind(AllowedTrap)
	switch {
	case underThreat != nil:
		r.Effect = AvoidsFour
		r.Worse = underThreat
	case allowingTrap != nil:
		r.Effect = AvoidsTrap
		r.Worse = allowingTrap
	}
	return r
}

// scoreKept is the reason of last resort: what the move leads to under perfect play.
func scoreKept(m *Move) Reason {
	r := Reason{Side: m.Side(), Column: m.Column}
	switch m.Played.Outcome() {
	case solver.Win:
		r.Effect = KeepsWin
		r.In = m.PlayedIn()
	case solver.Draw:
		r.Effect = KeepsDraw
	case solver.Loss:
		r.Effect = AvoidsQuickLoss
	}
	return r
}
