package notation

import (
	"slices"
	"strings"

	"connect4/internal/notation/scan"
)

// cutResults returns some items without the results at their end.
func cutResults(items []item) []item {
	for {
		length := resultLength(items)
		if length == 0 {
			return items
		}
		start := len(items) - length
		standsApart := start == 0 || strings.ContainsAny(items[start].gap, blanks+"\n,;:")
		if !standsApart || hasDoubtfulSubject(items[:start], items[start]) {
			return items
		}
		items = items[:start]
	}
}

// hasDoubtfulSubject reports whether the last of some moves may belong to the result after it, as in "a draw"
// and "2 wins". It must be set off from the others for that, by its kind or by a comma or a line end.
func hasDoubtfulSubject(moves []item, result item) bool {
	if len(moves) < 2 || result.Kind != scan.Word || result.gap != " " {
		return false
	}
	last, before := moves[len(moves)-1], moves[len(moves)-2]
	mayBeSubject := last.Is("1", "2", "a", "b") && (result.Is("wins", "won", "resigns", "resigned") || last.Is("a"))
	isOtherKind := isLetters(last) && !isLetters(before)
	isWide := func(gap string) bool { return strings.Contains(gap, "\n") || strings.Contains(gap, ", ") }
	isSetOff := isWide(last.gap) && !isWide(before.gap)
	return mayBeSubject && (isOtherKind || isSetOff)
}

// resultLength returns how many of the last items are a result.
func resultLength(items []item) int {
	if len(items) == 0 {
		return 0
	}
	last := items[len(items)-1]
	switch {
	case last.Is("*", "draw", "result"):
		return 1
	case last.Is("wins", "won", "resigns", "resigned"):
		if len(items) > 1 && last.gap == " " && isName(items[len(items)-2]) {
			return 2
		}
		return 1
	case last.Is("2") && textOf(lastItems(items, 4)) == "1/2-1/2":
		return 4
	case last.gap != "-":
		return 0
	case isWinForOneSide(lastItems(items, 2)) || textOf(lastItems(items, 2)) == "½-½":
		return 2
	}
	if announced := lastItems(items, 3); len(announced) == 3 && announced[0].Is("result") && isScorePair(announced[1], announced[2]) {
		return 3
	}
	return 0
}

// isName reports whether an item is letters that are no moves.
func isName(it item) bool { return it.Kind == scan.Word && it.columns == "" }

// isWinForOneSide reports whether some items are one of the two results that are also columns, if those count from 0.
func isWinForOneSide(items []item) bool {
	return slices.Contains([]string{"1-0", "0-1"}, textOf(items))
}

// lastItems returns so many of the last items, or all if there are fewer.
func lastItems(items []item, count int) []item { return items[max(len(items)-count, 0):] }
