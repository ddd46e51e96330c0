package notation

import (
	"fmt"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

func TestParseLine(t *testing.T) {
	const ignored, swapped = "the rest of the line ignored", "swapped"
	for _, c := range []struct {
		zero              bool
		line, moves, note string
	}{
		{false, "", "", ""},
		{false, " \t", "", ""},
		{false, " 4453\tthe rest 1 2 3", "4453", ""},
		{false, "4453 -2", "4453", ""},
		{false, "4453 2", "4453", ""},
		{false, "4453 2 80512 397", "4453", ""},
		{false, "4 -1", "4", ""},
		{false, "3 0", "3", ""},
		{false, "4 -4 -2 -2 -1 -2 -2 -4", "4", ""},
		{false, "4 a bad face", "4", ""},
		{false, "4 # 4 5 3", "4", ""},
		{false, "4453 " + strings.Repeat("x", MaxSize), "4453", ""},
		{false, " 1", "1", "not as the empty grid"},
		{false, "2 1", "2", ignored},
		{false, "4 4", "4", ignored},
		{false, "44 53", "44", ignored},
		{false, "4 1-0", "4", ignored},
		{false, "4 4 9", "4", ignored},
		{false, "4 4 5 3 my opening", "4", ignored},
		{false, "4 4 5", "445", ""},
		{false, "4 4 5 3. # my opening", "4453", ""},
		{false, "4 - 4 - 5 - 3", "4453", ""},
		{false, "4 4\u00a05 3", "4453", ""},
		{false, "1 2 1 2 3 3 4 4", "12123344", ""},
		{false, "4,4", "44", ""},
		{false, "1. d1 d2 2. e1 c1", "4453", ""},
		{false, strings.Repeat("0", 41) + "2", "7", swapped},
		{true, "3342 -2", "4453", ""},
		{true, "0 0 6", "117", ""},
		{true, "3 0", "4", ignored},
	} {
		got, err := Reader{c.zero}.ParseLine(c.line)
		if err != nil || got.Game.String() != c.moves || !strings.Contains(got.Note, c.note) || (got.Note == "") != (c.note == "") {
			t.Errorf("%.50q: %v, %q, %v", c.line, &got.Game, got.Note, err)
		}
	}
}

func TestParseLineReadsCellsThatStartLikeMoves(t *testing.T) {
	game := gridtest.Game(gridtest.Draw)
	want := game.Grid()
	cells := ""
	for i := range grid.Cells {
		cell := grid.Cell{Column: grid.Column(i % grid.Columns), Row: grid.Rows - 1 - i/grid.Columns}
		cells += fmt.Sprint(int(want.At(cell)))
	}
	for _, line := range []string{cells, strings.Join(strings.Split(cells, ""), " "), cells[:7] + " " + cells[7:]} {
		if got, err := (Reader{}).ParseLine(line); err != nil || got.Game.Grid() != want {
			t.Errorf("%s: %v, %v", line, &got.Game, err)
		}
	}
}

func TestParseLineRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"3 3 4 0":          "-zero",
		"3340 -2":          "-zero",
		"1 1 1 1 1 1 1":    "move 7: column 1 is full",
		"48 4 4":           `move 2: "8"`,
		" -2 -1 0 1 0 -1":  `move 1: "-2"`,
		"# a heading":      "no moves",
		"a comment":        "is not a column",
		"  . . O X X . .":  "one row of a grid",
		"d1 d2 e1 c2":      "not c2",
		"4,4,5,3 and more": "is not a column",
	} {
		if got, err := (Reader{}).ParseLine(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, %v", line, &got.Game, err)
		}
	}
}
