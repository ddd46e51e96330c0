package course

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// topics say which slips and games call for a chapter. They may be left out: a
// chapter is always advised for a deep slip that its rule would have avoided.
type topics struct {
	kinds   []coach.Kind  // the visible slips that it is about
	pattern coach.Pattern // a pattern that it is about, in a slip of any kind

	// squeeze reports whether it teaches how a game was won that ended in a squeeze.
	squeeze func(*coach.Lesson) bool

	// effect is what the rule's column does, for a deep slip that the grid shows no plainer reason for.
	effect coach.Effect
}

// Advice is the rule that would have avoided a slip.
type Advice struct {
	*Chapter
	Column grid.Column // the column that the rule gives
	Rule   string      // the sentence of it that applies
}

// adviceOn returns a chapter's advice for the position before a slip, or nil for no chapter.
func adviceOn(slip *coach.Move, ch *Chapter) *Advice {
	if ch == nil {
		return nil
	}
	return &Advice{Chapter: ch, Column: ch.Columns(&slip.Before)[0], Rule: ch.RuleAt(&slip.Before)}
}

// An Explanation is the coach's explanation of a move, with the course's advice on it.
type Explanation struct {
	*coach.Explanation
	Advice *Advice // or nil
}

// ExplainColumn explains any legal move.
func ExplainColumn(s *solver.Solver, game *grid.Game, c grid.Column) Explanation {
	e := coach.ExplainColumn(s, game, c)
	return Explanation{Explanation: e, Advice: advise(e)}
}

// advise returns the advice on a slip, or nil. It may also change the explanation's Reason:
// if the coach found no good one, and the advised chapter has one of its own, that takes its place.
func advise(e *coach.Explanation) *Advice {
	advice := adviceOn(&e.Move, chapterFor(e))
	if advice == nil {
		return nil
	}
	// That the opponent wants a cell is a weak reason, as it does not say why they do.
	reasonIsWeak := e.Reason.Effect == coach.NoEffect || e.Reason.Effect == coach.TakesWantedCell
	if reasonIsWeak && advice.topics.effect != coach.NoEffect {
		e.Reason.Column = advice.Column
		e.Reason.Effect = advice.topics.effect
	}
	return advice
}

// chapterFor returns the chapter whose rule would have avoided a slip, or nil.
func chapterFor(e *coach.Explanation) *Chapter {
	if e.Kind == coach.NoSlip {
		return nil
	}
	if e.Pattern == coach.FewSafeCells { // such a trap needs no two threats, so the basics do not cover it
		return nil
	}
	for _, ch := range Chapters {
		if e.Pattern != coach.NoPattern && ch.topics.pattern == e.Pattern {
			return ch
		}
	}
	return ChapterAgainst(e.Kind, &e.Before, e.Column, e.Better)
}

// ChapterAgainst returns the chapter whose rule a slip broke, or nil. For a visible slip that
// is the chapter about its kind. For a deep one, the rule must be against the column
// played and allow only better ones; where those are not known, pass all the columns.
func ChapterAgainst(kind coach.Kind, game *grid.Game, played grid.Column, better []grid.Column) *Chapter {
	if kind.Visible() {
		for _, ch := range Chapters {
			if slices.Contains(ch.topics.kinds, kind) {
				return ch
			}
		}
		return nil
	}
	for _, ch := range byRank(Chapters)[basics:] {
		if ch.RulesOut(game, played) && allAmong(ch.Columns(game), better) {
			return ch
		}
	}
	return nil
}
