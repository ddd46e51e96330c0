package check

import (
	"strings"
	"unicode"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// This file reads what a program has printed, whatever its words and spacing.

// cells are a grid as it is drawn, from the top row down. Unlike a real one, its discs may float.
type cells [grid.Rows][grid.Columns]grid.Side

func cellsOf(game *grid.Game) (all cells) {
	g := game.Grid()
	for row := range all {
		for c := range all[row] {
			all[row][c] = g.At(grid.Cell{Column: grid.Column(c), Row: grid.Rows - 1 - row})
		}
	}
	return all
}

func (c *cells) discs() (count int) {
	for i := range grid.Cells {
		if c[i/grid.Columns][i%grid.Columns] != grid.Nobody {
			count++
		}
	}
	return count
}

// readRow reads the row of a grid that a line ends with. A prompt or a label may come first.
func readRow(line string) (row [grid.Columns]grid.Side, ok bool) {
	const symbols = "..__xXrRoObB" // four for each side
	for c := len(row) - 1; c >= 0; c-- {
		line = strings.TrimRight(line, " |[]\t\n")
		if line == "" || strings.IndexByte(symbols, line[len(line)-1]) < 0 {
			return row, false
		}
		row[c], line = grid.Side(strings.IndexByte(symbols, line[len(line)-1])/4), line[:len(line)-1]
	}
	return row, strings.TrimRightFunc(line, unicode.IsLetter) == line
}

// A drawing is a grid, and where it stands in the output.
type drawing struct {
	cells
	from, to int
}

func findDrawings(output string) (all []drawing) {
	var next drawing
	rows := 0
	for _, line := range strings.SplitAfter(output, "\n") {
		if rows == 0 {
			next.from = next.to
		}
		next.to += len(line)
		if row, ok := readRow(line); ok {
			if next.cells[rows], rows = row, (rows+1)%grid.Rows; rows == 0 {
				all = append(all, next)
			}
		} else if strings.ContainsFunc(line, unicode.IsLetter) { // and not a border between two rows
			rows = 0
		}
	}
	return all
}

// noOne has the "no" that denies a win, unlike that of "No room left so Li wins".
const noOne = `noone|no\W(\w+ )?(one|body|player|side|team|colou?r|win|victor|champion|loser)\w*`

var (
	scoreCounts = lines.Pattern(`(?i)\bX\D{0,12}(\d+)\W+O\D{0,12}(\d+)\W+\pL\D{0,12}(\d+)`)
	fromTheMenu = lines.Pattern(`(?is)\b(score|quit).*`)
	denials     = lines.Pattern(`(?i)\bwinner\W+(is )?(none|no|nobody|draw|tie)\b|(\b(` + noOne + `|nobody|neither|not|none of|without|both|every\w+)\b|n't)[^.,:;!?\n]*`)
	winWords    = lines.Pattern(`(?i)\b(wins|won|winner|victory|victorious|champion|beats|defeats|loses|lost|you win)\b|\bwin!`)
	cheers      = lines.Pattern(`(?i)congrat|(four|4)\W+in\W+a\W+row|connect(s|ed) (four|4)`)
	drawWords   = lines.Pattern(`(?i)\b(drawn?|tied?|stalemate)\b`)
)

// namesWinner tells "Li wins!" from "Nobody wins!".
func namesWinner(text string) bool {
	return winWords().MatchString(denials().ReplaceAllString(text, ""))
}
