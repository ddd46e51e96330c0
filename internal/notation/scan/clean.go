package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"connect4/internal/lines"
)

// Clean returns text as it looks on a screen, in plain characters where there are any.
// Its lines end in \n, and a byte that is not UTF-8 becomes [Garbled].
func Clean(text string) string {
	if strings.Contains(text, "\x1b") {
		text = lines.WithoutEscapes(text)
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "…", "...")
	return strings.Map(plain, text)
}

// plain undoes what word processors, web pages and chats make of a plain character. It returns -1 for one that does not show.
func plain(char rune) rune {
	switch char {
	case '\r':
		return '\n'
	case '‐', '‑', '–', '—', '−':
		return '-'
	case '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	case '│', '┃', '║':
		return '|'
	case '、':
		return ','
	case '。', '·':
		return '.'
	case '❌':
		return 'X'
	case '⭕':
		return 'O'
	}

	isWideASCII := '！' <= char && char <= '～'
	switch {
	case char <= unicode.MaxASCII || char == utf8.RuneError:
		return char
	case isWideASCII:
		return char - '！' + '!'
	case unicode.IsSpace(char):
		return ' '
	case unicode.In(char, unicode.Cf, unicode.Me, unicode.Variation_Selector):
		return -1
	}
	return char
}
