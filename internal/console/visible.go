package console

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Visible returns text in a form that a terminal shows and does not obey:
// control characters other than tab in caret form, and C1 controls and bytes
// that are not UTF-8 as U+FFFD.
func Visible(text string) string {
	if !strings.ContainsFunc(text, needsReplacing) {
		return text
	}
	var shown strings.Builder
	for _, char := range text {
		switch {
		case !needsReplacing(char):
			shown.WriteRune(char)
		case char < utf8.RuneSelf:
			shown.WriteByte('^')
			shown.WriteByte(byte(char) ^ 0x40)
		default:
			shown.WriteRune(utf8.RuneError)
		}
	}
	return shown.String()
}

func needsReplacing(char rune) bool {
	return char == utf8.RuneError || char != '\t' && unicode.IsControl(char)
}
