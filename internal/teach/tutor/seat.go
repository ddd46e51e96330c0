package tutor

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
)

// takeSeat puts the player in the seat of the side that has a plan, to carry it out. The seed
// varies the defence, and the attempt keeps the score. It returns the game as that ends.
func (t *Tutor) takeSeat(p *plan.Plan, seed uint64, try *attempt) (*grid.Game, error) {
	voice := t.voice(p.Side)
	t.show(voice.Seat(plan.OutlineOf(p)))

	game := &p.Game
	if game.Turn() != p.Side {
		column := p.Defence(game, seed)
		t.say("%v plays %v.", game.Turn(), column)
		game = game.After(column)
	}
	if !game.Over() {
		exercise := &seat{perfectPlay: perfectPlay{t}, goal: p.Goal, plan: p, seed: seed}
		var err error
		game, err = t.solve(exercise, game, try)
		if err != nil {
			return nil, err
		}
	}
	t.showGrid(game)
	t.say("%s", voice.Result(game))
	return game, nil
}

// A seat is the exercise of carrying a plan out. Any column that keeps the goal is right.
// After one that leaves the plan it follows another plan, or perfect play once there is none.
type seat struct {
	perfectPlay
	goal plan.Goal
	plan *plan.Plan // the one that is being followed, or nil
	seed uint64     // varies the defence
}

func (s *seat) accepts(m *coach.Move) bool { return m.Played >= s.goal.Score() }

func (s *seat) hint(game *grid.Game, step int) string {
	if s.plan == nil {
		return s.perfectPlay.hint(game, step)
	}
	allowed, asked := s.plan.Next(game)
	switch step {
	case 1:
		return explain.PlanNudge(asked)
	case 2:
		return explain.PlanPointer(allowed)
	}
	return s.tutor.voice(game.Turn()).PlanReminder(s.tutor.explainPlan(s.plan))
}

func (s *seat) answer(game *grid.Game) grid.Column {
	if s.plan == nil {
		return s.perfectPlay.answer(game)
	}
	allowed, _ := s.plan.Next(game)
	return allowed[0]
}

func (s *seat) refute(m *coach.Move) string {
	if s.plan == nil {
		return s.perfectPlay.refute(m)
	}
	detour := coach.DetourFrom(s.plan, m) // as all that a plan allows keeps its goal
	return s.tutor.voice(m.Side()).Refutation(s.tutor.refutation(m)) + explain.Paragraph(explain.Detour(detour))
}

func (s *seat) reply(m *coach.Move) *opponentsMove {
	if s.plan == nil {
		return &opponentsMove{column: s.tutor.bestColumn(m.After())}
	}
	if allowed, _ := s.plan.Next(&m.Before); slices.Contains(allowed, m.Column) {
		return &opponentsMove{column: s.plan.Defence(m.After(), s.seed)}
	}
	return s.replan(m)
}

// replan answers a move that has left the plan and kept its goal, and looks for a new plan from there.
func (s *seat) replan(m *coach.Move) *opponentsMove {
	t := s.tutor
	detour := explain.Detour(coach.DetourFrom(s.plan, m))
	column := t.bestColumn(m.After())
	answered := m.After().After(column)

	s.plan = think(t, func() *plan.Plan { return plan.Simplest(t.Solver, answered, m.Side(), s.goal) })
	news := explain.Unplanned
	if s.plan != nil {
		news = t.voice(m.Side()).Replanned(plan.OutlineOf(s.plan))
	}
	return &opponentsMove{column: column, remark: detour + " " + news}
}

// approve shows nothing, as the last disc may be the opponent's. takeSeat shows how the game ended.
func (*seat) approve(string, *coach.Move) string { return "" }
