package report

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/solver"
)

// Hint returns lines that say what each column leads to under perfect play, and
// which is best. Each line hangs from its column's number in the style's header.
// The rightmost column comes first, so that no two pointers cross:
//
//	1 2 3 4 5 6 7
//	| | | | | | +-- 7: draws
//	| | | | | +---- 6: full
func Hint(scores solver.ByColumn, turn grid.Side, style grid.Style) []byte {
	text := fmt.Appendln(nil, style.Header)
	for c := grid.Column(grid.Columns - 1); c >= 0; c-- {
		passingDown := strings.Repeat("| ", int(c))
		pointer := "+" + strings.Repeat("--", grid.Columns-int(c))
		text = fmt.Appendf(text, "%s%s%s %v: %s\n", style.Indent, passingDown, pointer, c, prospect(scores, c, turn))
	}
	_, best := scores.Best()
	return fmt.Appendf(text, "Best for %v, if both sides play perfectly: column %s.\n", turn, lines.Or(best))
}

// prospect says what a column leads to for the side whose turn it is.
func prospect(scores solver.ByColumn, c grid.Column, turn grid.Side) string {
	score, hasRoom := scores.At(c)
	switch {
	case !hasRoom:
		return "full"
	case score > 0:
		return fmt.Sprintf("wins with disc %d", score.LastDisc(turn))
	case score < 0:
		return fmt.Sprintf("loses to disc %d", score.LastDisc(turn))
	default:
		return "draws"
	}
}
