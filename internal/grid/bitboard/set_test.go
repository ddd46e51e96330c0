package bitboard

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

func TestALineIsASet(t *testing.T) {
	for _, four := range gridtest.AllFours() {
		var g grid.Grid
		for _, cell := range four {
			for row, _ := g.LandingRow(cell.Column); row <= cell.Row; row++ {
				g.Drop(cell.Column, map[bool]grid.Side{true: grid.X, false: grid.O}[row == cell.Row])
			}
		}
		if line, _ := g.Completes(four[0], grid.X); !slices.Equal(Set(line).Cells(), four[:]) {
			t.Errorf("%v has the cells %v", four, Set(line).Cells())
		}
	}
}
