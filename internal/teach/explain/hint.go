package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// Nudge is the first step of a hint: what to look for, but not where.
func (v Voice) Nudge(a *coach.Analysis) string {
	game, best := a.Game, a.Best
	opponent, distance := game.Turn().Other(), best.Distance(game.Discs())
	switch {
	case best > 0 && distance == 1:
		return "You can make four right now. Look across, upwards and along both diagonals."
	case best < 0 && distance == 1:
		return fmt.Sprintf("No column is safe: %v has %s.", opponent, v.bindInBrief(coach.BindOf(game)))
	case game.CanWin(opponent):
		return fmt.Sprintf("%v can make four with the next disc. Find that cell, and block it.", opponent)
	case best > 0 && distance <= coach.Horizon:
		return fmt.Sprintf("You can win in %d. %s", distance, wayToWin(a))
	case len(a.ColumnsOfKind(coach.AllowedTrap)) > 0:
		return fmt.Sprintf("%v may set a trap. Imagine %[1]v's next discs: where could they make two threats at once?", opponent)
	case len(a.ColumnsOfKind(coach.UnderThreat)) > 0:
		return fmt.Sprintf("Not every column is safe. Look for a cell that would give %v four, and do not play right under it.", opponent)
	case best < 0 && distance <= coach.Horizon:
		return fmt.Sprintf("%v can win in %d whatever you do, but may not see it. Hold out as long as you can.", opponent, distance)
	case best > 0 && distance <= 2*coach.Horizon:
		return fmt.Sprintf("You can win in %d, which is hard to see. %s", distance, wayToWin(a))
	}
	return "Nothing is urgent. Look for a cell that lies in several lines that you can still complete."
}

func wayToWin(a *coach.Analysis) string {
	return sentence("%s", patterns[coach.Win{Start: a.Game, Line: a.Line}.Pattern()].find)
}

// Pointer is the second step of a hint: which column.
func (v Voice) Pointer(a *coach.Analysis) string {
	g, c := a.Game.Grid(), a.Column()
	switch {
	case g.WinsAt(c, a.Game.Turn()):
		return fmt.Sprintf("Play column %v: it makes four.", c)
	case g.WinsAt(c, a.Game.Turn().Other()):
		return fmt.Sprintf("Play column %v: it blocks a four.", c)
	case a.Best < 0:
		return fmt.Sprintf("Play column %v: no other holds out longer against perfect play.", c)
	}
	return fmt.Sprintf("Play column %v: with perfect play it %s.", c, leadsTo(a.Best, a.Game))
}

// LastHint is what each column leads to, and then the player's plan, which may be
// nil. There is no room for its picture too, so that comes on being asked again.
func (v Voice) LastHint(a *coach.Analysis, p *plan.Plan, again bool) string {
	columns := v.columns(a) + Paragraph(Distances)
	if p == nil || a.Best > 0 && a.Best.Distance(a.Game.Discs()) <= 2 {
		return columns
	} else if again {
		return v.Plan(p)
	}
	return columns + Paragraph(fmt.Sprintf("You have a plan that %s.", goals[p.Goal]), v.planRule(p), "(Type hint again to see why it works.)")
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
