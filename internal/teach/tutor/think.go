package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
	"connect4/internal/teach/reason"
)

// This file is the searches that several dialogues need. Each may keep the player waiting.

// think returns the result of work that may keep the player waiting.
func think[T any](t *Tutor, work func() T) (result T) {
	t.Think(func() { result = work() })
	return result
}

func (t *Tutor) analyse(game *grid.Game) *coach.Analysis {
	return think(t, func() *coach.Analysis { return coach.Analyse(t.Solver, game) })
}

func (t *Tutor) judge(game *grid.Game, setUp int) []coach.Move {
	return think(t, func() []coach.Move { return coach.Moves(t.Solver, game, setUp) })
}

func (t *Tutor) judgeColumn(game *grid.Game, c grid.Column) *coach.Move {
	move := think(t, func() coach.Move { return coach.Judge(t.Solver, game, c) })
	return &move
}

func (t *Tutor) bestColumn(game *grid.Game) grid.Column {
	return think(t, func() grid.Column { return coach.BestColumn(t.Solver, game) })
}

func (t *Tutor) winnersPlan(game *grid.Game, setUp int) *plan.Plan {
	return think(t, func() *plan.Plan {
		moves := coach.Moves(t.Solver, game, setUp)
		return coach.WinnersPlan(t.Solver, game, moves)
	})
}

func (t *Tutor) explainPlan(p *plan.Plan) *coach.ExplainedPlan {
	return think(t, func() *coach.ExplainedPlan { return coach.ExplainPlan(p) })
}

// hintFor returns help with a position. Tried is a slip that the player has made there, or nil.
func (t *Tutor) hintFor(game *grid.Game, tried *coach.Move) *reason.Hint {
	return think(t, func() *reason.Hint { return reason.HintFor(t.Solver, coach.Analyse(t.Solver, game), tried) })
}

func (t *Tutor) reasonAgainst(slip *coach.Move) *reason.Reason {
	return think(t, func() *reason.Reason { return reason.Against(t.Solver, coach.Explain(t.Solver, *slip)) })
}

// refutation shows what comes at once of a wrong move.
func (t *Tutor) refutation(m *coach.Move) *coach.Refutation {
	return think(t, func() *coach.Refutation { return coach.Refute(m, coach.BestLine(t.Solver, m.After())) })
}

// praise shows a right answer, with the reason why it is better than a slip that the player made there.
func (t *Tutor) praise(verdict string, m, slip *coach.Move) string {
	praise := think(t, func() *reason.Praise { return reason.PraiseFor(t.Solver, m, slip) })
	return t.voice(m.Side()).Praise(verdict, praise)
}
