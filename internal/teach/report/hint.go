package report

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/solver"
)

// Hint returns lines that say what each column leads to under perfect play, and
// which is best. Each hangs from its column's number, as the style draws it.
func Hint(scores solver.ByColumn, turn grid.Side, style grid.Style) []byte {
	text := fmt.Appendln(nil, style.Header)
	for c := grid.Column(grid.Columns - 1); c >= 0; c-- {
		pointer := strings.Repeat("| ", int(c)) + "+" + strings.Repeat("--", grid.Columns-int(c))
		text = fmt.Appendf(text, "%s%s %v: %s\n", style.Indent, pointer, c, prospect(scores, c, turn))
	}
	_, best := scores.Best()
	return fmt.Appendf(text, "Best for %v, if both sides play perfectly: column %s.\n", turn, lines.Or(best))
}

func prospect(scores solver.ByColumn, c grid.Column, turn grid.Side) string {
	switch score, hasRoom := scores.At(c); {
	case !hasRoom:
		return "full"
	case score > 0:
		return fmt.Sprintf("wins with disc %d", score.LastDisc(turn))
	case score < 0:
		return fmt.Sprintf("loses to disc %d", score.LastDisc(turn))
	}
	return "draws"
}
