package notation

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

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

var lists = []string{
	"4 4 5 3", "4,4,5,3", "[4, 4, 5, 3]", "4-4-5-3", "4\n4\n5\n3\n", "4\r\n4\r\n5\r\n3", "4 - 4 - 5 - 3", "4;4;5;3", "4\t4\t5\t3",
	"(4, 4, 5, 3)", `["4","4","5","3"]`, `"4453"`, "`4453`", "4.4.5.3", "4 -> 4 -> 5 -> 3", "4–4–5–3", "44 53", "4 4\n5 3", "[\n  4,\n  4,\n  5,\n  3\n]",
	"1. 4 4 2. 5 3", "1.4 2.4 3.5 4.3", "1. 4 4\n2. 5 3.", "1) 4 2) 4 3) 5 4) 3", "1. 44 2. 53", "1. 4, 4; 2. 5, 3",
	"d1 d2 e1 c1", "1. D1 D2 2. E1 C1", "d d e c", "DDEC", "d1d2e1c1", "d1-d2-e1-c1", "1.d1 d2 2.e1 c1.",
	"https://connect4.gamesolver.org/en/?pos=4453", "See <https://connect4.gamesolver.org/?pos=4453&x=1>.", "connect4.gamesolver.org/?pos=4453.",
	"[https://a.example/?pos=4453](https://a.example/?pos=4453)",
	"4453.", "4 4 5 3 …", "```json\n[4, 4, 5, 3]\n```", "Moves: 4453", "moves 4 4 5 3", "Read as 4453.", "You lost.\nMoves: 4453\nretry, next, or menu> ", "Moves:\n4\n4\n5\n3",
	"4\u00a04\u00a05\u00a03", "4 4\u200b 5 3", "４，４，５，３", "\x1b[1m4 4 5 3\x1b[0m", "4,4,5,3,,,\n,,,,,,", "# mine\n4453 # the usual", "4453 -2", "4453 -5 -5 -2 -3 -4 -2 -2",
	`{"moves":"4453","turn":"X","scores":[-5,-5,-2,-3,-4,-2,-2]}`, `{"moves": [4, 4, 5, 3]}`,
	"4 4 5 3 1/2-1/2", "Moves:\n1. d1 d2\n2. e1 c1 resigns", "Moves: 4, 4,\n5, 3 (X to move)", "(1) 4 (2) 4 (3) 5 (4) 3",
	"move\tX\tO\n1\t4\t4\n2\t5\t3", "Turn | Ann | Bob\n--- | --- | ---\n1 | 4 | 4\n2 | 5 | 3",
	"| # | Red | Yellow |\n|:-:|---|---|\n| 1 | 4 | 4 |\n| 2 | 5 | 3 |", "Position 2\n4 4 5 3", "X4 O4 X5 O3", "x:d1 o:d2 x:e1 o:c1",
	`"1. d1 d2 2. e1 c1 1-0"`, "[Event \"Club 2024\"]\n[Date \"2024.03.05\"]\n[X \"Ann\"]\n\n1. d1 {best: 4} d2 2. e1? c1! *",
	"1. d1 {good} 1... d2 2. e1 $2 c1 0-1", "move,column\n1,4\n2,4\n3,5\n4,3", "move;column\r\n1;4\r\n2;4\r\n3;5\r\n4;3\r\n",
	"\"move\",\"column\"\n\"1\",\"4\"\n\"2\",\"4\"\n\"3\",\"5\"\n\"4\",\"3\"", ",column\n0,4\n1,4\n2,5\n3,3",
	"My game\n\nmove,player,column,row,time\n1,X,4,1,0:03\n2,O,4,2,2.5\n3,X,5,1,1\n4,O,3,1,7\n,,,,", "move,column\n1.0,4.0\n2.0,4.0\n3.0,5.0\n4.0,3.0", "ply,move\n1,d1\n2,d2\n3,e1\n4,c1",
	"Move X O\n1 4 4\n2 5 3", "X,O\n4,4\n5,3", "column\n4\n4\n5\n3", "player,column\nX,4\nO,4\nX,5\nO,3", "{4,4,5,3}",
	"Position 2\n{4, 4, 5, 3}", "Position 2\n(4 4 5 3)", "Game 3: 4453", "Ann v Bob, 2024-03-05 19:30\n4453", "Round: 3\nMoves: 4453",
	"Score: 2-1\n4-4-5-3", "Red 4, Yellow 4, Red 5, Yellow 3", "X: 4\nO: 4\nX: 5\nO: 3", "Move 1: 4\nMove 2: 4\nMove 3: 5\nMove 4: 3",
	"1. X4 O4 2. X5 O3", "4453 O resigns 1-0", "4453 (X to move)", "4453\nX to move", "X to move\n4453", "X to move: 4453", "4453, X to move",
	"Moves: 4453\nO, column (1 to 7)> ", "Moves: 4453\nResult: 1-0", "Game 3: https://a.b/?pos=4453\nI lost in 2", "- 4\n- 4\n- 5\n- 3",
	"4,4 5,3", "4 4 | 5 3", "4-4 5-3", "4-4, 5-3", "4 4; 5 3", "Position 4453", "Position: 4453", "moves = [4, 4, 5, 3]", "R4 Y4 R5 Y3",
	"4 4 5 3 ½-½", "Café\n4453", "# of moves\n4453", "[1] 4 [2] 4 [3] 5 [4] 3", "1: 4, 2: 4, 3: 5, 4: 3", "4453 draw", "A bad game\nd d e c",
	"Moves played: 4453", "Moves of game 3\n4453", "=== Game 2 ===\n4453", "d1, d2, e1, c1!", "[Xd1, Od2, Xe1, Oc1]",
	"$ connect4 analyse -json\n{\"moves\":\"4453\",\"scores\":[1,2]}", "```\n4453\n```", "4 4\n5 3\n1-0", "1. d1 d2\n2. e1 c1\n1/2-1/2",
	"Moves:\n\n4453", "4453 # 1-0", "Position 12\n4453", "Position 2\nMoves: 4453", "1.\td1\td2\n2.\te1\tc1", "4 > 4 > 5 > 3", "4453 (1-0)",
	"Connect 4\n4453", "Draw\n4453", "At 7:30\n4453\nResult: 2-1", "Better: 1 or 3.\n4453", "1:44 2:53", "1. [4,4] 2. [5,3]", "move\n4\n4\n5\n3",
	"(Red 4, Yellow 4, Red 5, Yellow 3)", "X:d O:d X:e O:c", "Ann v Bob (1432)\nMoves: 4453", "# X O\n1 4 4\n2 5 3", "N,X,O\n1,4,4\n2,5,3",
	screen + "Moves: 4453\n", "4453\n" + screen,
}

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
	kaggle, kaggle + ".", "{'board': " + kaggle + ", 'mark': 1}", strings.ReplaceAll(kaggle, " ", "\n"), strings.Replace(kaggle, "0, 1", "0,\n1", 1),
	drawn("012", "", "", ""), drawn("012", "", " ", " "), drawn(".XO", "", "", ""), drawn("-XO", "", "", ""), drawn(".XO", "", "", " "), strings.TrimSuffix(drawn(".XO", "", "", "/"), "/"),
	nested, strings.ReplaceAll(nested, "],", "],\n "), strings.ReplaceAll(nested, ",", ",\n"), "array(" + nested + ")", "[" + drawn("012", "[", " ", "]\n ") + "]",
	"[" + strings.TrimSuffix(drawn(" XO", `["`, `", "`, `"], `), ", ") + "]", "[\n" + drawn(".XO", `  "`, "", "\",\n") + "]",
}

