package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
	"connect4/internal/teach/reason"
)

// This file has the steps of a hint, each of which gives away more than the one before.

// againFor says what the next step of a hint gives.
func againFor(what string) string { return "(Type hint again for " + what + ".)" }

// Nudge is the first step of a hint: what to look for, but not where.
func (v Voice) Nudge(h *reason.Hint) string { return v.nudge(h) + Paragraph(againFor("the column")) }

func (v Voice) nudge(h *reason.Hint) string {
	var clue showing
	switch {
	case h.Reason != nil:
		clue = v.clue(h)
	case h.Plan != nil:
		clue = aim(h.Plan, h.Game)
	default:
		return Paragraph(v.focus(h.Hint))
	}
	if h.Focus == coach.TheirTrap || h.Focus == coach.UnsafeColumn {
		clue.text += " Take care: not every column is safe."
	}
	return v.tell("", clue)
}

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
	if h.Best < 0 {
		return fmt.Sprintf("With perfect play %v wins whatever you do, but not soon. Make threats, and hope for a slip.", opponent)
	}
	return "Nothing can go wrong with this disc: every column keeps what you have."
}

// Pointer is the second step of a hint: which column, and why.
func (v Voice) Pointer(h *reason.Hint) string {
	return v.pointer(h) + Paragraph(againFor("all columns"))
}

func (v Voice) pointer(h *reason.Hint) string {
	subject := fmt.Sprintf("Play column %v: it", h.Column)
	switch {
	case h.Reason != nil:
		return v.tell("", v.showBetter(subject, h.Reason))
	case h.Plan != nil:
		return v.tell("", v.showPlanStarted(subject, h.Plan))
	}
	return Paragraph(subject, v.effect(h.Merit)+".")
}

// AllColumns is the last step of a hint: what each column leads to, and the player's plan, which may be nil.
func (v Voice) AllColumns(a *coach.Analysis, toFollow *plan.Plan) string {
	text := v.columns(a) + Paragraph(Distances)
	if toFollow == nil {
		return text
	}
	return text + Paragraph(youHavePlan(toFollow.Goal), v.planRule(plan.OutlineOf(toFollow)))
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
