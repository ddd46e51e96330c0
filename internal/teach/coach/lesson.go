package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// maxShown is how many slips a person can take away from one game.
const maxShown = 3

// A Lesson is what one game has to teach one side, or both.
type Lesson struct {
	Game  grid.Game
	Side  grid.Side // Nobody for both
	SetUp int       // how many of the discs were not played, and so are nobody's fault

	Slips []Move // all of that side's, in the order played

	// Shown are the slips to talk about: the leading one first, and a deep one
	// last. Only the leading one has a Line, and only if it is visible.
	Shown []Explanation

	Ending *Ending // nil unless the game was won
	// ParityWon is whether a threat on one of its side's own rows, odd for X and
	// even for O, squeezed the loser, and the game was won ever since it was made.
	ParityWon bool
	// OnlyMove is the last disc, no mere block, with which a side that did not
	// lose found the one column that does not lose within the horizon. It may be nil.
	OnlyMove *Move
}

// NewLesson draws the lesson from a game, finished or not.
func NewLesson(s *solver.Solver, game *grid.Game, side grid.Side, setUp int) Lesson {
	l := Lesson{Game: *game, Side: side, SetUp: setUp, Ending: EndingOf(game)}
	moves := Moves(s, game, setUp)
	l.ParityWon = l.Ending != nil && l.Ending.Since > setUp && parityWon(l.Ending, moves)
	if side != grid.Nobody {
		moves = slices.DeleteFunc(moves, func(m Move) bool { return m.Side() != side })
	}
	l.Slips = Slips(moves)
	for i, m := range l.choose() {
		if i == 0 && m.Kind.Visible() {
			l.Shown = append(l.Shown, Explain(s, m))
		} else {
			l.Shown = append(l.Shown, Explanation{Move: m, Better: m.Better(s)})
		}
	}
	for i := len(moves) - 1; i >= 0 && l.OnlyMove == nil && side != grid.Nobody && !l.Lost(side); i-- {
		if isOnlyMove(s, &moves[i]) {
			l.OnlyMove = &moves[i]
		}
	}
	return l
}

// Lost reports whether a side lost the game.
func (l *Lesson) Lost(side grid.Side) bool {
	return side != grid.Nobody && l.Game.Winner() == side.Other()
}

// choose picks the slips to show.
func (l *Lesson) choose() (chosen []Move) {
	// pick adds the latest slip that passes a test, the loser's if there is one.
	pick := func(passes func(*Move) bool) {
		best := -1
		for i := range l.Slips {
			if m := &l.Slips[i]; passes(m) && (best < 0 || l.Lost(m.Side()) || !l.Lost(l.Slips[best].Side())) {
				best = i
			}
		}
		if best >= 0 && len(chosen) < maxShown {
			chosen = append(chosen, l.Slips[best])
		}
	}
	// A win that was missed three turns running is one thing to learn, not three.
	isNew := func(m *Move) bool {
		return !slices.Contains(chosen, *m) &&
			!slices.ContainsFunc(l.Slips, func(next Move) bool { return next.Disc() == m.Disc()+2 && next.Kind == m.Kind })
	}
	pick(func(m *Move) bool { return m.Kind.Visible() })
	for _, wanted := range []func(Kind) bool{Kind.Immediate, Kind.Visible} {
		for range maxShown {
			pick(func(m *Move) bool { return wanted(m.Kind) && isNew(m) })
		}
	}
	pick(func(m *Move) bool { return m.Kind == Deep })
	return chosen
}

func parityWon(e *Ending, moves []Move) bool {
	if e.Bind == nil || e.Bind.Shape != Squeeze || e.Threat.IsOdd() != (e.Threat.Side == grid.X) {
		return false
	}
	return !slices.ContainsFunc(moves, func(m Move) bool {
		return m.Side() == e.Threat.Side && m.Disc() >= e.Since && m.Played <= 0
	})
}

func isOnlyMove(s *solver.Solver, m *Move) bool {
	g := m.Before.Grid()
	if m.Played < 0 || g.WinsAt(m.Column, m.Side()) || g.WinsAt(m.Column, m.Side().Other()) || len(m.Before.OpenColumns()) < 3 {
		return false
	}
	return len(s.ColumnsReaching(&m.Before, solver.LossIn(Horizon, m.Before.Discs())+1)) == 1
}
