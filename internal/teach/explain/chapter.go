package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// This file leads from a lesson to the course.

// ChapterOf returns the chapter that teaches a lesson's cause, or nil. That is
// one whose rule would have avoided the leading slip, or else one about the way the game was won.
func ChapterOf(l *coach.Lesson) *course.Chapter {
	switch e := l.Lead; {
	case e != nil && (e.Kind.Visible() || course.For(e) != nil):
		return course.For(e)
	case !l.Bind.Squeezes() || playerWon(l):
		return nil
	case l.Plan != nil && l.Plan.Columns == plan.Answer.Everywhere():
		return course.AnswerOnTop
	case l.ParityWon():
		return course.OddAndEven
	}
	return course.RunningOut
}

// quote returns a chapter's rule, and where to find it.
func quote(ch *course.Chapter) string {
	return fmt.Sprintf("%s (Course, chapter %d.)", ch.Rule, ch.Number())
}

// ruleFor returns the rule that would have avoided a slip, or nothing.
func ruleFor(e *coach.Explanation) string {
	switch ch := course.For(e); {
	case ch == nil:
		return ""
	case ch == course.Opening && ch.Columns(&e.Before)[0] != grid.Columns/2:
		return fmt.Sprintf("The centre is usually right, but this opening is an exception: play %v. (Course, chapter %d.)", ch.Columns(&e.Before)[0], ch.Number())
	default:
		return quote(ch)
	}
}

// fromCourse returns the rules that bear on a lesson: that of its cause, and that of a slip in the opening.
func (v Voice) fromCourse(l *coach.Lesson) (texts []string) {
	ch := ChapterOf(l)
	switch e := l.Lead; {
	case ch == nil:
	case e == nil || course.For(e) == nil:
		texts = append(texts, Paragraph("To win like this:", quote(ch)))
	case e.Kind == coach.Deep:
		texts = append(texts, remember(e))
	case tip(e) != "": // and otherwise the rule has been said
		texts = append(texts, Paragraph("The rule:", quote(ch)))
	}
	if e := l.Early; e != nil && course.For(e) != nil && course.For(e) != ch {
		texts = append(texts, Paragraph(fmt.Sprintf("Disc %d: %v played %v.", e.Disc(), v.person(e.Side()), e.Column), ruleFor(e)))
	}
	return texts
}
