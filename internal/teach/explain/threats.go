package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// Threats returns a game's grid with its threats marked, if it has any, and a list of them.
func (v Voice) Threats(game *grid.Game, threats []coach.Threat) string {
	if threats == nil {
		return v.listThreats(nil)
	}
	return strings.Join(v.starred(game, threats), "\n") + "\n" + v.listThreats(threats)
}

// starred draws a grid with a star on each threat, and every disc as it is.
func (v Voice) starred(game *grid.Game, threats []coach.Threat) []string {
	pic := picture{game: game}
	for _, t := range threats {
		pic.mark('*', bitboard.At(t.Column, t.Row))
	}
	return v.rows(pic)
}

// listThreats says where the threats are, and which of them can ever be used.
func (v Voice) listThreats(threats []coach.Threat) string {
	if threats == nil {
		return "No threats: no empty cell would give either side four.\n"
	}
	text := "Threats (*) are empty cells that would make four. Rows count from the bottom.\n"
	var uselessOfEach []string
	for _, side := range []grid.Side{grid.X, grid.O} {
		owner := v.person(side)
		usable, useless := threatsOf(side, threats)
		text += Paragraph(sentence("%s can use: %s.", owner, places(usable)))
		if useless != nil {
			uselessOfEach = append(uselessOfEach, owner.possessive()+" in "+places(useless))
		}
	}
	if uselessOfEach != nil {
		text += Paragraph("Useless, as a lower threat in the column falls first:", strings.Join(uselessOfEach, "; ")+".")
	}
	return text
}

// threatsOf picks a side's threats out, in two lists.
func threatsOf(side grid.Side, threats []coach.Threat) (usable, useless []coach.Threat) {
	for _, t := range threats {
		if t.Side != side {
			continue
		}
		if t.Useless {
			useless = append(useless, t)
		} else {
			usable = append(usable, t)
		}
	}
	return usable, useless
}

// places returns "column 2, rows 2 and 4; column 6, row 1 (playable now)", or "none".
func places(threats []coach.Threat) string {
	if threats == nil {
		return "none"
	}
	var rowsIn [grid.Columns][]string
	for _, t := range threats {
		row := fmt.Sprint(t.Row + 1)
		if t.Wait == 0 {
			row += " (playable now)"
		}
		rowsIn[t.Column] = append(rowsIn[t.Column], row)
	}
	var columns []string
	for c, rows := range rowsIn {
		if rows != nil {
			columns = append(columns, fmt.Sprintf("column %v, %s", grid.Column(c), named("row", rows)))
		}
	}
	return strings.Join(columns, "; ")
}
