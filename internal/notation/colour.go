package notation

import (
	"cmp"
	"slices"
	"strings"
)

// A colour is a name, and the circles and squares that have it.
type colour struct{ name, shapes string }

// colours are in the order in which they move.
var colours = []colour{
	{"red", "🔴🟥"}, {"yellow", "🟡🟨"}, {"blue", "🔵🟦"}, {"black", "⚫⬛●◼■"}, {"white", "⚪⬜○◯◻□"},
	{"green", "🟢🟩"}, {"orange", "🟠🟧"}, {"purple", "🟣🟪"}, {"brown", "🟤🟫"},
}

// parseColours is parseGrid for a grid that may be in colours. Of those, the one
// that stands for an empty cell is whichever leaves no disc floating.
func parseColours(text string) (p Position, firstErr error) {
	used := slices.DeleteFunc(slices.Clone(colours), func(c colour) bool { return !strings.ContainsAny(text, c.shapes) })
	if len(used) == 0 {
		return parseGrid(text)
	}
	// The first cell is the likeliest to be empty, so its error is the one to give.
	empties := slices.Clone(used)
	slices.SortFunc(empties, func(a, b colour) int { return strings.IndexAny(text, a.shapes) - strings.IndexAny(text, b.shapes) })
	if dotBeside().MatchString(text) {
		empties = nil
	}
	for _, empty := range append(empties, colour{}) {
		discs := append(slices.DeleteFunc(slices.Clone(used), func(c colour) bool { return c == empty }), colour{name: "other side"}, colour{})
		marked := empty.mark(discs[0].mark(discs[1].mark(text, "2"), "1"), ".")
		p, err := parseGrid(marked)
		if firstErr = cmp.Or(firstErr, err); err == nil {
			p.Note = strings.NewReplacer("our 1 ", "our "+discs[0].name+" ", "our 2 ", "our "+discs[1].name+" ").Replace(p.Note)
			return p, nil
		}
	}
	return p, firstErr
}

// dotBeside shows that the empty cells have no colour.
var dotBeside = pattern(`\p{So} ?[._] ?[._\p{So}]|[._] ?[._] ?\p{So}`)

// mark puts a mark for each shape and name of a colour.
func (c colour) mark(text, mark string) string {
	if c.shapes == "" {
		return text
	}
	return pattern(`\b`+c.name+`\b|[`+c.shapes+`]`)().ReplaceAllString(text, mark)
}
