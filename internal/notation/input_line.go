package notation

import (
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/drawing"
	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// An inputLine is a line that has arrived. Its methods say what shape it has.
type inputLine struct {
	text     string      // clean
	firstTag string      // its name, or ""
	tokens   scan.Tokens // without tags and a # comment
}

func lineOf(raw string) inputLine {
	if len(raw) >= MaxSize { // it will be refused, so it only has to count as something
		return inputLine{text: raw[:MaxSize], tokens: scan.Tokens{{Kind: scan.Word}}}
	}
	l := inputLine{text: scan.Clean(raw)}
	l.tokens = scan.Text(l.text, 1)
	for i, token := range l.tokens {
		if startsComment(l.tokens, i) {
			l.tokens = l.tokens[:i]
			break
		}
		if token.Kind == scan.Tag && l.firstTag == "" {
			l.firstTag, _ = token.NameAndValue()
		}
	}
	l.tokens = slices.DeleteFunc(l.tokens, func(t scan.Token) bool { return t.Kind == scan.Tag })
	return l
}

func (l *inputLine) isBlank() bool { return strings.TrimSpace(l.text) == "" }

// items returns the line's items, without any aside.
func (l *inputLine) items() []item {
	tokens, _ := cutAsides(l.tokens)
	return itemsOf(tokens)
}

// isHeading reports whether the line is one of a table.
func (l *inputLine) isHeading() bool {
	if len(l.tokens) < 2 || l.tokens[0].Kind == scan.Number || headingOf(l.tokens.String()) == nil {
		return false
	}
	return !hasDigit(l.text) || anyList.isTitle(l.items())
}

// mayHeadRows reports whether the line may be a heading that is not understood: a title with a separator in it.
// The rows under that are one game or none, and must not pass for a game each.
func (l *inputLine) mayHeadRows() bool {
	const longest = 200
	isShort := len(l.text) <= longest && l.tokens.At(0).Kind != scan.Number
	return isShort && strings.ContainsAny(l.text, fieldEnds) && anyList.isTitle(l.items())
}

// anyList stands for the list that lines will make, where it matters little how its columns count.
var anyList = &list{labels: grid.FromOne}

// moveNumbers reports whether the line has the "1." that starts a numbered list, and whether it has a later number.
func (l *inputLine) moveNumbers() (hasFirst, hasLater bool) {
	for i, token := range l.tokens {
		closer := l.tokens.At(i + 1)
		if token.Kind != scan.Number || len(token.Text) > 2 || closer.Blanks != "" || !closer.Is(".", ")") {
			continue
		}
		standsApart := l.tokens.StandsApart(i)
		if token.Is("1") {
			hasFirst = hasFirst || standsApart || l.tokens.At(i-1).Is(`"`)
			continue
		}
		next := l.tokens.At(i + 2).Kind
		isBeforeMove := next == scan.Number || next == scan.Word || next == scan.Mixed
		hasLater = hasLater || standsApart && isBeforeMove && !token.Is("0")
	}
	return hasFirst, hasLater
}

// isOpen reports whether the line ends in a colon, or in a comma that is not a spreadsheet's.
func (l *inputLine) isOpen() bool {
	last := l.tokens.At(len(l.tokens) - 1)
	return last.Is(":") || last.Is(",") && strings.Contains(l.tokens.String(), ", ")
}

func (l *inputLine) endsInResult() bool {
	items := l.items()
	return len(cutResults(items)) < len(items)
}

// isNumbers reports whether the line is numbers, with blanks or commas between them.
func (l *inputLine) isNumbers() bool {
	return l.tokens.At(0).Kind == scan.Number && consistsOf(l.text, digits+" ,")
}

// isColumns reports whether the line is what a person types to play one column or several.
func (l *inputLine) isColumns() bool { return l.isNumbers() && !strings.Contains(l.text, "0") }

// holdsMoves reports whether a line is more than a title, a label or the start of a grid.
func (l *inputLine) holdsMoves() bool {
	if envelopesIn(scan.Text(l.text, 1)) != nil {
		return true
	}
	items := l.items()
	if label := labelLength(items); label > 0 {
		return len(items) > label
	}
	isTitle := len(items) == 0 || anyList.isTitle(items)
	return !isTitle && !StartsGrid(strings.TrimSpace(l.text)) && !namesColumns(items)
}

// StartsGrid reports whether a line that is no list of columns is the top of a drawn grid, with more to come.
func StartsGrid(text string) bool {
	l := lineOf(text)
	if l.isColumns() {
		return false
	}
	items := l.items()
	namesSideToMove := slices.ContainsFunc(sides.ToMove(l.tokens), func(word string) bool {
		return sides.IsName(word) || slices.Contains([]string{"b", "1", "2"}, word)
	})
	return drawing.MayStart(l.text) || namesSideToMove && (len(items) == 0 || anyList.isTitle(items))
}

// IsGridLine reports whether a line is a whole row of a grid, or the columns' names.
func IsGridLine(text string) bool { return drawing.IsPart(scan.Clean(text)) }