func TestListsOfMoves(t *testing.T) {
	for _, text := range lists {
		if got, err := (Reader{}).Parse(text); err != nil || got.Game.String() != "4453" || got.Drawn || !strings.HasPrefix(got.Note, "Read as 4453.") {
			t.Errorf("%q: %v, %q, %v", text, &got.Game, got.Note, err)
		}
	}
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

func TestReadingsAndNotes(t *testing.T) {
	for _, c := range []struct {
		zero              bool
		text, moves, note string
	}{
		{false, "", "", ""},
		{false, " 4453\n", "4453", ""},
		{false, "[]", "", "Read as the empty grid."},
		{false, "https://a.example/?pos=", "", "Read as the empty grid."},
		{false, "1212121", "1212121", ""},
		{false, "1234567", "1234567", ""},
		{false, "1 2 3 4 5 6 7", "1234567", "Read as 1234567."},
		{false, "1-2-1-2", "1212", "Read as 1212."},
		{false, "1. 1 2 2. 2", "122", "Read as 122."},
		{false, "1\n2\n1\n2\n2\n1\n1", "1212211", "Read as 1212211."},
		{false, "b-b-b-b", "2222", "Read as 2222."},
		{false, "1,2 1,1", "1211", "Read as 1211."},
		{false, "column\n1\n2\n3\n4", "1234", "Read as 1234."},
		{false, "Move to win\n1 4 5", "145", "Read as 145."},
		{true, "3-3-4-2 1-0", "4453", "Read as 4453."},
		{true, "1. 3-3 2. 1-0", "4421", "Read as 4421."},
		{false, strings.ReplaceAll(bottom("..○●..."), ".", ".\t"), "43", "Read as a grid of 2 discs, X to move. Your black is X here, and your white is O."},
		{false, "Red\n" + coloured("⚪", bottom("..🟡🔴...")), "43", "Read as a grid of 2 discs, X to move. Your red is X here, and your yellow is O."},
		{false, coloured("⚪", bottom("..🟡🔴...")) + "\nNext: yellow", "34", "Read as a grid of 2 discs, X to move. Your yellow is to move, so it moved first, and the sides are swapped: it is X here, and your red is O."},
		{false, "Moves: {4,4}", "44", "Read as 44."},
		{false, "1.", "1", "Read as 1."},
		{true, "3342", "4453", "Read as 4453."},
		{true, "[3, 3, 4, 2]", "4453", "Read as 4453."},
		{true, "0 0 0 1 2 0 0", "1112311", "Read as 1112311."},
		{true, "d1 d2", "44", "Read as 44."},
		{true, "https://a.example/?pos=4453", "4453", "Read as 4453."},
		{false, bottom(), "", "Read as the empty grid."},
		{false, strings.Repeat("-", 42), "", "Read as the empty grid."},
		{false, bottom("...X..."), "4", "Read as a grid of 1 disc, O to move."},
		{false, bottom("...RY.."), "45", "Read as a grid of 2 discs, X to move. Your R is X here, and your Y is O."},
		{false, bottom("...O...", "..XO..."), "434", "Read as a grid of 3 discs, O to move. Your O has one disc more, so it moved first, and the sides are swapped: it is X here, and your X is O."},
		{true, "0-1", "12", "Read as 12."},
		{true, "3 3 0-1", "44", "Read as 44."},
		{false, "Position 2", "2", "Read as 2."},
		{false, "O4 X4", "44", "Read as 44. Your O moved first, so the sides are swapped: it is X here."},
		{false, "Position 2\n" + bottom("...X..."), "4", "Read as a grid of 1 disc, O to move."},
		{false, bottom("...XO..") + "\nO to move", "54", "Read as a grid of 2 discs, X to move. Your O is to move, so it moved first, and the sides are swapped: it is X here, and your X is O."},
		{false, bottom("...XO..") + "\nThis forces O to play 3.", "45", "Read as a grid of 2 discs, X to move."},
		{false, coloured("⚪", bottom("..⚫🔴...")), "43", "Read as a grid of 2 discs, X to move. Your red is X here, and your black is O."},
		{false, coloured("🟦", bottom("..🟡🔴...")), "43", "Read as a grid of 2 discs, X to move. Your red is X here, and your yellow is O."},
		{false, coloured("⚫", bottom("..🔵🔴...")) + "\nBlue to move", "34", "Read as a grid of 2 discs, X to move. Your blue is to move, so it moved first, and the sides are swapped: it is X here, and your red is O."},
		{false, bottom("..○●..."), "43", "Read as a grid of 2 discs, X to move. Your black is X here, and your white is O."},
		{false, bottom("x......", "xO.....", "xO.....", "xO....."), "1212121", "Read as a grid of 7 discs, won by X."},
	} {
		if got, err := (Reader{c.zero}).Parse(c.text); err != nil || got.Game.String() != c.moves || got.Note != c.note {
			t.Errorf("%q: %v, %q, %v", c.text, &got.Game, got.Note, err)
		}
	}
}

var refusals = [][2]string{
	{"3340", `move 4: "0" is not a column from 1 to 7; if the columns count from 0, use -zero`},
	{"[3, 0, 4]", `move 2: "0" is not a column from 1 to 7; if the columns count from 0, use -zero`},
	{"4 4 8", `move 3: "8" is not a column`},
	{"4 -4 -5", `move 2: "-4" is not a column`},
	{"hello", `move 1: "hello" is not a column`},
	{"# only words", "no moves and no grid"},
	{",", "no moves and no grid"},
	{"d1 d3", "move 2: a disc in column d lands on d2, not d3"},
	{"d 1 d 2", `move 2: "1" is not a column from a to g`},
	{"a a a a a a a", "move 7: column a is full"},
	{"1. 4 4 3. 5 3", "move number 3 stands where number 2 is due"},
	{"1. 4 4 2. 5 3. 3 3", "number 2 has 1 move after it, but number 1 has 2"},
	{"1. 4 4 5", "number 1 has 3 moves after it"},
	{"1 4 4\n2 5 3", "numbered or not"},
	{"1 4\n2 4", "numbered or not"},
	{"1 2\n2 1", "numbered or not"},
	{"1\t4\t4\n2\t5\t3", "numbered or not"},
	{"1,4,4\n2,5,3", "numbered or not"},
	{"| 1 | 4 | 4 |\n| 2 | 5 | 3 |", "numbered or not"},
	{"1,4 2,4 3,5 4,3", "numbered or not"},
	{"My game\n1 4 4\n2 5 3", "numbered or not"},
	{"4,1 4,2 5,1 3,1", "a column and a row"},
	{"4,1, 4,2, 5,1, 3,1", "a column and a row"},
	{"41 42 51 31", "a column and a row"},
	{"4 1\n4 2\n5 1", "a column and a row"},
	{"1. 4,1 2. 4,2", "a column and a row"},
	{"1,4 2,4 1,5", "a column and a row"},
	{"6,4 5,4 6,5", "a column and a row"},
	{"4 4 5 3 2-1", "may be a score"},
	{"4 4 5 3 1/2", "may be a score"},
	{"4\n4\n5\n3\n2-1", "may be a score"},
	{"4 4 1-0 5 3", "may be a score"},
	{"4-4 5-3 2-1", "the pair at move 5 may be a score"},
	{"4-4-5-3\n2-1", "line 2: the pair at move 5 may be a score"},
	{"move\n1\n2\n3\n4", "numbered or not"},
	{"move,column\n1\n2\n3\n4", "numbered or not"},
	{"player,column\nX,4\nO,4\nthen 5", `line 4: move 3: "then" is`},
	{"(Red 4, Yellow 4) (2)", "the brackets at"},
	{"Ann 4:4\n5 3", `line 1: move 1: "Ann" is`},
	{"Two grids\n1 2 3 4 5 6 7    1 2 3 4 5 6 7", "numbers of a grid's columns"},
	{"1 2 3 4 5 6 7    1 2 3 4 5 6 7\n.......    .......", "two grids side by side"},
	{bottom("...X...") + "\n\nXO.OX.O", "2 grids"},
	{"My game\nPosition 2 (moves 4453)", "no moves"},
	{"4/4 5/3 1/2", "may be a score"},
	{"4 4:5 3", `move 3: ":" cannot stand before the move 5`},
	{"4 4 (5 3)", "the brackets at"},
	{"Position 2 {4,4,5,3}", "the brackets at"},
	{"1. d1 d2 (2. c1 c2) 2. e1", "the brackets at"},
	{"Opening 4 4\n5 3", `line 1: move 1: "Opening" is`},
	{"Opening: 4\n4 5 3", `line 1: move 1: "Opening" is`},
	{"Opening: 4 4\nMoves: 5 3", `line 1: move 1: "Opening" is`},
	{"Moves: 44\nthen 5 3", `line 2: move 3: "then" is`},
	{"Moves: d d\nthen e", `line 2: move 3: "then" is`},
	{"4 4\n5 versus 3", `line 2: move 4: "versus" is`},
	{"44x3\n5", `"44x3" is`},
	{"4?4 5", `"4?4" is`},
	{"X4 X4", "not the turn of X"},
	{"X: 4 5\nO: 4 3", "some moves name their side"},
	{"[FEN \"44\"]\n5 3", "the tag FEN"},
	{"https://a.example/?pos=44 53", "may be more moves"},
	{"ddec\nddee", "is not one column"},
	{"Dad\nd d e c", "is not one column"},
	{"move,column\n2,4\n1,4", "line 2: move number 2 stands"},
	{"move,column\n1,4\n2,\n3,5", "line 3: number 2 has 0 moves"},
	{"[Event \"Club\"]\n1/2-1/2", "no moves"},
	{"Moves: 44 (the first 4 were set up)", "but there are only 2"},
	{"My grid\n1 2 3 4 5 6 7", "numbers of a grid's columns"},
	{bottom("...X...") + "\nX to move", "the turn of X, but that side has one disc more"},
	{"X to move\n" + bottom("...XO..") + "\nO to move", "of both sides"},
	{coloured("⚪", bottom("...🔴...", "..🟡....")), "the disc in column 4, row 2 is floating"},
	{"4453 2", "what follows 4453 may be a score or more moves"},
	{"4,,5,3", "move 2 is missing"},
	{",4,5,3", "move 1 is missing"},
	{"(4, 1), (4, 2)", "may be turns, cells or several games"},
	{"4453\n4454", "move 1: 4453 is not one column: give one game"},
	{"[4, 12, 3]", "move 2: 12 is not one column"},
	{"Moves: 44\nMoves: 45", "there are 2 lists of moves"},
	{"https://a.example/", "the link has no moves"},
	{screen + screen, "there are 2 grids, the first two at lines 2 and 9"},
	{bottom() + "\n" + bottom("...X..."), "2 grids"},
	{bottom("...X...") + "\n" + bottom("...X..."), "has 12 rows, not 6"},
	{kaggle + "\n" + screen, "2 grids"},
	{numbered(drawn(".XO", "", " ", "\n"), "      ", "ROW    ROW"), "two grids side by side"},
	{screen + "Moves: 44536", "the grid and the moves on line 8 are different positions"},
	{bottom("...X...", "..O...."), "the disc in column 4, row 2 is floating"},
	{"...X...\n" + strings.Repeat(".......\n", 5), "give the top row first"},
	{bottom("..XXXO."), "X has 3 discs and O has 1"},
	{bottom("..bb..."), "r has 0 discs and b has 2"},
	{bottom("...X...", "...O..."), "no game reaches this grid: X moves first, but has no disc on the bottom row that could be the first; if O moved first"},
	{bottom("...O...", "...O...", "...X...", "...X..."), "no game reaches this grid: with the sides taking turns, no order gets further than 4, where O has"},
	{bottom("OOOO...", "XXXX..."), "both sides have four in a row: O from column 1, row 2, and X from column 1, row 1"},
	{bottom("OOO....", "XXXXO.."), "X has four in a row from column 1, row 1, but by the counts O moved after that"},
	{bottom("OOOX...", "XXXX.O."), "X has four in a row from column 1, row 1, and play went on"},
	{bottom("...X..", "...O...."), "row 5 from the top has 6 cells, not 7"},
	{strings.ReplaceAll(nested, "2", "-1"), "row 5 from the top has -1 for a disc"},
	{strings.Replace(nested, "0,0,0,2,0,0,0", "", 1), "the grid has 5 rows"},
	{bottom("..X"), "row 6 from the top has 3 cells, not 7"},
	{strings.Repeat("......\n", 7), "row 1 from the top has 6 cells"},
	{strings.Replace(nested, "0,2,0", "0,2", 1), "row 5 from the top has 6 cells"},
	{strings.Replace(kaggle, "0, ", "", 1), "there are 41 cells"},
	{".......\n...X...", "the grid has 2 rows, not 6"},
	{".......\n" + bottom("...X..."), "has 7 rows, not 6"},
	{bottom("...Z..."), `line 6: "Z" is neither a disc`},
	{bottom("...XY.."), "the X in column 4, row 1 belongs to neither side"},
	{bottom("...X0.."), "the 0 in column 5, row 1 may be an empty cell or the letter O"},
	{strings.Repeat(" ", MaxSize+1), "64 KiB"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		if got, err := (Reader{}).Parse(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.200q: %v, %v; want %q", c[0], &got.Game, err, c[1])
		}
	}
	for text, want := range map[string]string{"37": `move 2: "7" is not a column from 0 to 6`, "0000000": "move 7: column 0 is full",
		"3-3 1-0": "the last 1-0 may be the result or two more moves"} {
		if _, err := (Reader{Zero: true}).Parse(text); err == nil || err.Error() != want {
			t.Errorf("%q from 0: %v", text, err)
		}
	}
}

func TestOneWordIsReadAsParseGameReadsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 3000 {
		text := []byte("3")
		for range random.IntN(45) {
			text = append(text, "12345671234567123456712345671234567123456789x"[random.IntN(45)])
		}
		want, wantErr := grid.ParseGame(string(text))
		got, err := Reader{}.Parse(string(text))
		if got != (Position{Game: want}) || (err == nil) != (wantErr == nil) || err != nil && err.Error() != wantErr.Error() {
			t.Fatalf("%s: %v, %v; want %v", text, &got.Game, err, wantErr)
		}
	}
}

