package tutor

import (
	"fmt"
	"strconv"

	"connect4/internal/console/words"
	"connect4/internal/grid"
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
		end, err := l.practise(d, number)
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
