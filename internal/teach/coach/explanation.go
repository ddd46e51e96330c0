package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// An Explanation is a move with all that it takes to show what is wrong with it, or good about it.
type Explanation struct {
	Move
	Better []grid.Column // the columns that would have been no slip

	// Line is a game played perfectly to its end: from before the disc if that
	// missed a chance, and otherwise from after it.
	Line *grid.Game
	Win  *Win  // the line's, for either side, if that is within the horizon; a visible slip always has one
	Bind *Bind // the position in the line where the loser has no safe column left, or nil

	Pattern Pattern // what a slip overlooked
	GivenUp *Threat // the mover's own, if the disc lets the opponent block it, or nil

	// Reason is why another column is better than a deep slip, or what a disc does that is no slip.
	Reason Reason

	// Reply is the opponent's answer to a deep slip, if that makes a threat for later, or nil.
	Reply *Reason

	// Plan is what makes the disc good or bad, or nil. Finding one takes long, so Explain leaves it out.
	Plan *ExplainedPlan
}

// Explain explains a move.
func Explain(s *solver.Solver, m Move) *Explanation {
	start := m.After()
	if m.Kind.MissesChance() {
		start = &m.Before
	}
	e := &Explanation{
		Move:    m,
		Better:  m.Better(s),
		Line:    BestLine(s, start),
		GivenUp: givenUp(&m.Before, m.Column),
	}
	e.Win = winInSight(&m, e.Line)
	e.Bind = finalBind(e.Line)
	e.Pattern = patternOfSlip(e)

	switch {
	case m.Kind == Deep:
		e.Reason = Compare(&m, e.Better, e.Line)
		e.Reply = threateningReply(&m, e.Line)
	case m.Kind == NoSlip && !m.After().Over():
		e.Reason = ReasonFor(&m.Before, m.Column)
	}
	return e
}

// ExplainColumn explains any legal move, with a plan where its end is too far to see.
func ExplainColumn(s *solver.Solver, game *grid.Game, c grid.Column) *Explanation {
	e := Explain(s, Judge(s, game, c))
	e.findPlan(s)
	return e
}

// findPlan looks for the explanation's Plan, unless a near win or a threat given up is reason enough.
func (e *Explanation) findPlan(s *solver.Solver) {
	slipGaveUpThreat := e.Kind == Deep && e.GivesUpThreat
	if e.Win == nil && !slipGaveUpThreat {
		e.Plan = ExplainPlan(planBehind(s, &e.Move))
	}
}

// winInSight returns the win in a move's line of perfect play, or nil if there is none
// within the horizon. The mover's own win counts from before the move, and the opponent's from after it.
func winInSight(m *Move, line *grid.Game) *Win {
	var win *Win
	switch line.Winner() {
	case grid.Nobody:
		return nil
	case m.Side():
		win = winAlong(&m.Before, line)
	default:
		win = winAlong(m.After(), line)
	}
	if win.In > Horizon {
		return nil
	}
	if m.Kind == MissedBlock {
		// The disc may have opened another four too, but the one to show is the one that was missed.
		win.Four = playableThreat(&m.Before, win.Winner())
	}
	return win
}

// threateningReply returns the answer to a slip in a line, if that makes a threat for later, or nil.
func threateningReply(slip *Move, line *grid.Game) *Reason {
	reply := line.Move(slip.Disc()) // there is one: a game's last disc has no choice, and so is no slip
	threats := threatsMade(bitboard.Of(slip.After()), reply)
	if threats == nil {
		return nil
	}
	return &Reason{Side: slip.Side().Other(), Column: reply, Effect: MakesThreat, Threat: threats[0]}
}
