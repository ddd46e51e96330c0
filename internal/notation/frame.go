package notation

import (
	"errors"
	"slices"
	"strings"
)

// This file finds the list of moves among the tokens. A text is titles around one link, or
//
//	titles [label] list [results] [lines of words, if there was a label]
//
// What fits nowhere else stays in the list, and is refused there.

var errTwoLists = errors.New("there are 2 lists of moves, or more: give only one")

var (
	carried = pattern(`[?&]pos=([^&#\s)>\]"']*)|[{,]\s*"moves"\s*:\s*("[^"]*"|\[[^\[\]]*\])`)
	opening = pattern(`^(?:[1-7]{3,}|[a-g]1.*)$`)
	short   = pattern(`^(?:[0-7]{1,2}|[a-g]\d?)$`)
)

// endsInMoves reports whether tokens end in an opening, or in two moves together.
func endsInMoves(tokens []token) bool {
	last, before := tokens[len(tokens)-1].columns, tokens[max(0, len(tokens)-2)].columns
	areTogether := len(tokens) > 1 && (tokens[len(tokens)-1].gap != ":" || len(last) < 2) // and are no time
	return opening().MatchString(last) || areTogether && short().MatchString(last) && short().MatchString(before) && (last < "a") == (before < "a")
}

// isTitle reports whether a line has words and no moves. It may hold a number,
// unless that starts it or follows a colon at its end.
func isTitle(line []token) bool {
	for i, t := range line {
		standsOut := i == 0 || i == len(line)-1 && strings.Contains(t.gap, ":") && line[i-1].kind != move
		if endsInMoves(line[:i+1]) || standsOut && t.hasDigit() && short().MatchString(t.columns) {
			return false
		}
	}
	return len(line) == 0 || slices.ContainsFunc(line, token.isWord)
}

// isLabelled reports whether a line starts with a list's label. "Position 2" and "Moves of game 3" are titles.
func isLabelled(line []token) bool {
	return len(line) > 0 && line[0].kind == label && (strings.ContainsAny(line[0].text, ":=") || !isTitle(line) ||
		len(line) > 1 && line[1].kind == move && (len(line[1].text) > 2 || !strings.Contains(strings.ToLower(line[0].text), "position")))
}

// isProse reports whether a line is words, with no digit but in a date or a result.
func isProse(line []token) bool {
	return slices.ContainsFunc(line, token.isWord) && !slices.ContainsFunc(cutResults(line), func(t token) bool { return t.hasDigit() && t.kind != figure })
}

// findList returns the tokens of the list and its results, and the word that starts the line above.
func findList(tokens []token) (list []token, heading string, err error) {
	all, first := byLine(tokens), 0
	labelled := slices.IndexFunc(all, isLabelled)
	if labelled >= 0 && slices.ContainsFunc(all[labelled+1:], isLabelled) {
		return nil, "", errTwoLists
	}
	for ; first < len(all)-1 && first != labelled; first++ {
		line, next := all[first], &all[first+1][0]
		isSentence := slices.ContainsFunc(line, token.isWord) && (!endsInMoves(line) || strings.HasSuffix(line[len(line)-1].gap, "("))
		if !isTitle(line) && !(isSentence && first < labelled) { // above a label, a sentence may name columns
			break
		}
		heading, next.gap = line[0].text, next.gap[strings.LastIndex(next.gap, "\n")+1:]
	}
	hasDigits := slices.ContainsFunc(slices.Concat(all[first:]...), token.hasDigit) // else a word may be moves
	for labelled >= 0 && hasDigits && len(all) > first+1 && isProse(all[len(all)-1]) {
		all = all[:len(all)-1]
	}
	list = slices.Concat(all[first:]...)
	switch caption := captionOf(list); {
	case first > 0 && labelled < 0 && strings.HasPrefix(textOf(list)+"  ", columnNumbers+"  "): // alone, or beside a second grid's
		return nil, "", errorAt(list[0].line, "these are the numbers of a grid's columns, but the lines above are not its rows")
	case caption > 0 && first == len(all)-1 && first != labelled:
		return list[caption:], "", nil
	case len(list) > 0 && list[0].kind == label:
		return list[1:], "", nil
	}
	return list, heading, nil
}

// captionOf returns the number of tokens in a title before moves, as in "Game 3: 4453".
func captionOf(line []token) int {
	i := slices.IndexFunc(line, func(t token) bool { return strings.HasPrefix(t.gap, ": ") })
	if i > 0 && isTitle(line[:i]) && (endsInMoves(line[i:i+1]) || endsInMoves(line[i:min(i+2, len(line))])) {
		return i
	}
	return 0
}

// cutResults returns a list without the results at its end, each of which must stand apart.
func cutResults(list []token) []token {
	for end := len(list); end > 0; end = len(list) {
		start := end - 1
		if pair := textOf(list[max(0, end-2):]); pair == "1-0" || pair == "0-1" {
			start--
		}
		if start == end-1 && list[start].kind != result || start > 0 && !strings.ContainsAny(list[start].gap, " \t\n,;:") {
			break
		}
		list = list[:start]
	}
	return list
}

// unwrap returns the list that is carried by a link or JSON, of which found has the parts.
func unwrap(tokens []token, found [][]string) (list []token, err error) {
	if found = slices.CompactFunc(found, slices.Equal); len(found) > 1 { // Markdown has an address twice
		return nil, errTwoLists
	}
	for _, line := range byLine(slices.DeleteFunc(tokens, func(t token) bool { return t.kind == link })) {
		if line = cutResults(line); slices.ContainsFunc(line, token.hasDigit) && !isTitle(line) {
			return nil, errorAt(line[0].line, "%.40q may be more moves than those in %.50q: give only one list", textOf(line), found[0][0])
		}
	}
	return scan(found[0][1] + found[0][2]), nil
}
