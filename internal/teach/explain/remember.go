package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// This file is what to take away from a slip or a lesson: a sentence, and a chapter of the course.

// patterns say how to find each pattern, and how to guard against it. Those that
// are missing have a chapter's rule that says just that.
var patterns = [...]struct{ find, guard string }{
	coach.ThreeInLine:   {guard: "when your opponent has three in a line, block the fourth cell."},
	coach.GappedThree:   {guard: "three discs with a gap between them need blocking too."},
	coach.DiagonalThree: {guard: "after each of your opponent's discs, check the diagonals too."},
	coach.OpenedCell:    {guard: "each disc opens the cell above it: ask what your opponent gains."},
	coach.OpenTwo:       {"look for a disc that makes two threats at once.", "block two discs on one row while both ends are still open."},
	coach.TwoThreats:    {"look for a disc that makes two threats at once.", "ask whether one disc could give your opponent two threats."},
	coach.StackedThreats: {"look for a threat whose block lets you win on top of it.",
		"guard against two threats, one right above the other."},
	coach.FewSafeCells: {"look for a disc that leaves your opponent short of safe cells.",
		"when few columns are left, count the safe cells in each."},
	coach.ForcingStart: {"try a threat that must be blocked, and see what the block opens up.",
		"ask where a threat would force you to play, and what comes next."},
	coach.QuietStart: {"look for a disc that prepares two threats, even if it makes none yet.",
		"look where two of your opponent's lines meet, and spoil one early."},
}

// remember returns the one sentence to take away from a slip, if it has a
// pattern or a rule would have avoided it.
func remember(e *coach.Explanation) string {
	text := cmp.Or(tip(e), ruleFor(e))
	return either(text != "", Paragraph("Remember:", text), "")
}

func tip(e *coach.Explanation) string {
	p := patterns[e.Pattern()]
	return either(e.Kind.MissesChance(), p.find, p.guard)
}

// ChapterOf returns the chapter that teaches a lesson's cause, or nil. That is
// one whose rule would have avoided the leading slip, or else one about the way the game was won.
func ChapterOf(l *coach.Lesson) *course.Chapter {
	switch e := l.Lead; {
	case e != nil && (e.Kind.Visible() || course.For(e) != nil):
		return course.For(e)
	case !l.Bind.Squeezes() || playerWon(l):
		return nil
	}
	return course.ChapterOfWin(l)
}

// quote returns a chapter's rule, and where to find it.
func quote(ch *course.Chapter) string {
	return fmt.Sprintf("%s (Course, chapter %d.)", ch.Rule, ch.Number())
}

// ruleFor returns the rule that would have avoided a slip, or nothing.
func ruleFor(e *coach.Explanation) string {
	advice := course.Advise(e)
	switch {
	case advice == nil:
		return ""
	case advice.IsException:
		return fmt.Sprintf("The centre is usually right, but this opening is an exception: play %v. (Course, chapter %d.)", advice.Column, advice.Number())
	}
	return quote(advice.Chapter)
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
