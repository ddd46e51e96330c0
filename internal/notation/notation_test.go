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
	"connect4/internal/notation/scan"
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
	"Round 12\n4453", "Connect4\n4453", "Connect 4\nRound 2\n4453", "Hall 4\nTable 2\n1. 4 4 2. 5 3", "4 4 (good) 5 3 (not 2)", "1. (4,4) 2. (5,3)",
	"Ann plays 4\nBo plays 4\nAnn plays 5\nBo plays 3", "My game\nAnn 4\nBob 4\nAnn 5\nBob 3", "Move #,Column\n1,4\n2,4\n3,5\n4,3",
	"player,move\nX,4\nO,4\nX,5\nO,3", "move,column,note\n1,4,good (not 3)\n2,4,\n3,5,\n4,3,", "Red, Yellow\n4453",
	"move,column,best column\n1,4,3\n2,4,2\n3,5,5\n4,3,1", "\x91\xce\x8b\xc7\n4453", "Player (1 or 2), column\n1,4\n2,4\n1,5\n2,3", "Drop #,Column\n1,4\n2,4\n3,5\n4,3", "Turn,Ann,Rowan\n1,4,4\n2,5,3", `{"moves": "4453", "scores": [1,`, "“４” — ４、５\r3…",
	"\xcf\xe0\xf0\xf2\xe8\xff 3\n4453", "Ann \x96 Bj\xf6rn\n4453", "[X \"Bj\xf6rn\"]\n4453",
	screen + "Moves: 4453\n", "4453\n" + screen,
}

func tokensOf(text string) scan.Tokens { return scan.Text(scan.Clean(text), 1) }

func TestListsOfMoves(t *testing.T) {
	for _, text := range lists {
		if got, err := (Reader{}).Parse(text); err != nil || got.Game.String() != "4453" || got.Drawn || !strings.HasPrefix(got.Note, "Read as 4453.") {
			t.Errorf("%q: %v, %q, %v", text, &got.Game, got.Note, err)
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
		{false, "14 24", "1424", "Read as 1424."},
		{false, "11 22 33", "112233", "Read as 112233."},
		{false, "12 24 35", "122435", "Read as 122435."},
		{false, "4-4 1-2", "4412", "Read as 4412."},
		{false, "A a\nB b\nC c\nD", "1122334", "Read as 1122334."},
		{false, "4141414 1", "4141414", "Read as 4141414."},
		{false, "4141414 -1", "4141414", "Read as 4141414. The numbers after the moves were taken for scores."},
		{true, "30303020 2", "41414131", "Read as 41414131."},
		{true, "3342", "4453", "Read as 4453."},
		{true, "[3, 3, 4, 2]", "4453", "Read as 4453."},
		{true, "0 0 0 1 2 0 0", "1112311", "Read as 1112311."},
		{true, "d1 d2", "44", "Read as 44."},
		{true, "https://a.example/?pos=4453", "4453", "Read as 4453."},
		{false, bottom(), "", "Read as the empty grid."},
		{false, strings.Repeat("-", 42), "", "Read as the empty grid."},
		{false, "---------\n" + strings.Repeat("|       |\n", 5) + "|   1   |", "4", "Read as a grid of 1 disc, O to move. Your 1 is X here, and your 2 is O."},
		{false, bottom("...X...") + "\n2", "4", "Read as a grid of 1 disc, O to move."},
		{false, strings.Repeat("0 0 0 0 0 0 0\n", 5) + "0 0 0 1 0 0 0\n2\n", "4", "Read as a grid of 1 disc, O to move. Your 1 is X here, and your 2 is O."},
		{false, strings.Repeat("-------\n", 5) + "---XO--\n1", "45", "Read as a grid of 2 discs, X to move."},
		{false, bottom("...X..."), "4", "Read as a grid of 1 disc, O to move."},
		{false, bottom("...RY.."), "45", "Read as a grid of 2 discs, X to move. Your R is X here, and your Y is O."},
		{false, bottom("...O...", "..XO..."), "434", "Read as a grid of 3 discs, O to move. Your O has one disc more, so it moved first, and the sides are swapped: it is X here, and your X is O."},
		{true, "0-1", "12", "Read as 12."},
		{true, "3 3 0-1", "44", "Read as 44."},
		{false, "Position 2", "2", "Read as 2."},
		{false, "44 (O to move)", "44", "Read as 44. Your O moved first, so the sides are swapped: it is X here."},
		{false, "4 4 2 resigns", "442", "Read as 442."},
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

func FuzzParse(f *testing.F) {
	for _, text := range append(lists, grids...) {
		f.Add(text, false)
	}
	for _, c := range refusals[:len(refusals)-1] {
		f.Add(c.text, true)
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
		if plain := strings.TrimSpace(scan.Clean(text)) == got.Game.String(); plain != (got.Note == "") {
			t.Fatalf("read as %v with the note %q", &got.Game, got.Note)
		}
		style := grid.Standard(false)
		if again, err := (Reader{}).Parse(string(style.Draw(nil, &got.Game))); err != nil || again.Game.Grid() != got.Game.Grid() {
			t.Fatalf("%v is read back as %v, %v", &got.Game, &again.Game, err)
		}
	})
}

func BenchmarkParseLongestText(b *testing.B) {
	fill := func(start, piece string) string {
		return start + strings.Repeat(piece, (MaxSize-len(start))/len(piece)-1) + "?"
	}
	for name, text := range map[string]string{
		"rows":        fill("", ". . X . O . .\n"),
		"moves":       fill("", "4 "),
		"blank-lines": fill("", "\n"),
		"dashes":      fill("", "-------\n\n"),
		"words":       fill("", "one  two  "),
		"titles":      fill("", "a title 4\n"),
		"results":     fill("", "draw "),
		"dots":        fill("", "."),
		"objects":     fill("", `{"a":`),
		"notes":       fill("move,column,note\n", "1,4,(not 3)\n"),
		"wide-table":  fill("move,column"+strings.Repeat(",x", MaxSize/4)+"\n", "1,4\n"),
	} {
		b.Run(name, func(b *testing.B) {
			for range b.N {
				if _, err := (Reader{}).Parse(text); err == nil {
					b.Fatal("no error")
				}
			}
		})
	}
}
