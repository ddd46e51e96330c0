package explain

import (
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// patterns say how to find each pattern, and how to guard against it.
var patterns = [...]struct{ find, guard string }{
	coach.OwnFour:        {find: "before anything else, look for a four of your own."},
	coach.ThreeInLine:    {guard: "when your opponent has three in a line, block the fourth cell."},
	coach.GappedThree:    {guard: "three discs with a gap between them need blocking too."},
	coach.DiagonalThree:  {guard: "after each of your opponent's discs, check the diagonals too."},
	coach.CellAbove:      {guard: "before you drop a disc, look at the cell above it."},
	coach.OpenedCell:     {guard: "each disc opens the cell above it: ask what your opponent gains."},
	coach.OwnThreatAbove: {guard: "do not play under your own threat: leave that to your opponent."},
	coach.OpenTwo:        {"look for a disc that makes two threats at once.", "block two discs on one row while both ends are still open."},
	coach.TwoThreats:     {"look for a disc that makes two threats at once.", "ask whether one disc could give your opponent two threats."},
	coach.StackedThreats: {"look for a threat whose block lets you win on top of it.",
		"guard against two threats, one right above the other."},
	coach.FewSafeCells: {"look for a disc that leaves your opponent short of safe cells.",
		"when few columns are left, count the safe cells in each."},
	coach.ForcingStart: {"try a threat that must be blocked, and see what the block opens up.",
		"ask where a threat would force you to play, and what comes next."},
	coach.QuietStart: {"look for a disc that prepares two threats, even if it makes none yet.",
		"look where two of your opponent's lines meet, and spoil one early."},
}

// remember returns the one sentence to take away from a slip, if it has a pattern or a rule would have avoided it.
func remember(e *coach.Explanation) string {
	switch p := e.Pattern(); {
	case p == coach.NoPattern && ruleFor(e) != "":
		return Paragraph("Remember:", ruleFor(e))
	case p == coach.OwnThreatAbove && e.Kind == coach.Deep:
		return Paragraph("Remember:", quote(course.KeepYourThreat))
	case p == coach.NoPattern:
		return ""
	case e.Kind.MissesChance():
		return Paragraph("Remember:", patterns[p].find)
	default:
		return Paragraph("Remember:", patterns[p].guard)
	}
}
