package wording

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/coach"
	"connect4/internal/grid"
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
		case score != best || len(bestColumns) == len(coach.OpenColumns(&a.Game)):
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
			v.steps("", win{try, &a.Line}, fmt.Sprintf("Now %s %s.", winner.does("have"), v.bindInBrief(b)))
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

// Nudge is the first step of a hint: what to look for, but not where.
func (v Voice) Nudge(a *coach.Analysis) string {
	game := &a.Game
	best, _ := a.Scores.Best()
	opponent, distance := game.Turn().Other(), best.Distance(game.Discs())
	switch {
	case best > 0 && distance == 1:
		return "You can make four right now. Look across, upwards and along both diagonals."
	case best < 0 && distance == 1:
		return fmt.Sprintf("No column is safe: %v has %s.", opponent, v.bindInBrief(coach.BindOf(game)))
	case len(coach.Playable(game, opponent)) > 0:
		return fmt.Sprintf("%v can make four with the next disc. Find that cell, and block it.", opponent)
	case best > 0 && distance <= coach.Horizon:
		return fmt.Sprintf("You can win in %d. %s", distance, wayToWin(win{game, &a.Line}))
	case len(a.ColumnsOfKind(coach.AllowedTrap)) > 0:
		return fmt.Sprintf("%v may set a trap. Imagine %[1]v's next discs: where could they make two threats at once?", opponent)
	case len(a.ColumnsOfKind(coach.UnderThreat)) > 0:
		return fmt.Sprintf("Not every column is safe. Look for a cell that would give %v four, and do not play right under it.", opponent)
	case best < 0 && distance <= coach.Horizon:
		return fmt.Sprintf("%v can win in %d whatever you do, but may not see it. Hold out as long as you can.", opponent, distance)
	case best > 0 && distance <= 2*coach.Horizon:
		return fmt.Sprintf("You can win in %d, which is hard to see. %s", distance, wayToWin(win{game, &a.Line}))
	}
	return "Nothing is urgent. Look for a cell that lies in several lines that you can still complete."
}

func wayToWin(w win) string {
	forces := len(coach.Playable(w.start.After(w.line.Move(w.start.Discs())), w.start.Turn())) > 0
	switch shape := w.bind().Shape; {
	case w.in() > 2 && forces:
		return "Start with a threat that must be blocked, and see what the block opens up."
	case w.in() > 2:
		return "The first disc need not threaten four: it prepares a trap."
	case shape == coach.Fork:
		return "Look for a disc that leaves you two cells that make four."
	case shape == coach.Stack:
		return "Look for a threat whose block lets you win on top of it."
	}
	return "Look for a disc that leaves your opponent no safe column."
}

// Pointer is the second step of a hint: which column.
func (v Voice) Pointer(a *coach.Analysis) string {
	best, _ := a.Scores.Best()
	c := a.Line.Move(a.Game.Discs())
	switch g := a.Game.Grid(); {
	case g.WinsAt(c, a.Game.Turn()):
		return fmt.Sprintf("Play column %v: it makes four.", c)
	case g.WinsAt(c, a.Game.Turn().Other()):
		return fmt.Sprintf("Play column %v: it blocks a four.", c)
	case best < 0:
		return fmt.Sprintf("Play column %v: no other holds out longer against perfect play.", c)
	}
	return fmt.Sprintf("Play column %v: with perfect play it %s.", c, leadsTo(best, &a.Game))
}
