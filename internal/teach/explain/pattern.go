package explain

import (
	"cmp"

	"connect4/internal/teach/coach"
)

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
	if text := cmp.Or(tip(e), ruleFor(e)); text != "" {
		return Paragraph("Remember:", text)
	}
	return ""
}

func tip(e *coach.Explanation) string {
	p := patterns[e.Pattern()]
	return either(e.Kind.MissesChance(), p.find, p.guard)
}
