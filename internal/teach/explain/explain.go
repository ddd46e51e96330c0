// Package explain puts the coach's values into words and pictures, in lines of
// at most 80 characters. It never searches.
//
// [Hint] and [Review] belong to the plain game's recorded sessions and must not
// change. All that a [Voice] says is for people, and may improve.
package explain

import (
	"strings"

	"connect4/internal/grid"
)

// alternatives lists columns as in "2, 3 or 5".
func alternatives(columns []grid.Column) string { return listColumns(columns, "or") }

func listColumns(columns []grid.Column, conjunction string) string {
	var names []string
	for _, c := range columns {
		names = append(names, c.String())
	}
	return list(names, conjunction)
}

func list(names []string, conjunction string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
