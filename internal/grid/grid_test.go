package grid_test

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

func TestDropThenLiftRestoresTheGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	fullColumns := 0
	for i := range 1000 {
		game := gridtest.Random(random, i%30)
		before := game.Grid()
		for c := range grid.Column(grid.Columns) {
			g := before
			row, room := g.LandingRow(c)
			disc, dropped := g.Drop(c, grid.O)
			if dropped != room || dropped == (g == before) || dropped && g.At(grid.Cell{Column: c, Row: row}) != grid.O {
				t.Fatalf("%v: column %v has room: %v; dropped: %v", &game, c, room, dropped)
			}
			if !room {
				fullColumns++
			}
			for range 2 { // a second lift finds nothing
				if g.Lift(disc); g != before {
					t.Fatalf("%v: lifting from column %v does not restore the grid", &game, c)
				}
			}
		}
	}
	if fullColumns == 0 {
		t.Error("no full column was tried")
	}
}

// everyLine lists the lines of four, by direction: across, down, down-right, down-left.
func everyLine() (lines [4][][4]grid.Cell) {
	for d, step := range []grid.Cell{{Column: 1}, {Row: -1}, {Column: 1, Row: -1}, {Column: -1, Row: -1}} {
		for start := range grid.Cells {
			var line [4]grid.Cell
			for i := range line {
				line[i] = grid.Cell{Column: grid.Column(start%7) + grid.Column(i)*step.Column, Row: start/7 + i*step.Row}
			}
			if end := line[3]; end.Column >= 0 && end.Column < grid.Columns && end.Row >= 0 {
				lines[d] = append(lines[d], line)
			}
		}
	}
	return lines
}

func TestRunThroughAgreesWithAScanOfAllLines(t *testing.T) {
	lines := everyLine()
	if count := len(lines[0]) + len(lines[1]) + len(lines[2]) + len(lines[3]); count != 69 {
		t.Fatalf("%d lines, want 69", count)
	}
	random := rand.New(rand.NewPCG(2, 0))
	for range 3000 {
		var g grid.Grid
		for won, tries := false, 0; !won && tries < 100; tries++ {
			side := grid.X + grid.Side(random.IntN(2))
			disc, _ := g.Drop(grid.Column(random.IntN(grid.Columns)), side)
			want := map[grid.Cell]bool{}
			for d := 0; d < len(lines) && len(want) == 0; d++ {
				for _, l := range lines[d] {
					if g.At(l[0]) == side && g.At(l[1]) == side && g.At(l[2]) == side && g.At(l[3]) == side {
						want[l[0]], want[l[1]], want[l[2]], want[l[3]] = true, true, true, true
					}
				}
			}
			var run grid.Line
			if run, won = g.RunThrough(disc); won != (len(want) > 0) {
				t.Fatalf("%v: found a run: %v; want %v", g, won, want)
			}
			for i := range grid.Cells {
				if cell := (grid.Cell{Column: grid.Column(i % 7), Row: i / 7}); run.Contains(cell) != want[cell] {
					t.Fatalf("%v: the run is wrong at %v; want %v", g, cell, want)
				}
			}
		}
	}
}
