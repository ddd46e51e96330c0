// Package sides knows what people call the two sides, and how they say whose turn it is.
// Lists of moves and drawn grids both need that. Its names are all in lower case.
package sides

import (
	"slices"
	"strings"

	"connect4/internal/notation/scan"
)

// names has the words before their initials, so that "red4" is not taken to start with "r".
var names = []string{"red", "yellow", "blue", "black", "white", "x", "o", "r", "y"}

// IsName reports whether a word names a side.
func IsName(word string) bool { return slices.Contains(names, word) }

// CutName parts a word such as "x4" into a side's name, which may be empty, and the rest.
func CutName(word string) (name, rest string) {
	for _, name := range names {
		if rest, found := strings.CutPrefix(word, name); found {
			return name, rest
		}
	}
	return "", word
}

// UsuallyStarts reports whether a side is one that moves first, unless the text shows otherwise.
func UsuallyStarts(name string) bool {
	return slices.Contains([]string{"x", "r", "red", "white"}, name)
}

// ToMove returns each word of which a text says that it is its turn, as in
// "O to move", "Red's turn" or "Next: O". Whether that is a side is for the caller to say.
func ToMove(text scan.Tokens) []string {
	var named []string
	for i, token := range text {
		if hasTheTurn(text, i+1) && isSubject(text, i) || isAnnounced(text, i) {
			named = append(named, strings.ToLower(token.Text))
		}
	}
	return named
}

// isSubject reports whether token i starts a statement, unlike the O of "This forces O to play."
func isSubject(text scan.Tokens, i int) bool {
	if text.At(i-1).Kind != scan.Word || len(text.At(i).Blanks) > 1 {
		return true
	}
	return text.At(i-1).Is("with", "player") || text.Say(i-2, "it", "is") || text.Say(i-3, "it", "'", "s")
}

// hasTheTurn reports whether the tokens from i on are "to move" or the like.
func hasTheTurn(text scan.Tokens, i int) bool {
	if text.Say(i, "'", "s") {
		return text.At(i+2).Is("turn", "move")
	}
	if text.At(i).Is("is") {
		i++
	}
	if text.Say(i, "to", "play") || text.Say(i, "to", "go") { // but not "to play 3"
		next := text.At(i + 2)
		return next.Kind == scan.End || next.Is("\n", "and", ".", ",", ":", ")")
	}
	return text.Say(i, "to", "move")
}

// isAnnounced reports whether token i follows "Next:" or the like. A number does so only as "Next: player 2".
func isAnnounced(text scan.Tokens, i int) bool {
	colon := i - 1
	if text.At(i).Kind == scan.Number {
		if !text.At(i - 1).Is("player") {
			return false
		}
		colon--
	}
	if !text.At(colon).Is(":") {
		return false
	}
	isPhrase := text.Say(colon-2, "to", "move") || text.Say(colon-2, "next", "move") || text.Say(colon-2, "current", "player")
	return isPhrase || text.At(colon-1).Is("turn", "next")
}
