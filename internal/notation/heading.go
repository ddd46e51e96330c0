package notation

import (
	"slices"
	"strings"
	"unicode"

	"connect4/internal/notation/sides"
)

// A heading is the first row of a table, which says where the moves are.
type heading struct {
	names       []string // in lower case
	isSeparated bool     // by more than spaces

	number int   // the field that numbers the rows, or -1
	player int   // the field that says who moved, or -1
	moves  []int // the one or two fields that hold the moves

	namesAreGuessed bool // those are two fields that are only taken for the two players'
}

// fieldEnds are the separators of a table that has more than spaces.
const fieldEnds = ",;|\t"

// fieldsOf cuts a row at its separators or, if it has none, at its spaces. Empty fields at its end are left out.
func fieldsOf(row string) (fields []string, isSeparated bool) {
	isSeparated = strings.ContainsAny(row, fieldEnds)
	row = strings.Trim(strings.ReplaceAll(row, `"`, ""), "| ")
	if !strings.ContainsAny(row, fieldEnds) {
		return strings.Fields(row), isSeparated
	}
	row = strings.TrimRight(row, fieldEnds+" ")
	for {
		end := strings.IndexAny(row, fieldEnds)
		if end < 0 {
			return append(fields, strings.TrimSpace(row)), true
		}
		fields = append(fields, strings.TrimSpace(row[:end]))
		row = row[end+1:]
	}
}

// headingOf returns the heading that a row is, or nil if it is none that we understand.
func headingOf(row string) *heading {
	names, isSeparated := fieldsOf(strings.ToLower(row))
	if len(names) < 2 {
		return nil
	}
	h := &heading{
		names:       names,
		isSeparated: isSeparated,
		number:      slices.IndexFunc(names, isNumberName),
		player:      slices.IndexFunc(names, isPlayerName),
	}
	var unknown []int
	for i, name := range names {
		switch {
		case i == h.number || isOtherName(name):
		case isColumnName(name):
			h.moves = append(h.moves, i)
		case isDigits(name):
			return nil
		case !isSeparated && name != "move" && !sides.IsName(name):
			return nil // between spaces, only known names tell a heading from a title such as "Move to win"
		default:
			unknown = append(unknown, i)
		}
	}
	if len(h.moves) > 2 {
		return nil
	}
	if len(h.moves) == 2 {
		h.namesAreGuessed = true
	}
	if h.moves != nil {
		return h
	}

	// After the numbers, the moves may be under "move", or under the names of two sides or players.
	isCalledMove := len(unknown) == 1 && names[unknown[0]] == "move"
	if h.number != 0 || len(unknown) != 2 && !isCalledMove {
		return nil
	}
	h.moves = unknown
	h.namesAreGuessed = !isCalledMove && !areTwoSides(names[unknown[0]], names[unknown[1]])
	return h
}

// areTwoSides reports whether two names are those of sides, which x and y are not.
func areTwoSides(first, second string) bool {
	return sides.IsName(first) && sides.IsName(second) && first+second != "xy"
}

// hasFieldForNotes reports whether a field may hold any words.
func (h *heading) hasFieldForNotes() bool {
	isForNotes := func(name string) bool { return strings.Contains(name, "note") || strings.Contains(name, "comment") }
	return slices.ContainsFunc(h.names, isForNotes)
}

// hasHash reports whether a name is "#" or ends in it, as "Move #" does.
func (h *heading) hasHash() bool {
	return slices.ContainsFunc(h.names, func(name string) bool { return strings.HasSuffix(name, "#") })
}

// isNumberName reports whether a name heads the numbers of the rows: "move", "Turn no.", "#", or nothing at all.
func isNumberName(name string) bool {
	name = strings.ToLower(name)
	if slices.Contains([]string{"", "#", "n", "no", "no.", "nr", "nr.", "id", "index"}, name) {
		return true
	}
	for _, counted := range []string{"move", "turn", "ply", "round", "step", "disc", "number"} {
		if rest, found := strings.CutPrefix(name, counted); found {
			return slices.Contains([]string{"", "#", "no", "no.", "number"}, strings.TrimLeft(rest, " _"))
		}
	}
	return false
}

// isColumnName reports whether a name is "column" or "col", with at most one word before it and one after.
func isColumnName(name string) bool {
	if !strings.Contains(name, "col") {
		return false
	}
	words := strings.Fields(strings.ReplaceAll(name, "_", " "))
	at := slices.IndexFunc(words, func(word string) bool { return word == "column" || word == "col" })
	return (at == 0 || at == 1) && len(words) <= at+2
}

func isPlayerName(name string) bool {
	return slices.Contains([]string{"player", "side", "colour", "color"}, name)
}

// otherWords mark a field that holds no moves, or none that were played.
var otherWords = []string{
	"row", "score", "eval", "evaluation", "result", "best", "hint", "depth",
	"time", "timestamp", "sec", "note", "comment",
}

// isOtherName reports whether a name is that of a field which is not to be read.
func isOtherName(name string) bool {
	if name == "" || name == "seconds" || isPlayerName(name) { // but "second" is a player
		return true
	}
	words := strings.FieldsFunc(name, func(char rune) bool { return !unicode.IsLetter(char) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(otherWords, strings.TrimSuffix(word, "s")) })
}
