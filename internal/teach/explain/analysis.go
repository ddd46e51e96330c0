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
func (v Voice) Analysis(a *coach.Analysis) string {
	if a.Game.Over() {
		return Paragraph(v.Result(&a.Game)) + string(v.Style.Draw(nil, &a.Game))
	}
	return v.Columns(a) + v.verdict(a) + bestLine(a) + v.listThreats(a.Threats)
}

// Columns returns the grid with its threats marked, and what each column leads to beside it.
func (v Voice) Columns(a *coach.Analysis) string {
	best, bestColumns := a.Scores.Best()
	var notes []string
	for c := range grid.Column(grid.Columns) {
		score, hasRoom := a.Scores.At(c)
		note := fmt.Sprintf("column %v %s", c, leadsTo(score, &a.Game))
		switch {
		case !hasRoom:
			note = fmt.Sprintf("column %v is full", c)
		case score != best || len(bestColumns) == len(a.Game.OpenColumns()):
		case best < 0:
			note += " (holds out longest)"
		default:
			note += " (best)"
		}
		notes = append(notes, note)
	}
	return fmt.Sprintf("%v to move. If both sides play perfectly:\n", a.Game.Turn()) + sideBySide(20, v.starred(&a.Game, a.Threats), notes)
}

// starred draws a grid with a star on each threat, and every disc as it is.
func (v Voice) starred(game *grid.Game, threats []coach.Threat) []string {
	threats = slices.Clone(threats)
	for i := range threats {
		threats[i].Line = 0
	}
	return v.rows(picture{game: game, threats: threats})
}

// verdict says why, if every column loses.
func (v Voice) verdict(a *coach.Analysis) string {
	best, _ := a.Scores.Best()
	if best >= 0 {
		return ""
	}
	winner, loser := v.person(a.Game.Turn().Other()), v.person(a.Game.Turn())
	b := coach.EndingOf(&a.Line).Bind
	switch distance := best.Distance(a.Game.Discs()); {
	case distance == 1:
		return Paragraph(fmt.Sprintf("Every column loses: %s %s.", winner.does("have"), v.bindInBrief(b)))
	case distance <= coach.Horizon:
		try := a.Game.After(a.Line.Move(a.Game.Discs()))
		return Paragraph(fmt.Sprintf("Every column loses. %s %v, but then:", sentence("%s best try is", loser.possessive()), a.Line.Move(a.Game.Discs()))) +
			v.steps("", coach.Win{Start: try, Line: &a.Line}, fmt.Sprintf("Now %s %s.", winner.does("have"), v.bindInBrief(b)))
	}
	return Paragraph("Every column loses, but the best defence holds out for a long time.",
		fmt.Sprintf("In the best line, %s with %s.", winner.does("win"), v.bindInBrief(b)))
}

func bestLine(a *coach.Analysis) string {
	var discs []string
	for disc := a.Game.Discs(); disc < a.Line.Discs(); disc++ {
		discs = append(discs, "XO"[disc%2:disc%2+1]+a.Line.Move(disc).String())
	}
	result := "a draw"
	if winner := a.Line.Winner(); winner != grid.Nobody {
		result = winner.String() + " wins"
	}
	return Paragraph("Best line (side and column):", strings.Join(discs, " ")+":", result+".")
}

// Threats returns the grid with its threats marked, and a list of them.
func (v Voice) Threats(game *grid.Game) string {
	threats := coach.Threats(game)
	if len(threats) == 0 {
		return v.listThreats(nil)
	}
	return strings.Join(v.starred(game, threats), "\n") + "\n" + v.listThreats(threats)
}

func (v Voice) listThreats(threats []coach.Threat) string {
	if len(threats) == 0 {
		return "No threats: no empty cell would give either side four.\n"
	}
	text := "Threats (*) are empty cells that would make four. Rows count from the bottom.\n"
	for _, side := range []grid.Side{grid.X, grid.O} {
		var places []string
		for _, t := range threats {
			if when := map[bool]string{true: ", playable now"}[t.Wait == 0]; t.Side == side {
				places = append(places, fmt.Sprintf("column %v, row %d (%s%s)", t.Column, t.Row+1, parityOf(t), when))
			}
		}
		if places == nil {
			places = []string{"none"}
		}
		text += Paragraph(sentence("%s threats:", v.person(side).possessive()), strings.Join(places, "; ")+".")
	}
	return text
}
