package explain

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// Distances explains the one term that every analysis uses.
const Distances = `"Wins in 3" counts the winner's own discs from now, the winning one included.`

// Analysis returns a position's grid, what each column leads to, the best line and the threats.
func (v Voice) Analysis(a *coach.Analysis, wholeLine bool) string {
	if a.Game.Over() {
		return Paragraph(v.Result(a.Game)) + string(v.Style.Draw(nil, a.Game))
	}
	return v.columns(a) + v.whyAllLose(a) + BestLine(a, wholeLine) + v.listThreats(a.Threats)
}

// columns returns the grid with its threats marked, and beside it what each column leads to.
func (v Voice) columns(a *coach.Analysis) string {
	const gridWidth = 20
	var notes []string
	for c := range grid.Column(grid.Columns) {
		notes = append(notes, columnNote(a, c))
	}
	heading := fmt.Sprintf("%v to move. If both sides play perfectly:\n", a.Game.Turn())
	return heading + sideBySide(gridWidth, v.starred(a.Game, a.Threats), notes)
}

// columnNote says what a column leads to, and marks it if it is one of the best.
func columnNote(a *coach.Analysis, c grid.Column) string {
	score, hasRoom := a.Scores.At(c)
	if !hasRoom {
		return fmt.Sprintf("column %v is full", c)
	}
	note := fmt.Sprintf("column %v %s", c, leadsTo(score, a.Game))
	_, bestColumns := a.Scores.Best()
	allAreAlike := len(bestColumns) == len(a.Game.OpenColumns())
	switch {
	case score != a.Best || allAreAlike:
		return note
	case score < 0:
		return note + " (holds out longest)"
	}
	return note + " (best)"
}

// whyAllLose is empty unless every column loses.
func (v Voice) whyAllLose(a *coach.Analysis) string {
	loss := a.Loss
	if loss == nil {
		return ""
	}
	winner, loser := v.person(loss.Bind.Winner()), v.person(loss.Bind.Loser())
	bind := v.bindInBrief(loss.Bind)
	switch {
	case loss.Win.In == 1:
		return Paragraph(fmt.Sprintf("Every column loses: %s %s.", winner.does("have"), bind))
	case loss.Win.In <= coach.Horizon:
		bestTry := sentence("%s best try is %v, but then:", loser.possessive(), a.Column())
		end := fmt.Sprintf("Now %s %s.", winner.does("have"), bind)
		return Paragraph("Every column loses.", bestTry) + Paragraph(v.steps("", loss.Win, end))
	}
	return Paragraph(
		"Every column loses, but the best defence holds out for a long time.",
		fmt.Sprintf("In the best line, %s with %s.", winner.does("win"), bind),
		stillToMake(loss.ToMake),
	)
}

// stillToMake names threats that are not on the grid yet. For none it is empty.
func stillToMake(threats []coach.Threat) string {
	switch len(threats) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("The threat in %s is still to be made.", threats[0].Cell)
	}
	columns := slices.Compact(columnsOf(threats))
	return fmt.Sprintf("The threats in %s are still to be made.", named("column", columns))
}

// BestLine returns the best line, or as much of it as a person can read at a glance.
func BestLine(a *coach.Analysis, whole bool) string {
	const (
		label    = "Best line (side and column):"
		readable = 8                          // discs
		more     = "... (type line for more)" // line is a word that the player can type
	)
	discs := discsAfter(a.Game.Discs(), a.Line)
	if !whole && len(discs) > readable {
		return Paragraph(label, strings.Join(discs[:readable], " "), more)
	}
	result := "a draw."
	if winner := a.Line.Winner(); winner != grid.Nobody {
		result = winner.String() + " wins."
	}
	return Paragraph(label, strings.Join(discs, " ")+":", result)
}
