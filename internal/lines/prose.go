package lines

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// SingleSpaced returns a text's words on one line, with one space between each two.
func SingleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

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
			wrapped = append(wrapped, line)
			line = word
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

func list[T any](things []T, conjunction string) string {
	var names []string
	for _, thing := range things {
		names = append(names, fmt.Sprint(thing))
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + conjunction + names[last]
}

// A Row is a line of a help text.
type Row struct{ Term, Meaning string }

// Table returns whole lines with the meanings under each other, wrapped to fit a screen.
func Table(rows []Row) string {
	const (
		screenWidth = 80
		margins     = 4 // two spaces before the terms, and two after
	)
	termWidth := 0
	for _, row := range rows {
		termWidth = max(termWidth, len(row.Term))
	}
	var table strings.Builder
	for _, row := range rows {
		term := row.Term
		for _, line := range Wrap(row.Meaning, screenWidth-margins-termWidth) {
			fmt.Fprintf(&table, "  %-*s  %s\n", termWidth, term, line)
			term = "" // Only a meaning's first line has the term.
		}
	}
	return table.String()
}
