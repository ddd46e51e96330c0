package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// poseDrill sets a chapter's next drill. If that has a winning plan, the player
// carries it out to the end. It returns the positions at which the drill starts and ends.
func (l *learner) poseDrill(ch *course.Chapter) (start, end *grid.Game, err error) {
	drillsTried, _ := l.progress.Course.Drills(ch)
	next := think(l.Tutor, func() course.Drill { return ch.Drill(l.Solver, l.journal.Seed, drillsTried) })
	start = &next.Start
	l.say("Drill %d: you are %v. %s", drillsTried+1, start.Turn(), ch.Task())

	// The whole drill gets one result in the journal.
	try := &attempt{
		partsLeft: 1,
		record:    func(right bool) { l.note(save.Drill{Chapter: ch.Name, Right: right}) },
	}
	if next.Plan != nil {
		try.partsLeft++
	}
	end, err = l.solve(drill{perfectPlay: perfectPlay{l.Tutor}, Drill: &next}, start, try)
	if err != nil || next.Plan == nil {
		return start, end, err
	}

	toPlayOut := think(l.Tutor, func() *plan.Plan { return next.PlanAfter(l.Solver, end) })
	if toPlayOut == nil {
		try.finishPart()
		return start, end, nil
	}
	defenceSeed := uint64(drillsTried)
	end, err = l.takeSeat(toPlayOut, defenceSeed, try)
	return start, end, err
}

// A drill is the exercise of applying a chapter's rule. The basic chapters leave hints
// and answers to perfect play. In the others, what that would say is too deep to be of use.
type drill struct {
	perfectPlay
	*course.Drill
}

func (d drill) accepts(m *coach.Move) bool { return d.Accepts(m) }

func (d drill) hint(game *grid.Game, step int) string {
	if d.IsBasic() {
		return d.perfectPlay.hint(game, step)
	}
	return d.tutor.voice(game.Turn()).DrillHint(d.Hint(game), step)
}

func (d drill) answer(game *grid.Game) grid.Column {
	if d.IsBasic() {
		return d.perfectPlay.answer(game)
	}
	return d.Columns(game)[0]
}

func (d drill) refute(m *coach.Move) string {
	t := d.tutor
	voice := t.voice(m.Side())
	line := think(t, func() *grid.Game { return d.Punishment(t.Solver, m) })
	if byTheRule := d.Refute(m, line); byTheRule != nil {
		return voice.DrillRefutation(byTheRule)
	}
	return d.perfectPlay.refute(m)
}

func (d drill) reply(m *coach.Move) *opponentsMove {
	column, goesOn := d.Reply(d.tutor.Solver, m.After())
	if !goesOn {
		return nil
	}
	return &opponentsMove{column: column}
}

func (d drill) approve(verdict string, m *coach.Move) string {
	if byTheRule := d.Approve(m); byTheRule != nil {
		return d.tutor.voice(m.Side()).DrillApproval(verdict, byTheRule)
	}
	return d.perfectPlay.approve(verdict, m)
}
