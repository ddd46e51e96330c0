package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// This file speaks to a player who is carrying a plan out.

// Seat sets the task.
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

// PlanHint gives away more at each step, counting from 1: what the plan asks for now, where, and why.
func (v Voice) PlanHint(p *plan.Plan, game *grid.Game, step int) string {
	switch columns, asked := p.Next(game); step {
	case 1:
		return Paragraph("The plan asks you to", planSteps[asked]+".", "(Type hint again for the column.)")
	case 2:
		return Paragraph("The plan gives column", lines.Or(columns)+".", "(Type hint again for the whole plan.)")
	}
	return "From the plan's first position:\n" + v.Plan(p)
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
