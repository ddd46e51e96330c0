package notation

import (
	"slices"
	"strings"

	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// This file tells the words above a list and before it from its moves.

// countTitles returns how many of some lines are titles. The last line is never one.
func (l *list) countTitles(lines [][]item) int {
	titles := 0
	for titles < len(lines)-1 && l.isTitle(lines[titles]) && !startsTable(lines[titles:]) {
		titles++
		if namesSides(lines[titles-1]) { // their moves come next
			break
		}
	}

	if first := firstPlayersLine(lines, titles); first >= 0 && !countsItsMoves(lines[titles:]) {
		return first
	}
	return titles
}

// firstPlayersLine returns the first of some lines' titles that may be a player's move after all, or -1.
// One line of words that ends in a column is a title, such as "Better: 1 or 3." It takes a second to raise the doubt.
func firstPlayersLine(lines [][]item, titles int) int {
	lastLine := lines[len(lines)-1]
	isInLetters := lastLine[len(lastLine)-1].isInLetters()
	mayBePlayers := func(line []item) bool { return endsInColumn(line) && line[len(line)-1].isInLetters() == isInLetters }

	first := slices.IndexFunc(lines[:titles], mayBePlayers)
	if first < 0 {
		return -1
	}
	hasSecond := slices.ContainsFunc(lines[first+1:titles], mayBePlayers) || isPlayersLine(lines[titles])
	if !hasSecond {
		return -1
	}
	return first
}

// countsItsMoves reports whether some lines are a table or numbered moves, so that no move can stand above them.
func countsItsMoves(lines [][]item) bool {
	rest := list{items: slices.Concat(lines...)}
	return startsTable(lines) || rest.closerOfNumbers() != ""
}

// endsInColumn reports whether a line's last item can be one move, and is no figure.
func endsInColumn(line []item) bool {
	last := line[len(line)-1]
	bare := withoutFigures(line)
	isFigure := len(bare) == 0 || bare[len(bare)-1].Offset != last.Offset
	return last.isOneMove() && isShortMove(last) && !isFigure
}

// isTitle reports whether a line has words and no moves. It may hold a number, unless that stands out.
func (l *list) isTitle(line []item) bool {
	if !hasWord(line) {
		return namesSides(line) || isGarbled(line)
	}
	line = withoutFigures(line)
	for i := range line {
		if l.endsInMoves(line[:i+1]) || standsOut(line, i) {
			return false
		}
	}
	return true
}

// isGarbled reports whether a line is in an encoding other than ours, and has nothing that may be a move.
func isGarbled(line []item) bool {
	text := textOf(line)
	return strings.Contains(text, scan.Garbled) && !hasDigit(text) && !slices.ContainsFunc(line, isLetters)
}

// namesSides reports whether a line is the names of two sides, as above their moves: "X,O".
func namesSides(line []item) bool {
	isSide := func(it item) bool { return sides.IsName(strings.ToLower(it.written)) }
	return len(line) == 2 && isSide(line[0]) && isSide(line[1])
}

// standsOut reports whether item i is a move where a title would not have a number: first, with a side, or last after a colon or "plays".
func standsOut(line []item, i int) bool {
	it := line[i]
	if !isShortMove(it) || !hasDigit(it.columns) {
		return false
	}
	if i == 0 || it.side != "" {
		return true
	}
	before := line[i-1]
	isAnnounced := strings.Contains(it.gap, ":") && !before.isNumber() || before.Is("plays")
	return i == len(line)-1 && isAnnounced
}

// isSentence reports whether a line above a label is words that do not end in moves, other than in brackets.
// The label vouches for the list, so such a line may name columns.
func (l *list) isSentence(line []item) bool {
	endsInBrackets := strings.HasSuffix(line[len(line)-1].gap, "(")
	return hasWord(line) && (endsInBrackets || !l.endsInMoves(withoutFigures(line)))
}

// endsInMoves reports whether some items end in an opening, or in two moves side by side.
func (l *list) endsInMoves(items []item) bool {
	if len(items) == 0 {
		return false
	}
	last := items[len(items)-1]
	if l.isOpening(last) {
		return true
	}
	if len(items) == 1 {
		return false
	}
	before := items[len(items)-2]
	isTime := last.gap == ":" && len(last.columns) == 2
	return isShortMove(before) && isShortMove(last) && before.isInLetters() == last.isInLetters() && !isTime
}

// isOpening reports whether an item can start a game and is unlike a title's number: three columns or more, or a cell of the bottom row.
func (l *list) isOpening(it item) bool {
	if it.isInLetters() {
		return strings.HasPrefix(it.columns[1:], "1")
	}
	isYear := len(it.columns) == 4 && strings.HasPrefix(it.columns, "20")
	isAllColumns := consistsOf(it.columns, "1234567") || consistsOf(it.columns, string(l.labels))
	return len(it.columns) > 2 && isAllColumns && !isYear
}

// isShortMove reports whether an item is a cell, a letter, or one or two columns.
func isShortMove(it item) bool {
	if it.isInLetters() {
		return it.isOneMove() && len(it.columns) <= len("d1")
	}
	return it.columns != "" && len(it.columns) <= 2 && consistsOf(it.columns, anyColumn)
}

// withoutFigures returns a line without the numbers that a word before them explains, and without its results.
func withoutFigures(line []item) []item {
	line = cutResults(line)
	kept := make([]item, 0, len(line))
	for at := 0; at < len(line); at++ {
		kept = append(kept, line[at])
		at += figureLength(line[at:])
	}
	return kept
}

// numberedThings are what titles count.
var numberedThings = []string{"game", "round", "match", "puzzle", "position", "connect"}

// figureLength returns how many items after the first are a figure of that one's: "Score: 2-1", "Game 123".
func figureLength(items []item) int {
	if len(items) > 2 && items[0].Is("score", "result") && isScorePair(items[1], items[2]) {
		return 2
	}
	if len(items) < 2 || !items[0].Is(numberedThings...) {
		return 0
	}
	const mostDigits = 3 // with more it is likelier the game itself
	number := items[1]
	isCount := number.isNumber() && len(number.Text) <= mostDigits && consistsOf(number.gap, blanks)
	goesOnInMoves := len(items) > 2 && items[2].isNumber()
	if !isCount || goesOnInMoves {
		return 0
	}
	return 1
}

// isScorePair reports whether two items are digits that a dash joins.
func isScorePair(first, second item) bool {
	return first.isNumber() && second.isNumber() && len(first.Text+second.Text) == 2 && second.gap == "-"
}

// captionLength returns how many items of a line are a title before its moves, as in "Game 3: 4453".
func (l *list) captionLength(line []item) int {
	start := slices.IndexFunc(line, func(it item) bool { return strings.HasPrefix(it.gap, ": ") })
	if start <= 0 || !l.isTitle(line[:start]) {
		return 0
	}
	if isFigure := figureLength(line[start-1:]) > 0; isFigure {
		return 0
	}
	moves := line[start:]
	if l.endsInMoves(moves[:1]) || l.endsInMoves(moves[:min(2, len(moves))]) {
		return start
	}
	return 0
}

// labelWords are the labels, each before any that starts it.
var labelWords = [][]string{{"moves", "so", "far"}, {"moves", "played"}, {"moves"}, {"read", "as"}, {"position"}}

func isLabelled(line []item) bool { return labelLength(line) > 0 }

// labelLength returns how many items of a line are a label, or 0. "Position 2" and "Moves of game 3" are titles.
func labelLength(line []item) int {
	found := slices.IndexFunc(labelWords, func(words []string) bool { return startsWith(line, words) })
	if found < 0 {
		return 0
	}
	length := len(labelWords[found])
	closer := strings.TrimLeft(line[length-1].after, `"`+blanks)
	if strings.HasPrefix(closer, ":") || strings.HasPrefix(closer, "=") {
		return length
	}

	rest := line[length:]
	if len(rest) == 0 || rest[0].columns == "" {
		return 0
	}
	goesOnInMoves := len(rest) > 1 && rest[1].columns != ""
	isOrdinal := line[0].Is("position") && isDigits(rest[0].columns) && len(rest[0].columns) <= 2 && !goesOnInMoves
	if isOrdinal {
		return 0
	}
	return length
}

func startsWith(line []item, words []string) bool {
	if len(line) < len(words) {
		return false
	}
	return slices.EqualFunc(line[:len(words)], words, func(it item, word string) bool { return it.Is(word) })
}

// cutOrdinal returns the number of a text that is just "Position 2". Only there is that a move, and not a title.
func cutOrdinal(text string) (number string, isOrdinal bool) {
	word, number, _ := strings.Cut(strings.TrimSpace(text), " ")
	number = strings.TrimSpace(number)
	return number, strings.EqualFold(word, "position") && isDigits(number) && len(number) <= 2
}
