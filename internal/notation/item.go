package notation

import (
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// Punctuation is of two kinds. A separator may stand between any two moves, and a stop only where a format has one.
const (
	blanks     = " \t"
	brackets   = "[](){}"
	separators = blanks + "\n,;\"'`/|>→-" + brackets
	stops      = ".:=_"
)

// An item is a token that is no punctuation. A move takes its side and its chess marks with it: "Red: 4!" is one item.
type item struct {
	scan.Token        // the first
	written    string // all of them
	lastOffset int    // the offset of the last

	gap, after string // the punctuation on either side, with blanks and line ends

	// These are in lower case. The columns are empty unless the item can be a move, or several written together.
	side, columns string
}

// itemsOf returns the items of some tokens.
func itemsOf(tokens scan.Tokens) []item {
	count := 0
	for i := range tokens {
		if !isPunctuation(&tokens[i]) {
			count++
		}
	}
	items := make([]item, 0, count)
	at := endOfPunctuation(tokens, 0)
	gap := punctuation(tokens, 0, at)
	for at < len(tokens) {
		next, end := itemAt(tokens, at)
		at = endOfPunctuation(tokens, end)
		next.gap = gap
		next.after = punctuation(tokens, end, at)
		items = append(items, next)
		gap = next.after
	}
	return items
}

func endOfPunctuation(tokens scan.Tokens, at int) int {
	for at < len(tokens) && isPunctuation(&tokens[at]) {
		at++
	}
	return at
}

func isPunctuation(t *scan.Token) bool {
	return t.Kind == scan.LineEnd || t.Kind == scan.Mark && strings.Contains(separators+stops, t.Text)
}

// punctuation returns all that stands between the token before start and the one at end.
func punctuation(tokens scan.Tokens, start, end int) string {
	return tokens[start:end].String() + tokens.At(end).Blanks
}

// itemAt returns the item that starts with a token, and where it ends.
func itemAt(tokens scan.Tokens, start int) (it item, end int) {
	it = item{Token: tokens[start]}
	end = start + 1

	if it.Kind == scan.Number || it.Kind == scan.Word || it.Kind == scan.Mixed {
		end = it.findMoves(tokens, start)
	}
	for tokens.At(end).Blanks == "" && tokens.At(end).Is("!", "?", "+", "#") {
		end++
	}
	it.written = it.Text + tokens[start+1:end].String()
	it.lastOffset = tokens[end-1].Offset
	return it, end
}

// findMoves sets the side and the columns of an item that starts with a token, and returns where those end.
func (it *item) findMoves(tokens scan.Tokens, start int) (end int) {
	word := strings.ToLower(it.Text)
	side, rest := sides.CutName(word)
	switch {
	case areColumns(word):
		it.columns = word
	case side != "" && areColumns(rest) && endsInDigit(rest):
		it.side = side
		it.columns = rest
	case side == word:
		if move, isFollowed := moveAfterSide(tokens, start+1); isFollowed {
			it.side = side
			it.columns = strings.ToLower(tokens[move].Text)
			return move + 1
		}
	}
	return start + 1
}

// moveAfterSide finds the move of "X 4", "X: d" or "Red,4", from the token after the side.
func moveAfterSide(tokens scan.Tokens, at int) (move int, isFollowed bool) {
	joint := tokens.At(at)
	if joint.Blanks == "" && joint.Is(":", "=", ",") {
		at++
	}
	word := strings.ToLower(tokens.At(at).Text)
	isLetterAfterColon := len(word) == 1 && joint.Is(":")
	return at, areColumns(word) && (endsInDigit(word) || isLetterAfterColon)
}

const (
	digits                = "0123456789"
	letters   grid.Labels = "abcdefg"
	anyColumn             = "01234567" // whichever way they count
)

func consistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }

func hasDigit(text string) bool    { return strings.ContainsAny(text, digits) }
func endsInDigit(text string) bool { return text != "" && isDigits(text[len(text)-1:]) }

func isDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// areColumns reports whether a word is digits, or else column letters, each with or without its row.
func areColumns(word string) bool {
	startsWithLetter := word != "" && 'a' <= word[0] && word[0] <= 'g'
	return isDigits(word) || startsWithLetter && consistsOf(word, string(letters)+digits)
}

// A move is one disc, as it was written.
type move struct {
	side, column, row string // the side and the row may be empty
	line              int
}

// moves returns the moves of an item: one for each digit, or for each letter with the digits after it.
func (it *item) moves() []move {
	moves := make([]move, 0, len(it.columns))
	inLetters := it.isInLetters()
	for rest := it.columns; rest != ""; {
		m := move{side: it.side, column: rest[:1], line: it.Line}
		rest = rest[1:]
		if inLetters {
			afterRow := strings.TrimLeft(rest, digits)
			m.row = rest[:len(rest)-len(afterRow)]
			rest = afterRow
		}
		moves = append(moves, m)
	}
	return moves
}

func movesOf(items []item) []move {
	var moves []move
	for _, it := range items {
		moves = append(moves, it.moves()...)
	}
	return moves
}

func (it *item) isInLetters() bool { return it.columns != "" && !isDigits(it.columns[:1]) }

// isBare reports whether an item is moves with no side.
func (it *item) isBare() bool { return it.columns != "" && it.side == "" }

// isNumber reports whether an item is digits and nothing else.
func (it *item) isNumber() bool { return isDigits(it.written) }

// isOneMove reports whether an item is a digit, a letter or a cell.
func (it *item) isOneMove() bool {
	return len(it.columns) == 1 || it.isInLetters() && isDigits(it.columns[1:])
}

// isWord reports whether an item is letters that can be neither moves nor a lone X or O, or is a date.
func (it *item) isWord() bool {
	return it.Kind == scan.Word && it.columns == "" && len(it.Text) > 1 || it.Kind == scan.Date
}

func hasWord(items []item) bool {
	return slices.ContainsFunc(items, func(it item) bool { return it.isWord() })
}

// byLine groups items by the line that they start on.
func byLine(items []item) [][]item {
	return splitBefore(items, func(i int) bool { return items[i].Line != items[i-1].Line })
}

// countItems returns how many items some lines have.
func countItems(lines [][]item) int {
	count := 0
	for _, line := range lines {
		count += len(line)
	}
	return count
}

// splitBefore groups items, with a new group at each index after 0 that says so.
func splitBefore(items []item, startsGroup func(i int) bool) [][]item {
	var groups [][]item
	start := 0
	for i := 1; i <= len(items); i++ {
		if i == len(items) || startsGroup(i) {
			groups = append(groups, items[start:i])
			start = i
		}
	}
	return groups
}

// textOf returns items as they were written, from the first to the last.
func textOf(items []item) string {
	var text strings.Builder
	for i, it := range items {
		if i > 0 {
			text.WriteString(it.gap)
		}
		text.WriteString(it.written)
	}
	return text.String()
}

// lastLineOf returns what a gap has after its last line end.
func lastLineOf(gap string) string { return gap[strings.LastIndex(gap, "\n")+1:] }
