package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// poseDrill sets a chapter's next drill. The player finds a column in each of its
// positions. If the drill has a winning plan, the player then carries that out to the end.
// It returns the positions at which the drill starts and ends.
func (l *learner) poseDrill(ch *course.Chapter) (start, end *grid.Game, err error) {
	drillsTried, _ := l.progress.Course.Drills(ch)
	next := think(l.Tutor, func() course.Drill { return ch.Drill(l.Solver, l.journal.Seed, drillsTried) })
	start = &next.Positions[0]
	l.say("Drill %d: you are %v. %s", drillsTried+1, start.Turn(), ch.Task())

	// The whole drill gets one result in the journal.
	try := &attempt{
		partsLeft: len(next.Positions),
		record:    func(right bool) { l.note(save.Drill{Chapter: ch.Name, Right: right}) },
	}
	if next.Plan != nil {
		try.partsLeft++
	}

	exercise := drill{perfectPlay: perfectPlay{l.Tutor}, chapter: ch}
	for _, game := range next.Positions {
		// Several positions are the player's turns in one game, so say what came between them.
		if len(next.Positions) > 1 && game.Discs() > 0 {
			l.say("%v plays %v. The columns so far: %v.", game.Turn().Other(), game.LastCell().Column, &game)
		}
		end, err = l.solve(exercise, &game, try)
		if err != nil {
			return nil, nil, err
		}
	}
	if next.Plan != nil {
		defenceSeed := uint64(drillsTried)
		end, err = l.takeSeat(next.Plan, defenceSeed, try)
	}
	return start, end, err
}

// A drill is the exercise of applying a chapter's rule. The basic chapters leave hints
// and answers to perfect play. In the others, what that would say is too deep to be of use.
type drill struct {
	perfectPlay
	chapter *course.Chapter
}

func (d drill) accepts(m *coach.Move) bool { return d.chapter.Accepts(m) }

func (d drill) hint(game *grid.Game, step int) string {
	if d.chapter.IsBasic() {
		return d.perfectPlay.hint(game, step)
	}
	return d.tutor.voice(game.Turn()).DrillHint(d.chapter.Hint(game), step)
}

func (d drill) answer(game *grid.Game) grid.Column {
	if d.chapter.IsBasic() {
		return d.perfectPlay.answer(game)
	}
	return d.chapter.Columns(game)[0]
}

func (d drill) refute(m *coach.Move) string {
	t := d.tutor
	voice := t.voice(m.Side())
	line := think(t, func() *grid.Game { return d.chapter.Punishment(t.Solver, m) })
	if byTheRule := d.chapter.Refute(m, line); byTheRule != nil {
		return voice.DrillRefutation(byTheRule)
	}
	return voice.Refutation(coach.Refute(m, line))
}

func (d drill) approve(verdict string, m *coach.Move) string {
	if byTheRule := d.chapter.Approve(m); byTheRule != nil {
		return d.tutor.voice(m.Side()).DrillApproval(verdict, byTheRule)
	}
	return d.perfectPlay.approve(verdict, m)
}
