package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// yourDisc is a caption for an exercise, in which discs have no numbers to speak of.
const yourDisc = "Your disc is in [ ]"

// Refutation shows why a column is not the answer to an exercise, without giving
// that away. The line is perfect play from after the column, which is not the last: that leaves no choice.
func (v Voice) Refutation(m *coach.Move, line *grid.Game) string {
	after, opponent, distance := m.After(), v.person(m.Side().Other()), m.Played.Distance(m.Before.Discs())
	if m.Played < 0 && distance <= coach.Horizon {
		s := v.showPunishment(coach.Win{Start: after, Line: line})
		return v.refuse(m, fmt.Sprintf("it loses in %d", distance), s.pictures...) + s.text
	}
	reply := after.After(line.Move(after.Discs()))
	why := fmt.Sprint(opponent.does("answer"), " ", reply.LastCell().Column)
	if m.GivenUp() != nil {
		why += ", which blocks the threat that you played under"
	} else if reply.CanWin(opponent.side) {
		why += ", which threatens four"
	}
	result := map[solver.Outcome]string{
		solver.Win:  fmt.Sprintf("you still win, but in %d instead of %d", distance, m.Best.Distance(m.Before.Discs())),
		solver.Draw: "it is only a draw",
		solver.Loss: fmt.Sprintf("can win in %d", distance),
	}[m.Played.Outcome()]
	return v.refuse(m, why+", and "+result, discPicture(after), picture{caption: sentence("%s answer", opponent.possessive()), game: reply, bracket: true})
}

// refuse says why a column is wrong, under some pictures that start with its disc, and the exercise's grid.
func (v Voice) refuse(m *coach.Move, why string, pictures ...picture) string {
	pictures[0].caption = yourDisc
	return v.draw(append(pictures, picture{caption: "Try again from here", game: &m.Before})...) + Paragraph(fmt.Sprintf("Not %v: %s.", m.Column, why))
}

// Approval shows a right answer to an exercise and says what is good about it.
// The opening, such as "Right:", starts the sentence.
func (v Voice) Approval(opening string, a *coach.Approval) string {
	disc := picture{caption: yourDisc, game: a.After(), bracket: true}
	sentences := []string{fmt.Sprintf("%s column %v %s.", opening, a.Column, v.effect(a.Reason))}
	if trap := a.Reason.Bind; trap != nil {
		disc.threats = trap.Threats
		sentences = append(sentences, v.bind("Now", trap))
	}
	if a.Stronger != nil {
		sentences = append(sentences, fmt.Sprintf("Column %v is stronger still in the long run.", *a.Stronger))
	}
	return v.draw(disc) + Paragraph(sentences...)
}

// Seat sets the exercise of carrying a plan out.
func (v Voice) Seat(p *plan.Plan) string {
	return Paragraph(fmt.Sprintf("You are %v, with a plan that %s.", p.Side, goals[p.Goal]), v.planRule(p))
}

var planSteps = map[plan.Step]string{
	plan.Finish:     "make four, or a trap: two threats that cannot both be blocked",
	plan.Block:      "block a four",
	plan.Begin:      "play the next of its first moves",
	plan.OnTop:      "play on top of the last disc",
	plan.Wait:       "wait in one of its spare columns",
	plan.NotAvoided: "wait in a safe column that it does not tell you to keep out of",
	plan.Any:        "wait in any column that is left",
}

// Strayed says how a column has left a plan.
func (v Voice) Strayed(p *plan.Plan, m *coach.Move) string {
	_, asked := p.Next(&m.Before)
	how := either(asked >= plan.OnTop && m.GivenUp() != nil, "as it is right under your own threat", "which was to "+planSteps[asked])
	return fmt.Sprintf("Column %v leaves the plan, %s.", m.Column, how)
}

// Replanned goes on after a column that left a plan and did no harm. The new plan may be nil.
func (v Voice) Replanned(p *plan.Plan) string {
	if p == nil {
		return "No harm is done, but there is no simple plan from here: hints follow perfect play."
	}
	return "No harm is done. From here: " + v.planRule(p)
}
