package notation

import (
	"slices"
	"strings"

	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// An aside is a part of the frame that may stand anywhere:
//
//	[Event "Club"]   # a comment   {a comment}   (a remark)   [a remark]   $2   X to move   ```json

// cutAsides returns a text with a blank in the place of each aside, and the asides.
func cutAsides(text scan.Tokens) (kept scan.Tokens, asides []scan.Tokens) {
	kept = make(scan.Tokens, 0, len(text))
	var blanks strings.Builder // those of the asides since the last token that was kept
	for at := 0; at < len(text); {
		token := text[at]
		if length := asideLength(text, at); length > 0 {
			asides = append(asides, text[at:at+length])
			blanks.WriteString(token.Blanks + " ")
			at += length
			continue
		}
		token.Blanks = blanks.String() + token.Blanks
		blanks.Reset()
		kept = append(kept, token)
		at++
	}
	return kept, asides
}

// asideLength returns the length of the aside that starts at a token, or 0 if none does.
func asideLength(text scan.Tokens, at int) int {
	token := &text[at]
	switch {
	case token.Kind == scan.Tag:
		return 1
	case startsComment(text, at):
		return text.EndOfLine(at) - at
	case token.Is("{"):
		return braceCommentLength(text, at)
	case token.Is("("):
		return remarkLength(enclosed(text[at:], "(", ")"))
	case token.Is("["):
		return remarkLength(enclosed(text[at:], "[", "]"))
	case isNumberedMark(text, at):
		return 2
	case saysWhoseTurn(text, at):
		return 3
	case text.StartsLine(at) && text.Say(at, "`", "`", "`"):
		return fenceLength(text[at:text.EndOfLine(at)])
	}
	return 0
}

// startsComment reports whether a token is a # that starts a comment, rather than heading a table's numbers or marking a move.
func startsComment(text scan.Tokens, at int) bool {
	if !text[at].Is("#") || !text.StandsApart(at) {
		return false
	}
	// The numbers come first in a table, so their # is among the first tokens of its line.
	const mostBefore = 4
	start := at
	for !text.StartsLine(start) {
		if at-start == mostBefore {
			return true
		}
		start--
	}
	h := headingOf(text[start:text.EndOfLine(at)].String())
	return h == nil || !h.hasHash()
}

// isNumberedMark reports whether a token starts a chess mark such as $2.
func isNumberedMark(text scan.Tokens, at int) bool {
	if !text[at].Is("$") || text[at].Blanks == "" {
		return false
	}
	number := text.At(at + 1)
	return number.Kind == scan.Number && number.Blanks == ""
}

// saysWhoseTurn reports whether a token starts "X to move" or "Red to play".
func saysWhoseTurn(text scan.Tokens, at int) bool {
	return text.Say(at+1, "to") && text.At(at+2).Is("move", "play") && sides.IsName(strings.ToLower(text[at].Text))
}

// enclosed returns the tokens from an opening bracket to its closing one, or nil if another opens first or none closes.
func enclosed(text scan.Tokens, opening, closing string) scan.Tokens {
	next := 1 + slices.IndexFunc(text[1:], func(t scan.Token) bool { return t.Is(opening, closing) })
	if !text[next].Is(closing) {
		return nil
	}
	return text[:next+1]
}

// remarkLength returns the length of some brackets if they hold words. Sides with their moves are none: (Red 4, Yellow 4).
func remarkLength(brackets scan.Tokens) int {
	isWordOrLink := func(it item) bool { return it.Kind == scan.Link || it.isWord() && it.Kind != scan.Date }
	if !slices.ContainsFunc(itemsOf(brackets), isWordOrLink) {
		return 0
	}
	return len(brackets)
}

// braceCommentLength returns the length of the braces that open with a token, unless they are a list of moves as programs write it.
func braceCommentLength(text scan.Tokens, at int) int {
	braces := enclosed(text[at:], "{", "}")
	moves := 0
	for _, it := range itemsOf(braces) {
		isMoves := it.isBare() && consistsOf(it.columns, anyColumn+string(letters)) && !strings.ContainsAny(it.gap, stops)
		if !isMoves {
			return len(braces)
		}
		if hasDigit(it.columns) {
			moves += len(it.moves())
		}
	}
	// After a move, a number or two in braces is a score or a time.
	const fewestInAList = 3
	comesFirst := text.StartsLine(at) || text.Say(at-2, "moves", ":")
	if comesFirst || moves >= fewestInAList {
		return 0
	}
	return len(braces)
}

// fenceLength returns the length of a line that starts with three backquotes, if a language's name is all that follows.
func fenceLength(line scan.Tokens) int {
	const backquotes = 3
	name := itemsOf(line[backquotes:])
	if len(line) != backquotes+1 || !hasWord(name) {
		return 0
	}
	return len(line)
}
