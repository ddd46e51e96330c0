package notation

import (
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

// rowsOf4453 has <, a comma and > for what stands before, between and after the cells.
const rowsOf4453 = `<.,.,.,.,.,.,.>
<.,.,.,.,.,.,.>
<.,.,.,.,.,.,.>
<.,.,.,.,.,.,.>
<.,.,.,O,.,.,.>
<.,.,O,X,X,.,.>
`

// drawn draws 4453 with the given marks for an empty cell, X and O.
func drawn(marks, before, between, after string) string {
	return strings.NewReplacer(".", marks[:1], "X", marks[1:2], "O", marks[2:], "<", before, ",", between, ">\n", after).Replace(rowsOf4453)
}

// bottom draws a grid from its lowest rows.
func bottom(rows ...string) string {
	return strings.Repeat(".......\n", grid.Rows-len(rows)) + strings.Join(rows, "\n")
}

func coloured(empty, rows string) string { return strings.ReplaceAll(rows, ".", empty) }

func numbered(rows, numbers, format string) string {
	all := strings.Split(strings.TrimSuffix(rows, "\n"), "\n")
	for i := range all {
		all[i] = strings.NewReplacer("N", numbers[i:i+1], "ROW", all[i]).Replace(format)
	}
	return strings.Join(all, "\n")
}

var (
	screen = "  1 2 3 4 5 6 7\n" + drawn(".XO", "  ", " ", "\n")
	kaggle = "[" + strings.TrimSuffix(drawn("012", "", ", ", ", "), ", ") + "]"
	nested = "[" + strings.TrimSuffix(drawn("012", "[", ",", "],"), ",") + "]"
)

var grids = []string{
	screen,
	strings.TrimSpace(screen),
	strings.ReplaceAll(screen, " ", "\u00a0"),
	strings.ReplaceAll(screen, "\n", "\n\n"),
	"choice> 2\nX, column (1 to 7)> 5\nThe computer drops in column 3.\n" + screen + "X, column (1 to 7)> 4",
	"Bobby\n\nCurrent Board\n1 2 3 4 5 6 7  column numbers\n" + drawn(".rb", "", " ", " \n") + "\nRory it is your turn.\nYour pieces are the r's.\nRory, enter the column to drop your checker: ",
	strings.Replace(screen, "  . . O X X . .", "  . * O X X . .     X answers 3, and has two cells (*).", 1),
	drawn(".XO", "> ", " ", "\n"), screen + "> 1", "[" + drawn("012", "[", ". ", ".]\n ") + "]", drawn("012", "", ".0,", ".0\n"),
	"```\n" + screen + "```\n",
	drawn(".XO", "", "", "\n"), drawn("_xo", "", " ", "\n"), drawn("-RY", "", "", "\n"), drawn("-ry", "", " ", "\n"), drawn("012", "", "", "\n"), drawn("0XO", "", " ", "\n"), drawn(".12", "", " ", "\n"),
	drawn(" XO", "|", "|", "|\n") + " 1 2 3 4 5 6 7", drawn(" XO", "| ", " | ", " |\n+---+---+---+---+---+---+---+\n"), drawn(".XO", "", "|", "\n"), drawn("_XO", "|", "|", "|\n"),
	drawn(".XO", "| ", " ", " |\n") + "+---------------+\n  a b c d e f g", drawn(" XO", "[", "][", "]\n"),
	"┌─┬─┬─┬─┬─┬─┬─┐\n" + drawn(" XO", "│", "│", "│\n") + "└─┴─┴─┴─┴─┴─┴─┘",
	"-------\n" + drawn(".XO", "", "", "\n") + "-------\n0123456", drawn("-XO", "", "", "\n") + "-------",
	"| 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n|---|---|:-:|---|---|---|---|\n" + drawn(" XO", "| ", " | ", " |\n"),
	"|1|2|3|4|5|6|7|\n|-|-|-|-|-|-|-|\n" + drawn(" XO", "|", "|", "|\n"),
	"| | | | | | | |\n|---|---|---|---|---|---|---|\n" + drawn(" XO", "|", "|", "|\n"),
	numbered(drawn(".XO", "", " ", "\n"), "654321", "N ROW"), numbered(drawn("012", "", " ", "\n"), "012345", "ROW N"), numbered(drawn(" XO", "|", "|", "|\n"), "654321", "N ROW N"),
	strings.ReplaceAll(drawn(" XO", "", ",", "\n"), " ", ""), strings.ReplaceAll(drawn(" XO", "", "\t", "\n"), " ", ""), drawn("012", "", ";", "\n"),
	strings.NewReplacer(".", "⚪\ufe0f", "X", "🔴", "O", "🟡").Replace(drawn(".XO", "", "", "\n")),
	"---------\n" + drawn(" 12", "|", "", "|\n"), drawn(" XO", "| ", " ", " |\n"), drawn(" 12", "|", " ", "|\n") + "1 2 3 4 5 6 7",
	kaggle, kaggle + ".", "{'board': " + kaggle + ", 'mark': 1}", strings.ReplaceAll(kaggle, " ", "\n"), strings.Replace(kaggle, "0, 1", "0,\n1", 1),
	drawn("012", "", "", ""), drawn("012", "", " ", " "), drawn(".XO", "", "", ""), drawn("-XO", "", "", ""), drawn(".XO", "", "", " "), strings.TrimSuffix(drawn(".XO", "", "", "/"), "/"),
	nested, strings.ReplaceAll(nested, "],", "],\n "), strings.ReplaceAll(nested, ",", ",\n"), "array(" + nested + ")", "[" + drawn("012", "[", " ", "]\n ") + "]",
	"[" + strings.TrimSuffix(drawn(" XO", `["`, `", "`, `"], `), ", ") + "]", "[\n" + drawn(".XO", `  "`, "", "\",\n") + "]",
}

func TestGrids(t *testing.T) {
	want := gridtest.Game("4453")
	for _, text := range grids {
		for _, r := range []Reader{{}, {Zero: true}} {
			if got, err := r.Parse(text); err != nil || got.Game.Grid() != want.Grid() || !got.Drawn {
				t.Errorf("%+v:\n%s\ngives %v, %q, %v", r, text, &got.Game, got.Note, err)
			}
		}
	}
}

func TestAnyGameDrawnIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	games := []grid.Game{gridtest.Game(gridtest.Draw), gridtest.Game(gridtest.LastDisc)}
	for range 500 {
		games = append(games, anyGame(random))
	}
	for i, game := range games {
		named := grid.Style{Header: "1 2 3 4 5 6 7  column numbers", RowEnd: " ", Letters: ".rb", Winning: ".rb", Color: i%2 == 0}
		numbers := grid.Style{Header: "1 2 3 4 5 6 7", Letters: "012", Winning: "012"}
		for _, style := range []grid.Style{grid.Standard(i%2 == 0), named, numbers} {
			text := string(style.Draw(nil, &game))
			got, err := Reader{}.Parse(text)
			if err != nil || got.Game.Grid() != game.Grid() || got.Game.Winner() != game.Winner() || !got.Drawn {
				t.Fatalf("%v:\n%sgives %v, %v", &game, text, &got.Game, err)
			}
		}
	}
}
