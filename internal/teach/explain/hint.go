package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// This file has the steps of a hint, each of which gives away more than the one before.

// againFor says what the next step of a hint gives.
func againFor(what string) string { return "(Type hint again for " + what + ".)" }

// Nudge is the first step of a hint: what to look for, but not where.
func (v Voice) Nudge(h *coach.Hint) string { return Paragraph(v.focus(h), againFor("the column")) }

func (v Voice) focus(h *coach.Hint) string {
	opponent := h.Game.Turn().Other()
	switch h.Focus {
	case coach.OwnFour:
		return "You can make four right now. Look across, upwards and along both diagonals."
	case coach.NoSafeColumn:
		return fmt.Sprintf("No column is safe: %v has %s.", opponent, v.bindInBrief(h.Loss.Bind))
	case coach.TheirFour:
		return fmt.Sprintf("%v can make four with the next disc. Find that cell, and block it.", opponent)
	case coach.NearWin:
		return fmt.Sprintf("You can win in %d. %s", h.BestIn(), capitalised(waysToFind[h.Pattern]))
	case coach.TheirTrap:
		return fmt.Sprintf("%v may set a trap. Imagine %[1]v's next discs: where could they make two threats at once?", opponent)
	case coach.UnsafeColumn:
		return fmt.Sprintf("Not every column is safe. Look for a cell that would give %v four, and do not play right under it.", opponent)
	case coach.NearLoss:
		return fmt.Sprintf("%v can win in %d whatever you do, but may not see it. Hold out as long as you can.", opponent, h.BestIn())
	case coach.FarWin:
		return fmt.Sprintf("You can win in %d, which is hard to see. %s", h.BestIn(), capitalised(waysToFind[h.Pattern]))
	}
	return "Nothing is urgent. Look for a cell that lies in several lines that you can still complete."
}

// Pointer is the second step of a hint: which column.
func (v Voice) Pointer(h *coach.Hint) string {
	var why string
	switch h.Reason.Effect {
	case coach.MakesFour:
		why = "it makes four"
	case coach.BlocksFour:
		why = "it blocks a four"
	case coach.HoldsOut:
		why = "no other holds out longer against perfect play"
	default:
		why = "with perfect play it " + leadsTo(h.Best, h.Game)
	}
	return Paragraph(fmt.Sprintf("Play column %v: %s.", h.Reason.Column, why), againFor("all columns"))
}

// AllColumns is the third step of a hint: what each column leads to.
func (v Voice) AllColumns(a *coach.Analysis) string { return v.columns(a) + Paragraph(Distances) }

// PlanInBrief follows that if the player has a plan. There is no room for its picture too.
func (v Voice) PlanInBrief(o plan.Outline) string {
	claim := fmt.Sprintf("You have a plan that %s.", goals[o.Goal])
	return Paragraph(claim, v.planRule(o), "(Type hint again to see why it works.)")
}

// PlanNudge is the first step of a hint to a player who is carrying a plan out: what the plan asks for now.
func PlanNudge(asked plan.Step) string {
	return Paragraph("The plan asks you to", planSteps[asked]+".", againFor("the column"))
}

// PlanPointer is the second such step: where.
func PlanPointer(allowed []grid.Column) string {
	return Paragraph("The plan gives column", lines.Or(allowed)+".", againFor("the whole plan"))
}

// PlanReminder is the last such step: why.
func (v Voice) PlanReminder(p *coach.ExplainedPlan) string {
	return "From the plan's first position:\n" + v.Plan(p)
}
