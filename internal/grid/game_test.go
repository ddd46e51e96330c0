package grid_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

func TestWinners(t *testing.T) {
	for moves, want := range map[string]grid.Side{
		"76654554344": grid.X, "7171717": grid.X, "112244553": grid.X,
		gridtest.LastDisc: grid.O, gridtest.Draw: grid.Nobody,
	} {
		game := gridtest.Game(moves)
		if earlier := game.Until(len(moves) - 1); !game.Over() || game.Winner() != want || earlier.Over() {
			t.Errorf("%s: the winner is %v, want %v with the last disc", moves, game.Winner(), want)
		}
	}
}

func TestParseGameNamesTheMoveAndTheCause(t *testing.T) {
	for moves, want := range map[string]string{
		"44x3":              `move 3: "x" is not a column from 1 to 7`,
		"0":                 `move 1: "0" is not a column from 1 to 7`,
		"48":                `move 2: "8" is not a column from 1 to 7`,
		"4４":                `move 2: "４" is not a column from 1 to 7`,
		"4\x1b":             `move 2: "\x1b" is not a column from 1 to 7`,
		"2222222":           "move 7: column 2 is full",
		"71717171":          "move 8: the game is already won",
		gridtest.Draw + "4": "move 43: column 4 is full",
	} {
		if _, err := grid.ParseGame(moves); err == nil || err.Error() != want {
			t.Errorf("ParseGame(%q): %v, want %s", moves, err, want)
		}
	}
}

func TestAGameIsItsMoveList(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for i := range 300 {
		game := gridtest.Random(random, i%30)
		if discs := random.IntN(game.Discs() + 1); gridtest.Game(game.String()[:discs]) != game.Until(discs) {
			t.Fatalf("%v differs from its move list after %d discs", &game, discs)
		}
	}
}

func TestDraw(t *testing.T) {
	game := gridtest.Game("112244553")
	style := grid.Standard(false)
	want := "  1 2 3 4 5 6 7\n" + strings.Repeat("  . . . . . . .\n", 4) + "  O O . O O . .\n  x x x x x . .\n"
	if got := string(style.Draw(nil, &game)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	style.Color = true
	game = gridtest.Game("44")
	want = "  . . . \x1b[38;5;32;1;4mO\x1b[0m . . .\n  . . . \x1b[38;5;166mX\x1b[0m . . .\n"
	if got := string(style.Draw(nil, &game)); !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end %q", got, want)
	}
}

func TestDrawMarked(t *testing.T) {
	game := gridtest.Game("112237")
	g, style := game.Grid(), grid.Standard(false)
	marks := grid.Marks{Last: true}
	marks.Line, _ = g.Completes(grid.Cell{Column: 3}, grid.X)
	marks.Symbols[3][0] = '*'
	if got := string(style.DrawMarked(nil, &game, &marks)); !strings.HasSuffix(got, "  O O . . . . .\n  x x x * . .[O]\n") {
		t.Errorf("got\n%s", got)
	}
	if mirror := game.Mirror(); mirror.String() != "776651" {
		t.Errorf("the mirror image is %v", &mirror)
	}
}
