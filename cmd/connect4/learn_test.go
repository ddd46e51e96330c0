package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/notation"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

// answer types a line, and returns all up to the next prompt.
func (p partner) answer(line string) string {
	p.t.Helper()
	p.say(line + "\n")
	return p.await("> ")
}

// lastGrid reads the grid that stands right above a prompt.
func lastGrid(t *testing.T, screen string) grid.Game {
	t.Helper()
	p, err := notation.Reader{}.Parse(screen[strings.LastIndex(screen, "  1 2 3 4 5 6 7"):])
	must(t, err)
	return p.Game
}

var puzzleTask = regexp.MustCompile(`([XO]) to play and (?:win in ([2-7])|hold)\.`)

// The player here knows only what is on the screen. Plain minimax checks each
// claim as far as it can see, and beyond that the win has to be played out.
func TestSolving200PuzzlesThroughTheDialogue(t *testing.T) {
	skipInRaceBuild(t)
	const feasible = 4
	s := solvertest.Shared(t)
	p := startPartner(t, "learn")
	p.await("> ")
	for number := 1; number <= 200; number++ {
		screen := p.answer(fmt.Sprint("puzzle ", number))
		task, game := puzzleTask.FindStringSubmatch(screen), lastGrid(t, screen)
		if task == nil || task[1] != game.Turn().String() {
			t.Fatalf("no task for the side to move:\n%s", screen)
		}
		key, winIn := coach.BestColumn(s, &game), 0
		fmt.Sscan(task[2], &winIn)
		for _, c := range game.OpenColumns() {
			after := game.After(c)
			if winIn == 0 && gridtest.WinsWithin(*after, feasible) == (c == key) {
				t.Fatalf("puzzle %d: column %v breaks the claim to hold", number, c)
			}
			winsInTime := winIn > 0 && winIn <= feasible && !gridtest.WinsWithin(*after, 1)
			for _, reply := range after.OpenColumns() {
				winsInTime = winsInTime && gridtest.WinsWithin(*after.After(reply), winIn-1)
			}
			if winIn > 0 && winIn <= feasible && winsInTime != (c == key) {
				t.Fatalf("puzzle %d: column %v breaks the claim to win in %d", number, c, winIn)
			}
		}
		if winIn > 0 && gridtest.WinsWithin(game, min(winIn-1, feasible)) {
			t.Fatalf("puzzle %d is won sooner than in %d", number, winIn)
		}
		for left := winIn; left > 1; left-- {
			screen = p.answer(coach.BestColumn(s, &game).String())
			wantContains(t, screen, "Right: ", fmt.Sprintf("Now win in %d.", left-1))
			game = lastGrid(t, screen)
		}
		last := coach.BestColumn(s, &game)
		if wantContains(t, p.answer(last.String()), "Solved!"); winIn > 0 && game.After(last).Winner() != game.Turn() {
			t.Fatalf("puzzle %d ends without a four", number)
		}
		p.answer("menu")
	}
	wantContains(t, p.answer("progress"), "Puzzles: 200 of 200 at the first try")
}

// Whatever is typed, the dialogue goes on, each reply fits the screen with its
// prompt, and the journal opens again.
func TestRandomAnswersNeverBreakLearn(t *testing.T) {
	skipInRaceBuild(t)
	inTempDir(t)
	random := rand.New(rand.NewPCG(1, 0))
	others := strings.Split("|hint|threats|undo|redo|moves|retry|retry|retry 4|next|play|play second|analyse|answer|menu|menu|mistakes|puzzles|"+
		"progress|games|older|review 1|analyse 2|level|level classic|best|why 3|mirror|undo 3|help|\x1b[2J|0", "|")
	p := startPartner(t, "learn", "-save=journal")
	screen, seen := p.await("> "), ""
	for range 2500 {
		line := others[random.IntN(len(others))]
		if strings.HasSuffix(screen, "7)> ") && random.IntN(8) > 0 || strings.HasSuffix(screen, "analyse> ") && random.IntN(3) == 0 {
			line = fmt.Sprint(1 + random.IntN(7))
		}
		screen = p.answer(line)
		_, reply, _ := strings.Cut(screen, "\n")
		if strings.HasPrefix(reply, "The computer drops") { // the final grid shows that disc too
			_, reply, _ = strings.Cut(reply, "\n")
		}
		wantNarrow(t, reply)
		if seen += reply; strings.Count(reply, "\n") >= 24 || strings.ContainsAny(reply, "\x1b%") {
			t.Fatalf("after %q:\n%s", line, reply)
		}
	}
	wantContains(t, seen, "You lost.", "Find a better column", "From game", "left and right swapped", "Try another column", "Slips per game", "Puzzle ", "Best line")
	writeFile(t, "copy", readFile(t, "journal"))
	wantContains(t, runWith("", "learn", "-save=copy").stdout, "Welcome back.")
}

func TestOnlyAHintOrAnUndoMakesAGameAided(t *testing.T) {
	for word, want := range map[string]string{"hint": " aided", "undo": " aided", "threats": "unaided", "": "unaided", "moves": "unaided"} {
		inTempDir(t)
		runWith("1\n4\n"+word+"\n", "learn", "-save=journal")
		wantContains(t, readFile(t, "journal"), want+", moves")
	}
}

func TestLeavingAnExerciseDoesNotHideAWrongAnswer(t *testing.T) {
	inTempDir(t)
	runWith("menu\npuzzle 8\nhint\nquit\n", "learn", "-puzzle=1", "-save=journal")
	if journal := readFile(t, "journal"); !strings.Contains(journal, "puzzle: 8, wrong") || strings.Contains(journal, "puzzle: 1,") {
		t.Error(journal)
	}
}
