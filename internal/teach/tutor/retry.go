package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// A retry is the exercise of finding a better column than a slip's. Its hints,
// its answer and its praise all give the reason against that slip.
type retry struct {
	perfectPlay
	slip *coach.Move

	// mustBeNoSlip is for a deep slip or a take-back. Otherwise any column will do that is no visible slip.
	mustBeNoSlip bool
}

func (t *Tutor) retryOf(slip *coach.Move) retry {
	return retry{perfectPlay: perfectPlay{t}, slip: slip, mustBeNoSlip: slip.Kind == coach.Deep}
}

func (r retry) accepts(m *coach.Move) bool {
	if r.mustBeNoSlip {
		return m.Kind == coach.NoSlip
	}
	return !m.Kind.Visible()
}

func (r retry) hint(game *grid.Game, step int) string {
	return r.tutor.hint(r.tutor.hintFor(game, r.slip), step)
}

func (r retry) answer(game *grid.Game) grid.Column { return r.tutor.hintFor(game, r.slip).Column }

func (r retry) approve(verdict string, m *coach.Move) string {
	return r.tutor.praise(verdict, m, r.slip)
}
