package lines

import (
	"fmt"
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

// Count returns "1 game" or "2 games".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Or lists things as in "2, 3 or 5".
func Or[T any](things []T) string { return list(things, " or ") }

// And lists things as in "2, 3 and 5".
func And[T any](things []T) string { return list(things, " and ") }

func list[T any](things []T, conjunction string) (text string) {
	for i, thing := range things {
		if i == len(things)-1 && i > 0 {
			text += conjunction
		} else if i > 0 {
			text += ", "
		}
		text += fmt.Sprint(thing)
	}
	return text
}

// A Row is a line of a help text.
type Row struct{ Term, Meaning string }

// Table returns whole lines with the meanings under each other, wrapped to fit a screen.
func Table(rows []Row) (text string) {
	const screenWidth, margins = 80, 4
	width := 0
	for _, r := range rows {
		width = max(width, len(r.Term))
	}
	for _, r := range rows {
		for _, line := range Wrap(r.Meaning, screenWidth-margins-width) {
			text += fmt.Sprintf("  %-*s  %s\n", width, r.Term, line)
			r.Term = ""
		}
	}
	return text
}
