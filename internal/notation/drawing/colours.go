package drawing

import (
	"slices"
	"strings"
)

// A colour is a name, and the circles and squares that have it.
type colour struct{ name, shapes string }

// colours are in the order in which they move, so the later ones are the likelier to be empty cells.
var colours = []colour{
	{"red", "🔴🟥"}, {"yellow", "🟡🟨"}, {"blue", "🔵🟦"}, {"black", "⚫⬛●◼■"}, {"white", "⚪⬜○◯◻□"},
	{"green", "🟢🟩"}, {"orange", "🟠🟧"}, {"purple", "🟣🟪"}, {"brown", "🟤🟫"},
}

// A palette is one way to take the colours of a text.
type palette struct {
	empty colour   // the zero colour if the empty cells have none
	discs []colour // the first side's first
}

// palettesOf returns the ways to take a text's colours, the likeliest first. In the last, none is empty.
func palettesOf(text string) []palette {
	var used []colour
	if strings.ContainsFunc(text, mayBeShape) {
		for _, c := range colours {
			if strings.ContainsAny(text, c.shapes) {
				used = append(used, c)
			}
		}
	}
	var palettes []palette
	for empty := len(used) - 1; empty >= 0; empty-- {
		discs := slices.Concat(used[:empty], used[empty+1:])
		palettes = append(palettes, palette{empty: used[empty], discs: discs})
	}
	return append(palettes, palette{discs: used})
}

// mayBeShape is a quick test that rules out nearly all text.
func mayBeShape(char rune) bool { return '■' <= char && char <= '⬜' || char >= '🔴' }

// toMarks puts 0 for each empty shape of a text, and 1, 2 and so on for the others.
func (p palette) toMarks(text string) string {
	if p.empty.name == "" && len(p.discs) == 0 {
		return text
	}
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(p.empty.shapes, char) {
			return '0'
		}
		for i, c := range p.discs {
			if strings.ContainsRune(c.shapes, char) {
				return '1' + rune(i)
			}
		}
		return char
	}, text)
}

// digits returns the pair whose marks are 1 and 2, with the names of their colours if they have any.
func (p palette) digits() pair {
	names := []string{"1", "2"}
	if len(p.discs) > 0 {
		names = []string{p.discs[0].name, "other side"}
	}
	if len(p.discs) > 1 {
		names[1] = p.discs[1].name
	}
	return pair{{mark: '1', name: names[0]}, {mark: '2', name: names[1]}}
}
