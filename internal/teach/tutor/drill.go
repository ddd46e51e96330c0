package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// poseDrill asks the questions of a chapter's next drill, and has its plan played
// out if it has one. It returns the positions at which the drill starts and ends.
func (l *learner) poseDrill(ch *course.Chapter) (start, end *grid.Game, err error) {
	done, _ := l.progress.Course.Drills(ch)
	task := think(l.Tutor, func() course.Drill { return ch.Drill(l.Solver, l.journal.Seed, done) })
	start = &task.Questions[0]
	l.say("Drill %d: you are %v. %s", done+1, start.Turn(), ch.Task())

	try := &attempt{
		partsLeft: len(task.Questions),
		record:    func(right bool) { l.note(save.Drill{Chapter: ch.Name, Right: right}) },
	}
	if task.Plan != nil {
		try.partsLeft++
	}
	exercise := drill{perfectPlay: perfectPlay{l.Tutor}, chapter: ch}
	followsOneGame := len(task.Questions) > 1
	for _, game := range task.Questions {
		if followsOneGame && game.Discs() > 0 {
			l.say("%v plays %v. The columns so far: %v.", game.Turn().Other(), game.LastCell().Column, &game)
		}
		end, err = l.solve(exercise, &game, try)
		if err != nil {
			return nil, nil, err
		}
	}
	if task.Plan != nil {
		end, err = l.takeSeat(task.Plan, uint64(done), try)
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

func (d drill) approve(opening string, m *coach.Move) string {
	if byTheRule := d.chapter.Approve(m); byTheRule != nil {
		return d.tutor.voice(m.Side()).DrillApproval(opening, byTheRule)
	}
	return d.perfectPlay.approve(opening, m)
}
