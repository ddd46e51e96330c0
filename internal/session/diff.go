package session

import (
	"fmt"
	"strings"
)

// Diff shows where two texts first differ in any byte, or returns "". Lines are
// quoted, so that trailing spaces and line ends can be seen.
func Diff(want, got string) string {
	transcript := Transcript{Screens: []string{want}}
	match := transcript.follow(got, Leeway{}, withoutEcho)
	if match.Whole() {
		return ""
	}
	// The texts are the same up to here, so the line starts at the same offset in both.
	agreed := len(got) - len(match.Rest)
	start := startOfLine(got, agreed)
	return fmt.Sprintf("at line %d (- want, + got):\n", match.Line) +
		quoteLines(" ", strings.Join(match.Before, "")) +
		quoteLines("-", want[start:]) +
		quoteLines("+", got[start:])
}

// quoteLines returns the first few lines of text, each quoted and after a sign.
func quoteLines(sign, text string) (quoted string) {
	for range contextLines {
		if text == "" {
			break
		}
		line, rest := cutLine(text)
		quoted += fmt.Sprintf("%s %q\n", sign, line)
		text = rest
	}
	return quoted
}
