package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
)

// A seat is the exercise of carrying a plan out.
type seat struct {
	*Tutor
	side   grid.Side
	goal   plan.Goal
	chance uint64     // which makes the defence vary
	plan   *plan.Plan // nil once the player has left it for a position that has none
}

// takeSeat has the player carry a plan out against a defence that tests it, and
// returns the game as that ends. The score is as for an exercise.
func (t *Tutor) takeSeat(p *plan.Plan, chance uint64, score func(right bool)) (*grid.Game, error) {
	s, game := &seat{t, p.Side, p.Goal, chance, p}, &p.Game
	t.show(t.voice(p.Side).Seat(p))
	if game.Turn() != p.Side {
		c := s.defence(game)
		t.say("%v plays %v.", game.Turn(), c)
		game = game.After(c)
	}
	e := t.newExercise(func(m *coach.Move) bool { return m.Played > 0 || m.Played == 0 && p.Goal == plan.Draw }, score)
	refute := e.refute
	e.refute = func(m *coach.Move) string { return refute(m) + explain.Paragraph(t.voice(p.Side).Strayed(s.plan, m)) }
	e.approve = func(string, *coach.Move) string { return "" } // the end is shown below, as the last disc may be the opponent's
	e.hint, e.answer, e.opponent = s.hint, s.answer, s.reply
	var err error
	if !game.Over() {
		game, err = t.solve(e, game)
	}
	if err == nil {
		t.showGrid(game)
		t.say("%s", t.voice(p.Side).Result(game))
	}
	return game, err
}

func (s *seat) hint(game *grid.Game, step int) {
	if s.plan == nil {
		s.Tutor.hint(game, step)
	} else {
		s.show(s.voice(s.side).PlanHint(s.plan, game, step))
	}
}

func (s *seat) answer(game *grid.Game) grid.Column {
	if s.plan == nil {
		return s.bestColumn(game)
	}
	columns, _ := s.plan.Next(game)
	return columns[0]
}

// reply answers a right column. If that has left the plan, it looks for another.
func (s *seat) reply(m *coach.Move) (c grid.Column, task string) {
	left, v := s.plan, s.voice(s.side)
	if left == nil || left.Allows(&m.Before, m.Column) {
		return s.defence(m.After()), ""
	}
	c = s.bestColumn(m.After())
	s.plan = think(s.Tutor, func() *plan.Plan { return plan.Find(s.Solver, m.After().After(c), s.side, s.goal) })
	return c, v.Strayed(left, m) + " " + v.Replanned(s.plan)
}

func (s *seat) defence(game *grid.Game) grid.Column {
	if s.plan == nil {
		return s.bestColumn(game)
	}
	return s.plan.Defence(game, s.chance)
}
