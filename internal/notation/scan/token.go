package scan

import (
	"slices"
	"strings"
)

// A Kind is what a token looks like. What it means is for the frame and the formats to say.
type Kind uint8

// The kinds of token, each with an example.
const (
	End      Kind = iota // what lies beyond a text's tokens
	LineEnd              // \n
	Number               // 4453
	Negative             // -2
	Word                 // Moves
	Mixed                // d1
	Date                 // 2024-03-05
	Tag                  // [Event "Club"]
	Link                 // https://example.org/?pos=4453
	Object               // {"moves": "4453"}
	Mark                 // any other character, such as a comma
)

// A Token is a piece of a text, with its place.
type Token struct {
	Kind   Kind
	Text   string
	Blanks string // the spaces and tabs before it
	Line   int    // on which it starts
	Offset int    // in bytes, from the start of the text
}

// Is reports whether a token has one of some texts, in either case.
func (t Token) Is(texts ...string) bool {
	for _, text := range texts {
		if len(text) == len(t.Text) && strings.EqualFold(text, t.Text) {
			return true
		}
	}
	return false
}

// NameAndValue returns the parts of a Tag. The name is in lower case.
func (t Token) NameAndValue() (name, value string) {
	name, rest, _ := strings.Cut(t.Text, `"`)
	name = strings.Trim(name, "[ ")
	value = rest[:strings.LastIndex(rest, `"`)]
	return strings.ToLower(name), value
}

// Tokens are a text, or a part of one.
type Tokens []Token

// At returns a token. Before the first and after the last, it returns one of the kind End.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// Say reports whether the tokens from i on start with some texts, in either case.
func (ts Tokens) Say(i int, texts ...string) bool {
	for offset, text := range texts {
		if !ts.At(i + offset).Is(text) {
			return false
		}
	}
	return true
}

// StartsLine reports whether token i is the first of its line.
func (ts Tokens) StartsLine(i int) bool { return i == 0 || ts.At(i-1).Kind == LineEnd }

// StandsApart reports whether token i starts a line or follows a blank.
func (ts Tokens) StandsApart(i int) bool { return ts.StartsLine(i) || ts.At(i).Blanks != "" }

// EndOfLine returns where the line of token i ends: at a LineEnd, or after the last token.
func (ts Tokens) EndOfLine(i int) int {
	length := slices.IndexFunc(ts[i:], func(t Token) bool { return t.Kind == LineEnd })
	if length < 0 {
		return len(ts)
	}
	return i + length
}

// String returns the tokens as they were written.
func (ts Tokens) String() string {
	var text strings.Builder
	for _, t := range ts {
		text.WriteString(t.Blanks)
		text.WriteString(t.Text)
	}
	return text.String()
}
