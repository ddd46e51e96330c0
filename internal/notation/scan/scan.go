// Package scan cuts the text of a position into tokens. It refuses nothing and drops
// nothing: each character is part of a token, or is a blank before one or after the last.
package scan

import (
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns the tokens of a clean text, whose first line has the given number.
func Text(text string, firstLine int) Tokens {
	s := scanner{text: text, line: firstLine}
	tokens := make(Tokens, 0, len(text)/3+2) // enough for most prose, without growing
	for {
		token := s.next()
		if token.Kind == End {
			return tokens
		}
		tokens = append(tokens, token)
	}
}

// A scanner is a place in a text.
type scanner struct {
	text   string
	offset int
	line   int
}

func (s *scanner) rest() string { return s.text[s.offset:] }

// next returns the token that comes next, and moves past it.
func (s *scanner) next() Token {
	blanks := s.rest()[:span(s.rest(), " \t")]
	s.offset += len(blanks)

	kind, length := s.look()
	token := Token{Kind: kind, Text: s.rest()[:length], Blanks: blanks, Line: s.line, Offset: s.offset}
	s.offset += length
	s.line += strings.Count(token.Text, "\n")
	return token
}

// look returns the kind and the length of the token that starts here.
func (s *scanner) look() (Kind, int) {
	rest := s.rest()
	if rest == "" {
		return End, 0
	}
	switch rest[0] {
	case '\n':
		return LineEnd, 1
	case '[':
		return orMark(Tag, tagLength(rest))
	case '{':
		return orMark(Object, objectLength(rest))
	case '?', '&':
		return orMark(Link, queryLength(rest))
	case '-':
		return orMark(Negative, s.negativeLength())
	}
	if length := dateLength(rest); length > 0 {
		return Date, length
	}
	kind, length := alphanumeric(rest)
	if kind == Word && strings.HasPrefix(rest[length:], "://") {
		return Link, linkLength(rest)
	}
	return kind, length
}

// orMark returns a kind and its length, unless that is 0. The token is then its first character alone.
func orMark(kind Kind, length int) (Kind, int) {
	if length == 0 {
		return Mark, 1
	}
	return kind, length
}

const digits = "0123456789"

// span returns how many bytes at the start of a text are among some.
func span(text, among string) int {
	length := 0
	for length < len(text) && strings.IndexByte(among, text[length]) >= 0 {
		length++
	}
	return length
}

// Garbled stands in a clean text for a byte that is not UTF-8.
const Garbled = string(utf8.RuneError)

// alphanumeric returns the Number, Word or Mixed token at the start of a text, or else the Mark there.
func alphanumeric(text string) (Kind, int) {
	length := 0
	var hasDigit, hasLetter, afterLetter bool
	for length < len(text) {
		char, size := utf8.DecodeRuneInString(text[length:])
		isLetter := unicode.IsLetter(char) || afterLetter && unicode.IsMark(char)
		if char == utf8.RuneError {
			// Among letters it was one, in some other encoding. Alone it may have been anything.
			isLetter = afterLetter || startsWithLetter(text[length+size:])
		}
		isDigit := '0' <= char && char <= '9'
		endsWord := isDigit && !hasDigit && !mayStartMove(text[:length])
		if !isLetter && !isDigit || endsWord {
			break
		}
		hasDigit = hasDigit || isDigit
		hasLetter = hasLetter || isLetter
		afterLetter = isLetter
		length += size
	}

	switch {
	case hasDigit && hasLetter:
		return Mixed, length
	case hasDigit:
		return Number, length
	case hasLetter:
		return Word, length
	}
	_, size := utf8.DecodeRuneInString(text)
	return Mark, size
}

// mayStartMove reports whether letters before a digit can be part of one move with it, as in "X4" and "Xd1" but not in "Connect4".
func mayStartMove(letters string) bool {
	return letters == "" || span(letters[1:], "abcdefgABCDEFG") == len(letters)-1
}

func startsWithLetter(text string) bool {
	char, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(char) || strings.HasPrefix(text, Garbled)
}

// negativeLength returns the length of the number here, or 0 if this dash only joins two things or stands alone.
func (s *scanner) negativeLength() int {
	mayStartNumber := s.offset == 0 || strings.IndexByte(" \t\n,[", s.text[s.offset-1]) >= 0
	length := span(s.rest()[1:], digits)
	if !mayStartNumber || length == 0 {
		return 0
	}
	return 1 + length
}

// dateLength returns the length of a date whose year has four digits and comes first or last, or 0.
func dateLength(text string) int {
	var parts [3]int // their lengths
	length := 0
	for i := range parts {
		if i > 0 {
			if span(text[length:], "-./") != 1 {
				return 0
			}
			length++
		}
		parts[i] = span(text[length:], digits)
		if parts[i] == 0 {
			return 0
		}
		length += parts[i]
	}
	yearIsFirst := parts[0] == 4 && parts[2] <= 2
	yearIsLast := parts[0] <= 2 && parts[2] == 4
	if parts[1] > 2 || !yearIsFirst && !yearIsLast {
		return 0
	}
	return length
}

// tagLength returns the length of the tag that a bracket opens, or 0 if it opens none.
func tagLength(text string) int {
	at := 1 + span(text[1:], " ")
	const nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" + digits + Garbled
	name := span(text[at:], nameCharacters)
	spaces := span(text[at+name:], " ")
	at += name + spaces
	if name == 0 || spaces == 0 || !strings.HasPrefix(text[at:], `"`) {
		return 0
	}
	for at++; at < len(text) && text[at] != '\n'; at++ {
		if text[at] != '"' {
			continue
		}
		bracket := at + 1 + span(text[at+1:], " ")
		if strings.HasPrefix(text[bracket:], "]") {
			return bracket + 1
		}
		if isEscaped := text[at-1] == '\\'; !isEscaped {
			return 0
		}
	}
	return 0
}

// objectLength returns the length of the JSON that a brace opens, or 0 if no field follows it.
// What is no proper JSON runs to the last brace of the text or, if it was cut short, to the end.
func objectLength(text string) int {
	const space = " \t\n"
	field, isQuoted := strings.CutPrefix(strings.TrimLeft(text[1:], space), `"`)
	if !isQuoted {
		return 0
	}
	_, afterName, _ := strings.Cut(field, `"`)
	if !strings.HasPrefix(strings.TrimLeft(afterName, space), ":") {
		return 0
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if err := decoder.Decode(new(json.RawMessage)); err == nil {
		return int(decoder.InputOffset())
	}
	if last := strings.LastIndex(text, "}"); last >= 0 {
		return last + 1
	}
	return len(text)
}

// queryLength returns the length of "?pos=4453" and what follows, in a link that lacks its "https://", or 0.
func queryLength(text string) int {
	const field = "pos="
	if len(text) <= len(field) || !strings.EqualFold(text[1:1+len(field)], field) {
		return 0
	}
	return linkLength(text)
}

// LinkEnds are the blanks, and what closes a link in Markdown, mail or code.
const LinkEnds = " \t\n)>]\"'"

func linkLength(text string) int {
	if end := strings.IndexAny(text, LinkEnds); end >= 0 {
		return end
	}
	return len(text)
}
