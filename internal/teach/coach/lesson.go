package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
	"connect4/internal/teach/plan"
)

// A Lesson is what one game has to teach one side, or both.
type Lesson struct {
	Game  grid.Game
	Side  grid.Side // the player, or Nobody for both sides
	SetUp int       // how many of the discs were not played, and so are nobody's fault

	Moves []Move // both sides', after the set-up
	Slips []Move // all of the player's, in the order played

	Lead   *Explanation   // the slip that the lesson starts from, or nil if there is none
	Others []*Explanation // more visible slips to talk about
	Early  *Move          // a deep slip in the opening, if there is room for it, or nil

	// LastChance is the deep slip that lost the game, if the Lead only let a win go before that, or nil.
	LastChance *Move

	// Plan is the winner's, in a game that no visible slip explains, or nil.
	Plan *ExplainedPlan

	Bind *Bind // the position in which the loser had no safe column left, or nil

	// OnlyMove is the last disc with which a player who did not lose found the one
	// column that does not lose within the horizon, or nil. A mere block does not count.
	OnlyMove *Move
}

// NewLesson returns the lesson of a game, finished or not.
func NewLesson(s *solver.Solver, game *grid.Game, side grid.Side, setUp int) *Lesson {
	l := &Lesson{Game: *game, Side: side, SetUp: setUp, Bind: FinalBind(game)}
	l.Moves = Moves(s, game, setUp)
	l.Slips = Slips(MovesOf(side, l.Moves))

	if lead := Decider(game, l.Moves, side); lead != nil {
		l.Lead = Explain(s, *lead)
	}
	if !l.HasVisibleLead() {
		l.findPlan(s)
		l.LastChance = l.lastChance()
	}
	for _, slip := range l.otherSlips() {
		l.Others = append(l.Others, Explain(s, slip))
	}
	l.Early = l.earlySlip()
	l.OnlyMove = l.lastOnlyMove(s)
	return l
}

// HasVisibleLead reports whether the lesson starts from a slip that a person can see.
func (l *Lesson) HasVisibleLead() bool { return l.Lead != nil && l.Lead.Kind.Visible() }

// PlayerWon reports whether the lesson is for one side, and that side won.
func (l *Lesson) PlayerWon() bool { return l.Side != grid.Nobody && l.Side == l.Game.Winner() }

// findPlan looks for the winner's plan, to explain a game that no visible slip explains, unless the player is the winner.
func (l *Lesson) findPlan(s *solver.Solver) {
	winner := s.Outcome(&l.Game).Favorite(l.Game.Turn()) // in an unfinished game, the side that should win
	if winner != grid.Nobody && winner != l.Side {
		l.takePlan(s, reportedPlan(s, &l.Game, l.Moves))
	}
}

// takePlan puts the winner's plan in the lesson, unless there is none or
// it wins within the horizon. Such a win is better told as the trap that it is.
func (l *Lesson) takePlan(s *solver.Solver, winners *plan.Plan) {
	if winners == nil {
		return
	}
	winsIn := s.Score(&winners.Game).Distance(winners.Game.Discs())
	if winsIn <= Horizon {
		return
	}
	l.Plan = ExplainPlan(winners)
}

// lastOnlyMove finds the lesson's OnlyMove.
func (l *Lesson) lastOnlyMove(s *solver.Solver) *Move {
	if l.Side == grid.Nobody || l.Game.Winner() == l.Side.Other() {
		return nil
	}
	return lastWhere(MovesOf(l.Side, l.Moves), func(m Move) bool { return isOnlyMove(s, m) })
}

// isOnlyMove reports whether a disc deserves praise for being the one that does not lose within the horizon.
func isOnlyMove(s *solver.Solver, m Move) bool {
	const fewestChoices = 3 // with fewer, a guess would often do
	isObvious := m.Before.CanWin(m.Side()) || m.Before.CanWin(m.Side().Other())
	if m.Played < 0 || isObvious || len(m.Before.OpenColumns()) < fewestChoices {
		return false
	}
	losingSoon := solver.LossIn(Horizon, m.Before.Discs())
	return len(s.ColumnsReaching(&m.Before, losingSoon+1)) == 1
}

// Reprieve returns the move with which the opponent failed to punish the leading slip, or nil.
func (l *Lesson) Reprieve() *Move {
	if l.Lead == nil || l.Lead.Kind.MissesChance() { // a missed chance leaves nothing to punish
		return nil
	}
	afterLead := l.Moves[l.Lead.Disc()-l.SetUp:]
	for _, reply := range MovesOf(l.Lead.Side().Other(), afterLead) {
		if reply.Best <= 0 { // the opponent has no win, and so none to miss
			return nil
		}
		if letsOff(l.Lead.Kind, reply) {
			return &reply
		}
	}
	return nil
}

// letsOff reports whether a move by a side that can win fails to punish a slip of some kind.
// A move that only puts the four off a little still punishes it.
func letsOff(slip Kind, m Move) bool {
	stillWinsSoon := m.Played >= solver.WinIn(Horizon, m.Before.Discs())
	if m.Kind.MissesChance() && !stillWinsSoon {
		return true
	}
	return slip == Deep && m.ChangesOutcome()
}

// PlayersTrap returns the bind with which the player won, or nil. One that was set up is no merit of theirs.
func (l *Lesson) PlayersTrap() *Bind {
	if !l.PlayerWon() || l.Bind == nil || l.Bind.Game.Discs() <= l.SetUp {
		return nil
	}
	return l.Bind
}

// UnexplainedEnd returns the bind that the game was lost to, unless the leading slip led straight to it. It may be nil.
func (l *Lesson) UnexplainedEnd() *Bind {
	leadWasPunished := l.Lead != nil && !l.Lead.Kind.MissesChance() && l.Reprieve() == nil
	if l.PlayerWon() || leadWasPunished {
		return nil
	}
	return l.Bind
}

// ParityWon reports whether odd and even rows explain a win. The loser must have run out of
// safe columns and played under a threat on one of the winner's own rows, odd for X and even
// for O. And the winner must have been winning ever since that threat was made.
func (l *Lesson) ParityWon() bool {
	if !l.Bind.Squeezes() {
		return false
	}
	winner := l.Game.Winner()
	last := l.Game.LastCell()
	winningCell := bitboard.At(last.Column, last.Row)
	if winningCell&bitboard.OwnRows(winner) == 0 {
		return false
	}

	threatStands := func(game *grid.Game) bool {
		return bitboard.Of(game).DiscsOf(winner).Threats(winningCell) != 0
	}
	start := l.Game.Until(l.SetUp)
	if threatStands(&start) { // nothing is known of how it was made
		return false
	}
	stoodWithoutWinning := func(m Move) bool { return threatStands(m.After()) && m.Played <= 0 }
	return !slices.ContainsFunc(MovesOf(winner, l.Moves), stoodWithoutWinning)
}
