package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/reason"
)

// This file is what to take away from a slip or a lesson: a sentence, and a chapter of the course.

// waysToFind say how to find a win of each pattern.
var waysToFind = map[coach.Pattern]string{
	coach.OpenTwo:        "look for a disc that makes two threats at once.",
	coach.TwoThreats:     "look for a disc that makes two threats at once.",
	coach.StackedThreats: "look for a threat whose block lets you win on top of it.",
	coach.FewSafeCells:   "look for a disc that leaves your opponent short of safe cells.",
	coach.ForcingStart:   "try a threat that must be blocked, and see what the block opens up.",
	coach.QuietStart:     "look for a disc that prepares two threats, even if it makes none yet.",
}

// waysToGuard say how to guard against each pattern. One that is missing has a chapter's rule that says just that.
var waysToGuard = map[coach.Pattern]string{
	coach.ThreeInLine:    "when your opponent has three in a line, block the fourth cell.",
	coach.GappedThree:    "three discs with a gap between them need blocking too.",
	coach.DiagonalThree:  "after each of your opponent's discs, check the diagonals too.",
	coach.OpenedCell:     "each disc opens the cell above it: ask what your opponent gains.",
	coach.OpenTwo:        "block two discs on one row while both ends are still open.",
	coach.TwoThreats:     "ask whether one disc could give your opponent two threats.",
	coach.StackedThreats: "guard against two threats, one right above the other.",
	coach.FewSafeCells:   "when few columns are left, count the safe cells in each.",
	coach.ForcingStart:   "ask where a threat would force you to play, and what comes next.",
	coach.QuietStart:     "look where two of your opponent's lines meet, and spoil one early.",
}

// remember returns the one sentence to take away from a slip: the tip for its
// pattern, or else the rule that the reason rests on. With neither it is empty.
func remember(r *reason.Reason) string {
	text := cmp.Or(tip(r.Slip), ruleOf(r))
	switch {
	case text == "":
		return ""
	case r.Chapter != nil:
		text = cite(text, r.Chapter)
	}
	return prose("Remember:", text)
}

// tip says how to notice a slip's pattern next time. It may be empty.
func tip(e *coach.Explanation) string {
	if e.Kind.MissesChance() {
		return waysToFind[e.Pattern]
	}
	return waysToGuard[e.Pattern]
}

// ruleOf returns the rule that a reason rests on. For none it is empty.
func ruleOf(r *reason.Reason) string {
	if r.Chapter == nil {
		return ""
	}
	return r.Chapter.RuleAt(&r.Slip.Before)
}

// citedRule returns that rule, which there must be, and its chapter.
func citedRule(r *reason.Reason) string { return cite(ruleOf(r), r.Chapter) }

// cite adds to a sentence which chapter it is from.
func cite(text string, ch *course.Chapter) string {
	return fmt.Sprintf("%s (Course, chapter %d.)", text, ch.Number())
}

// ruleOfWin points to the chapter about the winner's play, in a lesson with no slip to learn from. It may be empty.
func ruleOfWin(l *reason.Lesson) string {
	if l.Chapter == nil || l.Lead != nil {
		return ""
	}
	return prose("To win like this:", cite(l.Chapter.Rule, l.Chapter))
}

// ruleOfOpening names a lesson's slip in the opening, with the rule that it broke. It may be empty.
func (v Voice) ruleOfOpening(l *reason.Lesson) string {
	if l.OfEarly == nil {
		return ""
	}
	return prose(v.played(l.Early)+".", citedRule(l.OfEarly))
}
