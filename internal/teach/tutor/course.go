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

// course opens the chapter that an operand names by number. With no operand,
// or once that chapter is passed, it lists the chapters and asks for one.
func (l *learner) course(operand string) error {
	choice := operand
	for {
		if err := l.openChapter(choice); err != nil {
			return err
		}
		l.show(explain.Contents(l.progress))
		next, _ := l.progress.NextChapter()
		if next == nil {
			l.say("You have passed the whole course. Now learn to beat perfect: type spar, or spar ending for an easier start.")
			return errMenu
		}
		a, err := l.ask(prompt{
			text:  fmt.Sprintf("chapter (Enter for %d) or menu> ", next.Number()),
			takes: fmt.Sprint("a chapter's number, from 1 to ", len(course.Chapters)),
			words: words.List{words.Next, words.Course, words.Menu, words.Quit},
			enter: words.Next,
		})
		if err != nil {
			return err
		}
		choice = a.text
		if a.word == words.Next {
			choice = strconv.Itoa(next.Number())
		}
	}
}

// openChapter teaches the chapter that a choice names by number. An empty choice names none.
func (l *learner) openChapter(choice string) error {
	if choice == "" {
		return nil
	}
	number, isNumber := numberIn(choice, 1, len(course.Chapters))
	if !isNumber {
		l.say("The chapters are numbered from 1 to %d.", len(course.Chapters))
		return nil
	}
	return l.teachChapter(course.Chapters[number-1])
}

// teachChapter shows a chapter and sets drills, until the player has passed it. One
// who had passed it before is here to practise, and gets drills until they leave.
func (l *learner) teachChapter(ch *course.Chapter) error {
	l.show(l.voice(grid.Nobody).Chapter(ch.Page()))
	_, err := l.ask(prompt{
		text:  "next (Enter) for the drills, or menu> ",
		words: words.List{words.Next, words.Menu, words.Quit},
		enter: words.Next,
	})
	if err != nil {
		return err
	}

	onlyPractising := l.progress.Passed[ch.Name]
	for onlyPractising || !l.progress.Passed[ch.Name] {
		start, end, err := l.poseDrill(ch)
		if err != nil {
			return err
		}
		if !onlyPractising {
			l.sayHowFar(ch)
		}
		if err := l.askWhatNext(start, end); err != nil {
			return err
		}
	}
	return nil
}

// sayHowFar tells the player after a drill how near they are to passing its chapter.
func (l *learner) sayHowFar(ch *course.Chapter) {
	if l.progress.Passed[ch.Name] {
		l.say("You have passed chapter %d, %s.", ch.Number(), ch.Title)
		return
	}
	tried, right := l.progress.Course.Drills(ch)
	counted := min(tried, progress.LatestDrills)
	l.say("Right at the first try: %d of %d. To pass, you need %d of your last %d.",
		right, counted, progress.EnoughDrills, progress.LatestDrills)
}
