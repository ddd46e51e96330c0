package course

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// feedback is how a chapter talks about the discs of its drills. All of it may be
// left out: a disc is then explained by perfect play, as in any exercise.
type feedback struct {
	// keeps says how a column that the rule allows keeps it.
	keeps func(ch *Chapter, game *grid.Game, c grid.Column) Finding

	// breaks says how a move breaks the rule, or finds NoPoint if the rule does not show why it is wrong.
	breaks func(ch *Chapter, b breach) Finding

	// guarded is for a rule that the opponent can use too, and says that a column keeps them from that.
	// The opponent then punishes a wrong move by the rule, where that is as good as perfect play.
	guarded Point

	// A hint shows the threats, unless it is to give each column's rating.
	hintsRatings bool
}

// A breach is a move that a chapter's rule is against.
type breach struct {
	*coach.Move
	right grid.Column // what the rule gives instead
	reply grid.Column // how the opponent punishes the move
}

// Accepts reports whether a disc in one of the chapter's drills is as good as
// the rule's: in the basics no visible slip, and later no worse an end.
func (ch *Chapter) Accepts(m *coach.Move) bool {
	if ch.IsBasic() {
		return !m.Kind.Visible()
	}
	if slices.Contains(ch.Columns(&m.Before), m.Column) {
		return true
	}
	return m.Played >= anyWinWillDo(m.Best)
}

// anyWinWillDo returns the lowest score that is as good as a given one, if all wins count alike.
func anyWinWillDo(score solver.Score) solver.Score {
	const slowestWin = 1
	return min(score, slowestWin)
}

// An Approval is how a right answer to a drill keeps the rule.
type Approval struct {
	coach.Move

	// Shown is the column that the rest is about: the one played or, if that is right
	// although the rule does not give it, the rule's. The game goes on from the one played.
	Shown   grid.Column
	Diagram Diagram
	Finding Finding
}

// Approve returns what the chapter has to say of a move that it accepts, or nil if that is nothing.
func (ch *Chapter) Approve(m *coach.Move) *Approval {
	if ch.feedback.keeps == nil {
		return nil
	}
	shown := m.Column
	if allowed := ch.Columns(&m.Before); !slices.Contains(allowed, shown) {
		shown = allowed[0]
	}
	finding := ch.feedback.keeps(ch, &m.Before, shown)
	if finding.Point == NoPoint {
		return nil
	}
	return &Approval{
		Move:    *m,
		Shown:   shown,
		Diagram: ch.diagramOf(finding, m.Before.After(shown)),
		Finding: finding,
	}
}

// A Refutation is how a wrong answer to a drill breaks the rule.
type Refutation struct {
	coach.Move
	Finding Finding
	Disc    Diagram
	Replied *Diagram // the game after the opponent's reply, if the finding has one
}

// Refute returns what the chapter has to say of a move that it does not accept, or
// nil if the move fails for another reason than the rule. The line is its Punishment.
func (ch *Chapter) Refute(m *coach.Move, line *grid.Game) *Refutation {
	finding := ch.faultOf(m, line.Move(m.Disc()))
	if finding.Point == NoPoint {
		return nil
	}
	refutation := &Refutation{Move: *m, Finding: finding, Disc: ch.diagramOf(finding, m.After())}
	if ch.IsBasic() { // a marked threat would give the answer away
		refutation.Disc.Threats = nil
	}
	if finding.Replied != nil {
		replied := ch.diagramOf(finding, finding.Replied)
		refutation.Replied = &replied
	}
	return refutation
}

func (ch *Chapter) faultOf(m *coach.Move, reply grid.Column) Finding {
	if m.Kind == coach.MissedWin { // which outweighs any rule
		return Finding{Point: MissesFour}
	}
	if ch.feedback.breaks == nil || !ch.RulesOut(&m.Before, m.Column) {
		return Finding{}
	}
	return ch.feedback.breaks(ch, breach{Move: m, right: ch.Columns(&m.Before)[0], reply: reply})
}

// Punishment returns perfect play from after a wrong disc. If the opponent can use the
// chapter's rule too, they start with that, provided that it does as well in the end.
func (ch *Chapter) Punishment(s *solver.Solver, m *coach.Move) *grid.Game {
	after := m.After()
	if ch.feedback.guarded != NoPoint && ch.RulesOut(&m.Before, m.Column) {
		needed := anyWinWillDo(-m.Played)
		for _, reply := range after.OpenColumns() {
			if ch.Gains(after, reply) && s.Achieves(after, reply, needed) {
				return coach.BestLine(s, after.After(reply))
			}
		}
	}
	return coach.BestLine(s, after)
}

// A Hint is a chapter's help with a position: the Rule that applies, with Ratings or else the Threats.
type Hint struct {
	Rule   string
	Game   *grid.Game
	Column grid.Column // the rule's

	Ratings []Rating
	Threats []coach.Threat
}

// A Rating is what a rule makes of a column.
type Rating struct {
	Column grid.Column
	Points int
}

// Hint returns the chapter's help with a position.
func (ch *Chapter) Hint(game *grid.Game) Hint {
	hint := Hint{
		Rule:    ch.RuleAt(game),
		Game:    game,
		Column:  ch.Columns(game)[0],
		Threats: coach.Threats(game),
	}
	if ch.feedback.hintsRatings {
		for _, c := range game.OpenColumns() {
			hint.Ratings = append(hint.Ratings, Rating{Column: c, Points: ch.rate(game, c)})
		}
	}
	return hint
}
