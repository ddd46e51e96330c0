package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

// A retry is the exercise of finding a better column than a slip's. Its hints,
// its answer and its praise all give the reason against that slip.
type retry struct {
	perfectPlay
	slip *coach.Move
}

func (t *Tutor) retryOf(slip *coach.Move) retry {
	return retry{perfectPlay: perfectPlay{t}, slip: slip}
}

// accepts asks no more of a player who made a visible slip than to make none.
func (r retry) accepts(m *coach.Move) bool {
	if r.slip.Kind == coach.Deep {
		return m.Kind == coach.NoSlip
	}
	return !m.Kind.Visible()
}

func (r retry) hint(game *grid.Game, step int) string {
	return r.tutor.hint(r.tutor.hintFor(game, r.slip), step)
}

func (r retry) answer(game *grid.Game) grid.Column { return r.tutor.hintFor(game, r.slip).Column }

func (r retry) approve(verdict string, m *coach.Move) string {
	t := r.tutor
	praise := think(t, func() *reason.Praise { return reason.PraiseFor(t.Solver, m, r.slip) })
	return t.voice(m.Side()).Praise(verdict, praise)
}
