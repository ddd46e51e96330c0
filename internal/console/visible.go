package console

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// caretBit turns a control character into its letter in caret form: 0x07 is ^G.
const caretBit = 0x40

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
			shown.WriteByte(byte(char) ^ caretBit)
		default:
			shown.WriteRune(utf8.RuneError)
		}
	}
	return shown.String()
}

func needsReplacing(char rune) bool {
	if char == '\t' {
		return false
	}
	return char == utf8.RuneError || unicode.IsControl(char)
}
