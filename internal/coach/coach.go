// Package coach helps a player learn: a [Hint] for the next disc, a [History] to
// undo and redo with, and a [Review] that names the disc that decided a game.
package coach

import (
	"strings"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// alternatives lists columns as in "2, 3 or 5".
func alternatives(columns []grid.Column) string {
	var names []string
	for _, c := range columns {
		names = append(names, c.String())
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// columnsWorth returns the columns that have the given value.
func columnsWorth(values [grid.Columns]solver.Score, value solver.Score) []grid.Column {
	var columns []grid.Column
	for c := range grid.Column(grid.Columns) {
		if values[c] == value {
			columns = append(columns, c)
		}
	}
	return columns
}
