package lines

import (
	"strings"
	"unicode/utf8"
)

// Wrap breaks text at spaces into lines of at most width characters. A longer
// word has a line to itself, and an empty text is one empty line.
func Wrap(text string, width int) []string {
	var wrapped []string
	line := ""
	for _, word := range strings.Fields(text) {
		switch {
		case line == "":
			line = word
		case utf8.RuneCountInString(line+" "+word) <= width:
			line += " " + word
		default:
			wrapped, line = append(wrapped, line), word
		}
	}
	return append(wrapped, line)
}
