package coach

import (
	"connect4/internal/grid"
	"connect4/internal/teach/plan"
)

// A Refutation is what is wrong with an answer to an exercise. It does not give the right one away.
type Refutation struct {
	Move

	// Win is the opponent's, if the move loses within the horizon. Otherwise it is
	// nil, and all that there is to show is the opponent's reply.
	Win *Win

	Replied        *grid.Game // the game after that reply
	ReplyThreatens bool       // whether the reply threatens four
}

// Refute returns what is wrong with a move, given perfect play from after it. The
// move is not the game's last disc, as that has no choice and so cannot be wrong.
func Refute(m *Move, line *grid.Game) *Refutation {
	replied := line.Until(m.Disc() + 1)
	r := &Refutation{Move: *m, Replied: &replied, ReplyThreatens: replied.CanWin(m.Side().Other())}
	if m.Played < 0 && m.PlayedIn() <= Horizon {
		r.Win = winAlong(m.After(), line)
	}
	return r
}

// A Detour is how a column leaves a plan.
type Detour struct {
	Column grid.Column
	Asked  plan.Step // what the plan asked for

	// UnderOwnThreat is whether the plan passes over the column for that reason.
	// The column may then look like just what was asked for.
	UnderOwnThreat bool
}

// DetourFrom returns how a move leaves a plan, which must not allow it.
func DetourFrom(p *plan.Plan, m *Move) Detour {
	_, asked := p.Next(&m.Before)

	// A pairing, and the earlier steps of any plan, name their columns whatever lies above.
	mindsThreats := asked >= plan.OnTop && !p.IsPairing
	return Detour{Column: m.Column, Asked: asked, UnderOwnThreat: mindsThreats && m.GivesUpThreat}
}
