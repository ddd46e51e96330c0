package course

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// A Contrast is how a column keeps a chapter's rule, where another breaks it.
type Contrast struct {
	Kept   *Approval
	Broken *Refutation
}

// Contrast returns how the chapter's rule tells a better column from a slip, or nil if it does not.
func (ch *Chapter) Contrast(s *solver.Solver, better grid.Column, slip *coach.Move) *Contrast {
	game := &slip.Before
	if !ch.RulesOut(game, slip.Column) || !slices.Contains(ch.Columns(game), better) {
		return nil
	}
	broken := ch.Refute(slip, ch.Punishment(s, slip))
	kept := ch.Approve(&coach.Move{Before: *game, Column: better})
	if broken == nil || kept == nil {
		return nil
	}
	// If the slip fails by the reply that it allows, what the better column gains may be true of both.
	if ch.feedback.guarded != NoPoint && broken.Replied != nil {
		kept.Finding = Finding{Point: ch.feedback.guarded}
		kept.Diagram.Numbered = nil
	}
	if kept.Finding.overstates(slip.Side(), slip.Best) || broken.Finding.overstates(slip.Side(), slip.Played) {
		return nil
	}
	return &Contrast{Kept: kept, Broken: broken}
}

// overstates reports whether a finding dooms a side that perfect play saves, given a player's
// score. A race can do that, as it leaves out the threats that are still to be made.
func (f Finding) overstates(player grid.Side, score solver.Score) bool {
	return f.Race.Loser != grid.Nobody && f.Race.OutcomeFor(player) != score.Outcome()
}
