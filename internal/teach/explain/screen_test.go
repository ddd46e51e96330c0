package explain

import (
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
)

// This file reads texts and pictures back, for the other tests.

// voiceFor returns a voice without colour.
func voiceFor(player grid.Side) Voice { return Voice{Style: grid.Standard(false), Player: player} }

// wantParts checks that a text has each part, and has none of those that start with "not: ".
func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		words, isUnwanted := strings.CutPrefix(part, "not: ")
		if strings.Contains(lines.SingleSpaced(text), words) == isUnwanted {
			t.Errorf("want %q in\n%s", part, text)
		}
	}
}

// wantFit checks that a text fits a screen, and that no format went wrong in it.
func wantFit(t *testing.T, text string) {
	t.Helper()
	for _, line := range strings.Split(text, "\n") {
		if len(line) > 80 {
			t.Errorf("too wide for a screen: %q", line)
		}
	}
	if strings.Count(text, "\n") > LessonHeight {
		t.Errorf("too tall for a screen:\n%s", text)
	}
	if strings.Contains(text, "%!") {
		t.Errorf("ill-formed:\n%s", text)
	}
}

// A drawing is the character that a picture shows in each cell.
type drawing map[grid.Cell]byte

// drawingsIn reads back every grid in a text.
func drawingsIn(text string) []drawing {
	const header = "1 2 3 4 5 6 7"
	var drawings []drawing
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		for left := range line {
			if strings.HasPrefix(line[left:], header) {
				drawings = append(drawings, drawingAt(lines[i+1:], left))
			}
		}
	}
	return drawings
}

// drawingAt reads the grid whose top row is the first of some lines, and starts so far from the left.
func drawingAt(lines []string, left int) drawing {
	d := drawing{}
	for row := range grid.Rows {
		line := lines[grid.Rows-1-row]
		for c := range grid.Columns {
			d[grid.Cell{Column: grid.Column(c), Row: row}] = line[left+2*c]
		}
	}
	return d
}

// completesFour reports whether a cell lies in a four whose other cells all show one of some characters.
func (d drawing) completesFour(cell grid.Cell, characters string) bool {
	spoils := func(other grid.Cell) bool {
		return other != cell && !strings.ContainsRune(characters, rune(d[other]))
	}
	return slices.ContainsFunc(gridtest.AllFours(), func(four grid.Four) bool {
		return slices.Contains(four[:], cell) && !slices.ContainsFunc(four[:], spoils)
	})
}

// checkStars checks that each star in a text's pictures makes four for X or for O, and counts the stars.
// Each side's cells are those that show one of its characters.
func checkStars(t *testing.T, text, ofX, ofO string) (stars int) {
	t.Helper()
	for _, d := range drawingsIn(text) {
		for cell, character := range d {
			if character != '*' {
				continue
			}
			stars++
			if !d.completesFour(cell, ofX) && !d.completesFour(cell, ofO) {
				t.Fatalf("the star in %v makes no four:\n%s", cell, text)
			}
		}
	}
	if strings.Contains(text, "*)") && stars == 0 {
		t.Fatalf("no star to speak of:\n%s", text)
	}
	return stars
}
