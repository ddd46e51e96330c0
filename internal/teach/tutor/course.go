package tutor

import (
	"fmt"
	"strconv"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/progress"
)

// course opens the chapter that an operand names by number, and otherwise, or
// once that is passed, lists the chapters and asks.
func (l *learner) course(operand string) error {
	p := prompt{takes: fmt.Sprint("a chapter's number, from 1 to ", len(course.Chapters)), enter: words.Next, words: words.List{words.Next, words.Course, words.Menu, words.Quit}}
	for {
		if number, isOne := numberIn(operand, 1, len(course.Chapters)); isOne {
			if err := l.study(course.Chapters[number-1]); err != nil {
				return err
			}
		} else if operand != "" {
			l.say("The chapters are numbered from 1 to %d.", len(course.Chapters))
		}
		l.show(explain.Contents(l.progress))
		next, _ := l.progress.NextChapter()
		if next == nil {
			l.say("You have passed the whole course. Try it out: type level hard, and play.")
			return nil
		}
		p.text = fmt.Sprintf("chapter (Enter for %d) or menu> ", next.Number())
		a, err := l.ask(p)
		if operand = a.text; err != nil {
			return err
		} else if a.word == words.Next {
			operand = strconv.Itoa(next.Number())
		}
	}
}

// study shows a chapter and sets drills, until the player has just passed it, or leaves with an error.
func (l *learner) study(ch *course.Chapter) error {
	wasPassed := l.progress.Passed[ch.Name]
	l.show(l.voice(grid.Nobody).Chapter(ch.Page()))
	if _, err := l.ask(prompt{text: "next (Enter) for the drills, or menu> ", enter: words.Next, words: words.List{words.Next, words.Menu, words.Quit}}); err != nil {
		return err
	}
	for justPassed := false; !justPassed; {
		number, _ := l.progress.Course.Drills(ch)
		d := think(l.Tutor, func() course.Drill { return ch.Drill(l.Solver, l.journal.Seed, number) })
		l.say("Drill %d: you are %v. %s", number+1, d.Questions[0].Turn(), ch.Task())
		end, err := l.drill(d, number)
		if err != nil {
			return err
		}
		tried, right := l.progress.Course.Drills(ch)
		if justPassed = l.progress.Passed[ch.Name] && !wasPassed; justPassed {
			l.say("You have passed chapter %d, %s.", ch.Number(), ch.Title)
		} else if !wasPassed {
			l.say("Right at the first try: %d of %d. To pass, you need %d of your last %d.", right, min(tried, progress.LatestDrills), progress.EnoughDrills, progress.LatestDrills)
		}
		if err := l.afterExercise(&d.Questions[0], end); err != nil {
			return err
		}
	}
	return nil
}

// drill asks a drill's questions, has its plan played out, and returns the game as that ends.
func (l *learner) drill(d course.Drill, number int) (end *grid.Game, err error) {
	v := l.voice(d.Questions[0].Turn())
	e := l.newExercise(d.Accepts, func(right bool) { l.note(save.Drill{Chapter: d.Name, Right: right}) })
	e.refute = func(m *coach.Move) string {
		line := think(l.Tutor, func() *grid.Game { return d.Punishment(l.Solver, m) })
		if refutation := d.Refute(m, line); refutation != nil {
			return v.DrillRefutation(refutation)
		}
		return v.Refutation(coach.Refute(m, line))
	}
	if !d.IsBasic() { // what perfect play would say is too deep to be of use
		e.answer = func(game *grid.Game) grid.Column { return d.Columns(game)[0] }
		e.approve = func(opening string, m *coach.Move) string { return v.DrillApproval(opening, d.Approve(m)) }
		e.hint = func(game *grid.Game, step int) string { return v.DrillHint(d.Hint(game), step) }
	}
	for i, game := range d.Questions {
		if len(d.Questions) > 1 && game.Discs() > 0 {
			l.say("%v plays %v. The columns so far: %v.", game.Turn().Other(), game.LastCell().Column, &game)
		}
		e.goesOn = i < len(d.Questions)-1 || d.Plan != nil
		if end, err = l.solve(e, &game); err != nil {
			return nil, err
		}
	}
	if d.Plan != nil {
		return l.takeSeat(d.Plan, uint64(number), e.conclude)
	}
	return end, nil
}