// anyGame returns a random game of any length, which may be over.
func anyGame(random *rand.Rand) grid.Game {
	game := gridtest.Quiet(random, random.IntN(36))
	for n := random.IntN(12); n > 0 && !game.Over(); n-- {
		game.MustPlay(gridtest.AnyColumn(random, &game))
	}
	return game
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

func TestSetUpDiscsStaySetUp(t *testing.T) {
	for text, want := range map[string]int{
		"Moves: 4453131313 (the first 4 were set up)":    4,
		screen + "Moves: 4453 (the first 3 were set up)": 3,
		screen + "Moves: 4453":                           0,
		screen:                                           4,
	} {
		if got, err := (Reader{}).Parse(text); err != nil || got.SetUp != want {
			t.Errorf("%q: %d, %v", text, got.SetUp, err)
		}
	}
}

func TestRead(t *testing.T) {
	for _, text := range []string{"4453\n", "\xef\xbb\xbf4,4\r\n5,3", "\xff\xfe4\x004\x005\x003\x00\r\x00\n\x00", "4453" + strings.Repeat("\n", MaxSize-4)} {
		if got, err := (Reader{}).Read(strings.NewReader(text)); err != nil || got.Game.String() != "4453" {
			t.Errorf("%.20q: %v, %v", text, &got.Game, err)
		}
	}
	broken := errors.New("broken")
	if _, err := (Reader{}).Read(iotest.ErrReader(broken)); err != broken {
		t.Errorf("a failed read gives %v", err)
	}
	tooLong := io.MultiReader(strings.NewReader(strings.Repeat("4", MaxSize+1)), iotest.ErrReader(broken))
	if _, err := (Reader{}).Read(tooLong); err == nil || !strings.Contains(err.Error(), "64 KiB") {
		t.Errorf("a long text gives %v", err)
	}
}

func TestAPasteTakesAllOfAGridAndEndsThere(t *testing.T) {
	for _, text := range grids {
		var p Paste
		for _, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
			if line = strings.Trim(line, " "); p.EndsAt(line) {
				break
			}
			p.Add(line)
		}
		want := gridtest.Game("4453")
		if got, err := (Reader{}).Parse(p.Text()); err != nil || got.Game.Grid() != want.Grid() {
			t.Errorf("%v after\n%s\nof\n%s", err, p.Text(), text)
		}
		if !p.EndsAt("") || !p.EndsAt("4") || p.EndsAt("1 2 3 4 5 6 7") || p.EndsAt("1212121") {
			t.Errorf("the end is wrong after\n%s", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range append(lists, grids...) {
		f.Add(text, false)
	}
	for _, c := range refusals[:len(refusals)-1] {
		f.Add(c[0], true)
	}
	f.Fuzz(func(t *testing.T, text string, zero bool) {
		var p Paste
		p.Add(text)
		p.EndsAt(text)
		Reader{zero}.Games(strings.NewReader(text), func(game Position, err error) bool {
			if game.Line < 1 || (err == nil) != (game.Game.Discs() > 0) {
				t.Fatalf("among games, it gives %v on line %d, and %v", &game.Game, game.Line, err)
			}
			return true
		})
		if line, err := (Reader{}).ParseLine("4453 " + text); err != nil || line.Game.String() != "4453" {
			t.Fatalf("after 4453, it gives %v, %v", &line.Game, err)
		}
		Reader{zero}.ParseLine(text)
		got, err := Reader{zero}.Parse(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) || len(err.Error()) > 300 {
				t.Fatalf("the error is not fit to show: %q", err)
			}
			return
		}
		if plain := strings.TrimSpace(clean(text)) == got.Game.String(); plain != (got.Note == "") {
			t.Fatalf("read as %v with the note %q", &got.Game, got.Note)
		}
		style := grid.Standard(false)
		if again, err := (Reader{}).Parse(string(style.Draw(nil, &got.Game))); err != nil || again.Game.Grid() != got.Game.Grid() {
			t.Fatalf("%v is read back as %v, %v", &got.Game, &again.Game, err)
		}
	})
}

func BenchmarkParseLongestText(b *testing.B) {
	for name, piece := range map[string]string{"rows": ". . X . O . .\n", "moves": "4 ", "blank-lines": "\n", "dashes": "-------\n\n", "words": "one  two  ", "dots": "."} {
		text := strings.Repeat(piece, MaxSize/len(piece)-1) + "?"
		b.Run(name, func(b *testing.B) {
			for range b.N {
				if _, err := (Reader{}).Parse(text); err == nil {
					b.Fatal("no error")
				}
			}
		})
	}
}
