package course

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// topics say which slips and games call for a chapter. They may be left out: any
// chapter can be the reason against a deep slip that breaks its rule.
type topics struct {
	kinds   []coach.Kind  // the visible slips that it is about
	pattern coach.Pattern // a pattern that it is about, in a slip of any visible kind

	// squeeze reports whether it teaches how a game was won that ended in a squeeze.
	squeeze func(*coach.Lesson) bool
}

// ChapterOnSlip returns the chapter about a visible slip, or nil.
func ChapterOnSlip(e *coach.Explanation) *Chapter {
	if e.Pattern == coach.FewSafeCells { // such a trap needs no two threats, so the basics do not cover it
		return nil
	}
	for _, ch := range Chapters {
		if e.Pattern != coach.NoPattern && ch.topics.pattern == e.Pattern {
			return ch
		}
	}
	return chapterOnKind(e.Kind)
}

func chapterOnKind(kind coach.Kind) *Chapter {
	for _, ch := range Chapters {
		if slices.Contains(ch.topics.kinds, kind) {
			return ch
		}
	}
	return nil
}

// ChapterOnPlan returns the chapter whose drills play out plans like this one, or nil.
func ChapterOnPlan(p *plan.Plan) *Chapter {
	for _, ch := range Chapters {
		if p.Columns == ch.drills.planWord.Everywhere() {
			return ch
		}
	}
	return nil
}

// ChapterAgainst returns the chapter whose rule a slip broke, or nil. It needs no solver, so it suits
// a whole journal. For a deep slip the rule is against the column played, but may allow others as bad.
func ChapterAgainst(kind coach.Kind, game *grid.Game, played grid.Column) *Chapter {
	if kind.Visible() {
		return chapterOnKind(kind)
	}
	for _, ch := range Advanced() {
		if ch.RulesOut(game, played) {
			return ch
		}
	}
	return nil
}

// ChapterOnWin returns the chapter about the way a game was won, or nil. It is for a
// player who was squeezed through no visible slip, and so has something to learn from the winner.
func ChapterOnWin(l *coach.Lesson) *Chapter {
	if !l.Bind.Squeezes() || l.PlayerWon() || l.HasVisibleLead() {
		return nil
	}
	for _, ch := range byRank(Chapters) {
		if ch.topics.squeeze != nil && ch.topics.squeeze(l) {
			return ch
		}
	}
	return nil
}
