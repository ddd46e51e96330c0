package tutor

import (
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
	err := tutorAt(con, s).Analyse(notation.Position{Game: game}, notation.Reader{}, sitting.State{Level: "easy"})
	mustHaveEnded(t, con, err)
	return out.String(), err == nil
}

// lastMoves returns the game that the last "moves" printed.
func lastMoves(screen string) grid.Game {
	parts := strings.Split(screen, "Moves: ")
	afterLastLabel := parts[len(parts)-1]
	moves := strings.Fields(afterLastLabel)[0]
	game, _ := grid.ParseGame(moves)
	return game
}

// firstScreenOfBoard returns all that the board shows for a game, down to the line of its prompt.
func firstScreenOfBoard(t *testing.T, s *solver.Solver, game grid.Game) string {
	t.Helper()
	screen, _ := pasteAtBoard(t, s, game, "")
	endOfPrompt := strings.LastIndex(screen, "> ") + len("> ")
	return screen[:endOfPrompt] + "\n"
}

func TestEveryScreenOfTheBoardPastesBack(t *testing.T) {
	s := solvertest.Shared(t)
	random := rand.New(rand.NewPCG(15, 0))
	won := gridtest.Game("1212121") // a finished game needs no search, so the board opens quickly
	for i := range 60 {
		game := gridtest.Quiet(random, 18+i%18)
		// Up to three discs at random bring threats and finished games among the screens.
		for range i % 4 {
			if game.Over() {
				break
			}
			game.MustPlay(gridtest.AnyColumn(random, &game))
		}
		copied := firstScreenOfBoard(t, s, game)

		for _, input := range []string{"paste\n" + copied, copied, "paste\n" + copied + "\n"} {
			screen, quit := pasteAtBoard(t, s, won, input+"moves\nquit\n")
			if !quit {
				t.Fatalf("%v: quit is not obeyed after\n%s\nwhich gives\n%s", &game, input, screen)
			}
			if strings.Contains(screen, "stays as it was") {
				t.Fatalf("%v: the board refuses\n%s\nwith\n%s", &game, input, screen)
			}
			read := lastMoves(screen)
			if read.Grid() != game.Grid() {
				t.Fatalf("%v is read as %v from\n%s\nwhich gives\n%s", &game, &read, input, screen)
			}
		}
	}
}

func TestWhereAPasteEnds(t *testing.T) {
	s := solvertest.Shared(t)
	const drawn = ".......\n.......\n.......\n.......\n.......\n...X...\n"
	long := strings.Repeat(strings.Repeat("4 ", 8000)+"x\n", 40)

	// The board starts with one disc, in column 7, which stays if a paste is refused.
	// A column that comes after the end of a paste is played.
	for input, want := range map[string]string{
		"paste\n4453\n":                                             "4453",
		"paste\n4453\n2\n":                                          "44532",
		"paste\n4453\n\n2 2\n":                                      "445322",
		"paste\n4453\nundo\n":                                       "445",
		"paste\n4453\nu 2\n":                                        "44",
		"paste\n4\n4\n5\n3\n":                                       "4453",
		"paste 4453\n2\n":                                           "44532",
		"paste\n44\npaste 1. d1 e1\n":                               "45",
		"paste\n\n2\n":                                              "72",
		"paste\n4459\n2\n":                                          "72",
		"paste\n1. d1 d2\n2. e1 c1\n":                               "4453",
		"paste\n[\n4,\n4,\n5,\n3\n]\n2\n":                           "44532",
		"paste\nPosition 2\n4 4 5 3\n2\n":                           "44532",
		"paste\nmove,column\n1,4\n2,4\n3,5\n4,3\n2\n":               "44532",
		"paste\n[Round \"2\"]\n\n1. d1 d2\n2. e1 *\n\n":             "445",
		"paste\n1 4 4\n2 5 3\n":                                     "7",
		"paste\nMoves: 4, 4,\n5, 3\n":                               "4453",
		"paste\nMy game\n\n" + drawn + "5\n":                        "45",
		"paste\n" + drawn + "1 2 3 4 5 6 7\n5\n":                    "45",
		"paste\n" + drawn + "Play column 3: it wins.\n":             "4",
		"paste\n" + drawn + "So far:\nXXXOOXX\nX1 O2 X2\n":          "4",
		"paste\n" + drawn + "2\n":                                   "42",
		"paste\n" + strings.Repeat("0000000\n", 5) + "0001000\n2\n": "4",
		"paste\n" + strings.Replace(drawn, "X", "1", 1) + "2\n":     "4",
		"paste\nAnn plays 4\nBo plays 5\n\n2\n":                     "452",
		"paste\n1 4\n2 4\n1 5\n":                                    "7",
		"paste\n" + drawn + "...O...\n":                             "7",
		"paste\n.......\n\n\n2\n":                                   "72",
		"paste\n" + long + "\n2\n":                                  "72",
		drawn + "5\n":                                               "45",
		"  1 2 3 4 5 6 7   notes\n" + drawn + "\n5\n":               "45",
		strings.Replace(drawn, "...X...", "r b . . . . .", 1):       "12",
	} {
		screen, quit := pasteAtBoard(t, s, gridtest.Game("7"), input+"moves\nquit\n")
		if read := lastMoves(screen); read.String() != want {
			t.Errorf("%.200q gives %v, not %s:\n%s", input, &read, want, screen)
		}
		if !quit {
			t.Errorf("quit is not obeyed after %.200q:\n%s", input, screen)
		}
	}
}

func TestTheEndOfTheInputEndsAPaste(t *testing.T) {
	screen, _ := pasteAtBoard(t, solvertest.Shared(t), grid.Game{}, "paste\n4 4 5 3")
	if !strings.Contains(screen, "Waiting") {
		t.Errorf("the board does not say that it waits for a paste:\n%s", screen)
	}
	if !strings.Contains(screen, "Read as 4453") {
		t.Errorf("the paste is not read:\n%s", screen)
	}
	if count := strings.Count(screen, farewell); count != 1 {
		t.Errorf("the board says goodbye %d times:\n%s", count, screen)
	}
}
