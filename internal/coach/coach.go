// Package coach helps a player learn: a [Hint] for the next disc, and a [Review]
// that names the disc that decided a game.
package coach

import (
	"strings"

	"connect4/internal/grid"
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
