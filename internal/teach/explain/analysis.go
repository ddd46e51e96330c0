package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// Distances explains the one term that every analysis uses.
const Distances = `"Wins in 3" counts the winner's own discs from now, the winning one included.`

// Analysis returns a position's grid, what each column leads to, the best line and the threats.
func (v Voice) Analysis(a *coach.Analysis, wholeLine bool) string {
	if a.Game.Over() {
		return Paragraph(v.Result(a.Game)) + string(v.Style.Draw(nil, a.Game))
	}
	return v.columns(a) + v.verdict(a) + BestLine(a, wholeLine) + v.listThreats(a.Game)
}

// columns returns the grid with its threats marked, and what each column leads to beside it.
func (v Voice) columns(a *coach.Analysis) string {
	best, bestColumns := a.Scores.Best()
	var notes []string
	for c := range grid.Column(grid.Columns) {
		score, hasRoom := a.Scores.At(c)
		note := fmt.Sprintf("column %v %s", c, leadsTo(score, a.Game))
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
	return fmt.Sprintf("%v to move. If both sides play perfectly:\n", a.Game.Turn()) + sideBySide(20, v.starred(a.Game), notes)
}

// starred draws a grid with a star on each threat, and every disc as it is.
func (v Voice) starred(game *grid.Game) []string {
	pic, p := picture{game: game}, bitboard.Of(game)
	pic.mark('*', p.Own.Threats(p.Empty())|p.Opponent().Threats(p.Empty()))
	return v.rows(pic)
}

// verdict says why, if every column loses.
func (v Voice) verdict(a *coach.Analysis) string {
	if a.Best >= 0 {
		return ""
	}
	winner, loser := v.person(a.Game.Turn().Other()), v.person(a.Game.Turn())
	b := coach.FinalBind(a.Line)
	switch distance := a.Best.Distance(a.Game.Discs()); {
	case distance == 1:
		return Paragraph(fmt.Sprintf("Every column loses: %s %s.", winner.does("have"), v.bindInBrief(b)))
	case distance <= coach.Horizon:
		return Paragraph(fmt.Sprintf("Every column loses. %s %v, but then:", sentence("%s best try is", loser.possessive()), a.Column())) +
			v.steps("", coach.Win{Start: a.Game.After(a.Column()), Line: a.Line}, fmt.Sprintf("Now %s %s.", winner.does("have"), v.bindInBrief(b)))
	}
	return Paragraph("Every column loses, but the best defence holds out for a long time.",
		fmt.Sprintf("In the best line, %s with %s.", winner.does("win"), v.bindInBrief(b)), stillToMake(b, a.Game.Grid()))
}

// stillToMake says so if a bind at the end of a line has threats that are not on the grid yet.
func stillToMake(b *coach.Bind, now grid.Grid) string {
	missing := slices.DeleteFunc(slices.Clone(b.Threats), func(t coach.Threat) bool {
		_, made := now.Completes(t.Cell, t.Side)
		return made
	})
	switch len(missing) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("The threat in %s is still to be made.", missing[0].Cell)
	}
	return fmt.Sprintf("The threats in %s are still to be made.", named("column", slices.Compact(columnsOf(missing))))
}

// BestLine returns the best line, or as much of it as a person can read at a glance.
func BestLine(a *coach.Analysis, whole bool) string {
	const readable = 8
	var discs []string
	for disc := a.Game.Discs(); disc < a.Line.Discs(); disc++ {
		discs = append(discs, grid.TurnAfter(disc).String()+a.Line.Move(disc).String())
	}
	result := map[grid.Side]string{grid.Nobody: ": a draw.", grid.X: ": X wins.", grid.O: ": O wins."}[a.Line.Winner()]
	if !whole && len(discs) > readable {
		discs, result = discs[:readable], " ... (line shows all)"
	}
	return Paragraph("Best line (side and column):", strings.Join(discs, " ")+result)
}

// Threats returns the grid with its threats marked, and a list of them.
func (v Voice) Threats(game *grid.Game) string {
	return either(coach.Threats(game) != nil, strings.Join(v.starred(game), "\n")+"\n", "") + v.listThreats(game)
}

// listThreats says where the threats are, and which of them can ever be used.
func (v Voice) listThreats(game *grid.Game) string {
	threats := coach.Threats(game)
	if threats == nil {
		return "No threats: no empty cell would give either side four.\n"
	}
	text := "Threats (*) are empty cells that would make four. Rows count from the bottom.\n"
	var useless []string
	for _, side := range []grid.Side{grid.X, grid.O} {
		where := func(isUseless bool) string {
			return places(slices.DeleteFunc(slices.Clone(threats), func(t coach.Threat) bool { return t.Side != side || t.Useless != isUseless }))
		}
		text += Paragraph(sentence("%s can use:", v.person(side)), cmp.Or(where(false), "none")+".")
		if where(true) != "" {
			useless = append(useless, v.person(side).possessive()+" in "+where(true))
		}
	}
	if useless != nil {
		text += Paragraph("Useless, as a lower threat in the column falls first:", strings.Join(useless, "; ")+".")
	}
	return text
}

// places returns "column 2, rows 2 and 4; column 6, row 1 (playable now)".
func places(threats []coach.Threat) string {
	var parts, rows []string
	for i, t := range threats {
		if rows = append(rows, fmt.Sprint(t.Row+1)); t.Wait == 0 {
			rows[0] += " (playable now)"
		}
		if i+1 == len(threats) || threats[i+1].Column != t.Column {
			parts, rows = append(parts, fmt.Sprintf("column %v, %s", t.Column, named("row", rows))), nil
		}
	}
	return strings.Join(parts, "; ")
}
