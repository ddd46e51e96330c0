package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
	"connect4/internal/teach/plan"
)

// maxShown is how many slips a person can take away from one game.
const maxShown = 3

// A Lesson is what one game has to teach one side, or both.
type Lesson struct {
	Game  grid.Game
	Side  grid.Side // Nobody for both
	SetUp int       // how many of the discs were not played, and so are nobody's fault

	Moves []Move // both sides', after the set-up
	Slips []Move // all of that side's, in the order played

	Lead   *Explanation  // of the Decider, or nil if there is none
	Others []Explanation // more visible slips to talk about; they have no Line
	Early  *Explanation  // a deep slip in the opening, if there is room for it; it has no Line either

	// Plan is the winner's, if that leads the lesson; the Lead is then the loser's last chance.
	Plan *plan.Plan

	Bind *Bind // the game's FinalBind
	// OnlyMove is the last disc, no mere block, with which a side that did not
	// lose found the one column that does not lose within the horizon. It may be nil.
	OnlyMove *Move
}

// NewLesson draws the lesson from a game, finished or not.
func NewLesson(s *solver.Solver, game *grid.Game, side grid.Side, setUp int) *Lesson {
	l := &Lesson{Game: *game, Side: side, SetUp: setUp, Moves: Moves(s, game, setUp), Bind: FinalBind(game)}
	own := slices.DeleteFunc(slices.Clone(l.Moves), func(m Move) bool { return side != grid.Nobody && m.Side() != side })
	l.Slips = Slips(own)
	if m := Decider(game, l.Moves, side); m != nil {
		l.Lead = Explain(s, *m)
	}
	l.findPlan(s)
	for _, m := range l.otherSlips() {
		l.Others = append(l.Others, Explanation{Move: m, Better: m.Better(s)})
	}
	const openingDiscs = 6
	for _, m := range l.Slips {
		if m.Kind == Deep && m.Disc() <= openingDiscs && m.Side() != game.Winner() && l.Early == nil && len(l.Others) < maxShown-1 && m != l.Lead.Move {
			l.Early = &Explanation{Move: m, Better: m.Better(s)}
		}
	}
	for i := len(own) - 1; i >= 0 && l.OnlyMove == nil && side != grid.Nobody && game.Winner() != side.Other(); i-- {
		if isOnlyMove(s, &own[i]) {
			l.OnlyMove = &own[i]
		}
	}
	return l
}

// Decider returns the slip that a lesson starts from, or nil. It is one of a
// side's, or for Nobody of the loser's, or of either side's if there is no loser:
// the last visible one that was not made in a hopeless position, or else the last
// deep one. A winner's deep slips decided nothing, and in a draw one that let a win go counts most.
func Decider(game *grid.Game, moves []Move, side grid.Side) (deep *Move) {
	if side == grid.Nobody && game.Winner() != grid.Nobody {
		side = game.Winner().Other()
	}
	drawn := game.Over() && game.Winner() == grid.Nobody
	for i := len(moves) - 1; i >= 0; i-- {
		switch m := &moves[i]; {
		case side != grid.Nobody && m.Side() != side:
		case m.Kind.Visible() && !m.Hopeless():
			return m
		case m.Kind == Deep && m.Side() != game.Winner() && (deep == nil || drawn && deep.Best == 0 && m.Best > 0):
			deep = m
		}
	}
	return deep
}

// Reprieve returns the slip with which the opponent let go what a slip allowed, or nil.
// One that only put the four off a little does not count.
func (l *Lesson) Reprieve(e *Explanation) *Move {
	for i := e.Disc() - l.SetUp; i < len(l.Moves) && l.Moves[i].Best > 0 && !e.Kind.MissesChance(); i += 2 {
		if m := &l.Moves[i]; m.Kind.MissesChance() && m.Played < solver.WinIn(Horizon, m.Before.Discs()) || e.Kind == Deep && m.ChangesOutcome() {
			return m
		}
	}
	return nil
}

// otherSlips picks visible slips besides the lead: those about the very next
// four before the rest, and of each the loser's and the latest first.
func (l *Lesson) otherSlips() []Move {
	others := slices.DeleteFunc(slices.Clone(l.Slips), func(m Move) bool {
		// A win that was missed three turns running is one thing to learn, not three.
		return !m.Kind.Visible() || l.Lead != nil && m == l.Lead.Move ||
			slices.ContainsFunc(l.Slips, func(next Move) bool { return next.Disc() == m.Disc()+2 && next.Kind == m.Kind })
	})
	rank := func(m Move) int {
		rank := m.Disc()
		if m.Kind.Immediate() {
			rank += 2 * grid.Cells
		}
		if l.Game.Winner() == m.Side().Other() {
			rank += grid.Cells
		}
		return rank
	}
	slices.SortFunc(others, func(a, b Move) int { return rank(b) - rank(a) })
	return others[:min(len(others), maxShown-1)]
}

// ParityWon reports whether a threat on one of its side's own rows, odd for X and
// even for O, squeezed the loser, and the game was won ever since it was made.
func (l *Lesson) ParityWon() bool {
	if !l.Bind.Squeezes() {
		return false
	}
	winner, last, start := l.Game.Winner(), l.Game.LastCell(), l.Game.Until(l.SetUp)
	cell := bitboard.At(last.Column, last.Row)
	stands := func(game *grid.Game) bool { return bitboard.Of(game).DiscsOf(winner).Threats(cell) != 0 }
	return cell&bitboard.OwnRows(winner) != 0 && !stands(&start) &&
		!slices.ContainsFunc(l.Moves, func(m Move) bool { return m.Side() == winner && m.Played <= 0 && stands(m.After()) })
}

func isOnlyMove(s *solver.Solver, m *Move) bool {
	if m.Played < 0 || m.Before.CanWin(m.Side()) || m.Before.CanWin(m.Side().Other()) || len(m.Before.OpenColumns()) < 3 {
		return false
	}
	return len(s.ColumnsReaching(&m.Before, solver.LossIn(Horizon, m.Before.Discs())+1)) == 1
}
