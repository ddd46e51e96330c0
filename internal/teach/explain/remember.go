package explain

import (
	"cmp"
	"fmt"

	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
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
// pattern, or else the rule of the advice, which may be nil. With neither it is empty.
func remember(e *coach.Explanation, advice *course.Advice) string {
	text := cmp.Or(tip(e), advisedRule(advice))
	if text == "" {
		return ""
	}
	return Paragraph("Remember:", text)
}

// tip says how to notice a slip's pattern next time. It may be empty.
func tip(e *coach.Explanation) string {
	if e.Kind.MissesChance() {
		return waysToFind[e.Pattern]
	}
	return waysToGuard[e.Pattern]
}

// advisedRule returns the rule that would have avoided a slip. For no advice it is empty.
func advisedRule(advice *course.Advice) string {
	if advice == nil {
		return ""
	}
	return cite(advice.Rule, advice.Chapter)
}

// cite adds to a sentence which chapter it is from.
func cite(text string, ch *course.Chapter) string {
	return fmt.Sprintf("%s (Course, chapter %d.)", text, ch.Number())
}

// ruleOfCause points from a lesson to the chapter that teaches its cause. It may be empty.
func ruleOfCause(l *course.Lesson) string {
	switch {
	case l.Chapter == nil:
		return ""
	case l.LeadAdvice == nil: // the chapter is about the winner's play, and not about a slip
		return Paragraph("To win like this:", cite(l.Chapter.Rule, l.Chapter))
	case l.Lead.Kind == coach.Deep:
		return remember(l.Lead, l.LeadAdvice)
	case tip(l.Lead) == "": // the rule has been given under the visible slip, in place of a tip
		return ""
	}
	return Paragraph("The rule:", cite(l.Chapter.Rule, l.Chapter))
}

// ruleOfOpening names a lesson's slip in the opening, with the rule that it broke. It may be empty.
func (v Voice) ruleOfOpening(l *course.Lesson) string {
	if l.EarlyAdvice == nil {
		return ""
	}
	return Paragraph(v.played(l.Early)+".", advisedRule(l.EarlyAdvice))
}
