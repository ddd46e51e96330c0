package tutor

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/notation"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
)

// pasteAtBoard returns what the board prints for an input, and whether it was told to quit.
func pasteAtBoard(t *testing.T, s *solver.Solver, game grid.Game, input string) (screen string, quit bool) {
	t.Helper()
	var out strings.Builder
	con := console.New(strings.NewReader(input), &out, console.EchoNone)
	tutor := Tutor{Console: con, Style: grid.Standard(false), Solver: s, Think: func(work func()) { work() }}
	err := tutor.Analyse(notation.Position{Game: game}, notation.Reader{}, sitting.State{Level: "easy"})
	if err != nil && err != io.EOF || con.Flush() != nil {
		t.Fatal(err)
	}
	return out.String(), err == nil
}

// lastMoves returns the game that the last "moves" printed.
func lastMoves(screen string) grid.Game {
	parts := strings.Split(screen, "Moves: ")
	game, _ := grid.ParseGame(strings.Fields(parts[len(parts)-1])[0])
	return game
}

func TestEveryScreenOfTheBoardPastesBack(t *testing.T) {
	s, random := solvertest.Shared(t), rand.New(rand.NewPCG(15, 0))
	won := gridtest.Game("1212121")
	for i := range 60 {
		game := gridtest.Quiet(random, 18+i%18)
		for n := i % 4; n > 0 && !game.Over(); n-- {
			game.MustPlay(gridtest.AnyColumn(random, &game))
		}
		screen, _ := pasteAtBoard(t, s, game, "")
		screen = screen[:strings.LastIndex(screen, "> ")+2] + "\n"
		for _, input := range []string{"paste\n" + screen, screen, "paste\n" + screen + "\n"} {
			got, quit := pasteAtBoard(t, s, won, input+"moves\nquit\n")
			if read := lastMoves(got); read.Grid() != game.Grid() || !quit || strings.Contains(got, "stays as it was") {
				t.Fatalf("%v: quit is %v after\n%s\nwhich gives\n%s", &game, quit, input, got)
			}
		}
	}
}

func TestWhereAPasteEnds(t *testing.T) {
	s := solvertest.Shared(t)
	const drawn = ".......\n.......\n.......\n.......\n.......\n...X...\n"
	long := strings.Repeat(strings.Repeat("4 ", 8000)+"x\n", 40)
	for input, want := range map[string]string{
		"paste\n4453\n":                                       "4453",
		"paste\n4453\n2\n":                                    "44532",
		"paste\n4453\n\n2 2\n":                                "445322",
		"paste\n4453\nundo\n":                                 "445",
		"paste\n4453\nu 2\n":                                  "44",
		"paste\n4\n4\n5\n3\n":                                 "4453",
		"paste 4453\n2\n":                                     "44532",
		"paste\n44\npaste 1. d1 e1\n":                         "45",
		"paste\n\n2\n":                                        "72",
		"paste\n4459\n2\n":                                    "72",
		"paste\n1. d1 d2\n2. e1 c1\n":                         "4453",
		"paste\n[\n4,\n4,\n5,\n3\n]\n2\n":                     "44532",
		"paste\nPosition 2\n4 4 5 3\n2\n":                     "44532",
		"paste\nmove,column\n1,4\n2,4\n3,5\n4,3\n2\n":         "44532",
		"paste\n[Round \"2\"]\n\n1. d1 d2\n2. e1 *\n\n":       "445",
		"paste\n1 4 4\n2 5 3\n":                               "7",
		"paste\nMoves: 4, 4,\n5, 3\n":                         "4453",
		"paste\nMy game\n\n" + drawn + "5\n":                  "45",
		"paste\n" + drawn + "1 2 3 4 5 6 7\n5\n":              "45",
		"paste\n" + drawn + "Play column 3: it wins.\n":       "4",
		"paste\n" + drawn + "So far:\nXXXOOXX\nX1 O2 X2\n":    "4",
		"paste\n" + drawn + "...O...\n":                       "7",
		"paste\n.......\n\n\n2\n":                             "72",
		"paste\n" + long + "\n2\n":                            "72",
		drawn + "5\n":                                         "45",
		"  1 2 3 4 5 6 7   notes\n" + drawn + "\n5\n":         "45",
		strings.Replace(drawn, "...X...", "r b . . . . .", 1): "12",
	} {
		got, quit := pasteAtBoard(t, s, gridtest.Game("7"), input+"moves\nquit\n")
		if read := lastMoves(got); read.String() != want || !quit {
			t.Errorf("%.200q gives %v, not %s:\n%s", input, &read, want, got)
		}
	}
	if got, _ := pasteAtBoard(t, s, grid.Game{}, "paste\n4 4 5 3"); !strings.Contains(got, "Waiting") || strings.Count(got, farewell) != 1 || !strings.Contains(got, "Read as 4453") {
		t.Errorf("at the end of the input:\n%s", got)
	}
}
