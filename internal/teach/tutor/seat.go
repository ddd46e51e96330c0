package tutor

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
)

// takeSeat has the player carry a plan out against a defence that chance varies,
// and returns the game as that ends. The score is as for an exercise.
func (t *Tutor) takeSeat(p *plan.Plan, chance uint64, score func(right bool)) (game *grid.Game, err error) {
	v := t.voice(p.Side)
	t.show(v.Seat(plan.OutlineOf(p)))
	if game = &p.Game; game.Turn() != p.Side {
		c := p.Defence(game, chance)
		t.say("%v plays %v.", game.Turn(), c)
		game = game.After(c)
	}
	if !game.Over() {
		if game, err = t.solve(t.planExercise(p, chance, score), game); err != nil {
			return nil, err
		}
	}
	t.showGrid(game)
	t.say("%s", v.Result(game))
	return game, nil
}

// planExercise accepts any column that keeps a plan's goal. After one that leaves
// the plan it follows another, or perfect play once there is none.
func (t *Tutor) planExercise(p *plan.Plan, chance uint64, score func(right bool)) *exercise {
	v, goal := t.voice(p.Side), p.Goal
	e := t.newExercise(func(m *coach.Move) bool { return m.Played >= goal.Score() }, score)
	perfect := *e
	e.refute = func(m *coach.Move) string {
		return perfect.refute(m) + explain.Paragraph(explain.Detour(coach.DetourFrom(p, m)))
	}
	e.approve = func(string, *coach.Move) string { return "" } // the last disc may be the opponent's
	e.hint = func(game *grid.Game, step int) string {
		allowed, asked := p.Next(game)
		switch step {
		case 1:
			return explain.PlanNudge(asked)
		case 2:
			return explain.PlanPointer(allowed)
		}
		return v.PlanReminder(t.explainPlan(p))
	}
	e.answer = func(game *grid.Game) grid.Column {
		columns, _ := p.Next(game)
		return columns[0]
	}
	e.opponent = func(m *coach.Move) (grid.Column, string) {
		if columns, _ := p.Next(&m.Before); slices.Contains(columns, m.Column) {
			return p.Defence(m.After(), chance), ""
		}
		c, strayed := t.bestColumn(m.After()), explain.Detour(coach.DetourFrom(p, m))
		if p = think(t, func() *plan.Plan { return plan.Find(t.Solver, m.After().After(c), m.Side(), goal) }); p == nil {
			e.refute, e.hint, e.answer = perfect.refute, perfect.hint, perfect.answer
			e.opponent = func(m *coach.Move) (grid.Column, string) { return t.bestColumn(m.After()), "" }
			return c, strayed + " " + explain.Unplanned
		}
		return c, strayed + " " + v.Replanned(plan.OutlineOf(p))
	}
	return e
}
