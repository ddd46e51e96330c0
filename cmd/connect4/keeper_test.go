package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"connect4/internal/console"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
)

// startProcess runs connect4 as a process of its own, and returns how to kill it without warning.
func startProcess(t *testing.T, args ...string) (p partner, kill func() (lastOutput string)) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	p = partner{t, in, bufio.NewReader(out)}
	kill = func() string {
		cmd.Process.Kill()
		rest, _ := io.ReadAll(p)
		cmd.Wait()
		return string(rest)
	}
	t.Cleanup(func() { kill() })
	return p, kill
}

func savedSitting(t *testing.T, path string) sitting.State {
	t.Helper()
	state, err := save.ParseGame(strings.NewReader(readFile(t, path)), fileNames())
	must(t, err)
	return state
}

func TestKillingLosesNoDiscThatWasShown(t *testing.T) {
	inTempDir(t)
	random := rand.New(rand.NewPCG(1, 0))
	runWith("1\n", "-save=game")
	for discs := 0; discs < len(gridtest.Draw)-2; {
		p, kill := startProcess(t, "-save=game")
		wantContains(t, p.await(")> "), "Resuming from game", "Game 1 goes on")
		p.say(typed(gridtest.Draw[discs : discs+1]))
		p.await(")> ")
		// The kill falls before, during or after the saving of the next disc.
		p.say(typed(gridtest.Draw[discs+1 : discs+2]))
		time.Sleep(time.Duration(random.IntN(1500)) * time.Microsecond)
		shown := discs + 1 + strings.Count(kill(), "1 2 3 4 5 6 7")

		game := savedSitting(t, "game").Match.Game()
		if discs = game.Discs(); discs < shown || !strings.HasPrefix(gridtest.Draw, game.String()) {
			t.Fatalf("%d discs were shown, and %v was kept", shown, game)
		}
	}
	runWith("", "-save=game")
	if files := filesHere(t); files != "game" {
		t.Errorf("left behind: %s", files)
	}
}

func TestASecondCopyIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	inTempDir(t)
	p, kill := startProcess(t, "-save=game")
	for _, line := range []string{"1\n", "4\n", ""} { // each line replaces the file
		p.await("> ")
		wantRefusal(t, runWith("5\n", "-save=game"), statusFailed, "cannot save to game: another copy of the program is using it")
		if line != "" {
			p.say(line)
		}
	}
	kill()
	if files := filesHere(t); files != "game" {
		t.Errorf("left behind: %s", files)
	}
	wantContains(t, runWith("", "-save=game").stdout, ". . . X . . .\nO, column")
}

func TestResumingChangesNoChoiceOfTheComputer(t *testing.T) {
	inTempDir(t)
	answers := strings.Split("2 4 4  3 1 7 2 6  2 1 7 4", " ")
	choices := func(output string) (columns string) {
		for _, rest := range strings.Split(output, "drops in column ")[1:] {
			columns += rest[:1]
		}
		return columns
	}
	flags := []string{"-level=medium", "-seed=77"}
	want := choices(runWith(strings.Join(answers, "\n")+"\n", flags...).stdout)
	got := ""
	for _, answer := range answers {
		got += choices(runWith(answer+"\n", append(flags, "-save=game")...).stdout)
		flags = nil
	}
	if got != want || len(want) < 8 {
		t.Errorf("the computer played %s when resumed at every line, and %s in one go", got, want)
	}
	wantContains(t, runWith("", "-save=game", "-level=hard", "-seed=0").stdout, "at level hard with seed 0.", "Game 3 goes on")
	wantContains(t, runWith("", "-save=game").stdout, "at level hard with seed 0.")
}

func TestTheScoreAndUndoAreKept(t *testing.T) {
	inTempDir(t)
	runWith(typed("24231"), "-save=game")
	runWith(typed("1445u"), "-save=game", "-coach")
	wantContains(t, runWith(typed("ml4"), "-save=game", "-coach").stdout, "> m\n44\n", "X wins: 1,", "you have won 1, lost 0 and drawn 0")
}

func TestUnusableSavesAreRefusedAndLeftAlone(t *testing.T) {
	inTempDir(t)
	good := readFile(t, filepath.Join(root, "testdata", "saves", "version-1.txt"))
	for text, cause := range map[string]string{
		"":                 "line 1: the file is empty",
		"shopping list\n":  "line 1: this is not a connect4 saved game",
		good[:len(good)-6]: `line 10: the file ends where "end" should be`,
		strings.Replace(good, "version 1", "version 2", 1): "line 1: version 2 is from a newer connect4",
	} {
		writeFile(t, "game", text)
		wantRefusal(t, runWith("5\n", "-save=game"), statusFailed, "cannot resume from game: "+cause)
		if readFile(t, "game") != text || filesHere(t) != "game" {
			t.Errorf("%s: the file was touched, or others made: %s", cause, filesHere(t))
		}
	}
	for _, path := range []string{".", filepath.Join("no", "such"), filepath.Join("game", "below")} {
		wantRefusal(t, runWith("5\n", "-save", path), statusFailed, fmt.Sprintf("cannot save to %s: ", path))
	}
}

// interrupted is input that has something happen before it is first read.
type interrupted func()

func (happen interrupted) Read([]byte) (int, error) {
	happen()
	return 0, io.EOF
}

func TestAnotherCopysFileIsLeftAloneAndTheMovesAreShown(t *testing.T) {
	inTempDir(t)
	meanwhile := interrupted(func() {
		writeFile(t, "game", strings.Replace(readFile(t, "game"), "classic", "hard", 1))
	})
	var stderr strings.Builder
	status := run([]string{"-save=game"}, io.MultiReader(strings.NewReader(typed("24231145")), meanwhile, strings.NewReader("3\n")), io.Discard, &stderr)
	wantRefusal(t, result{status: status, stderr: stderr.String()}, statusFailed,
		"cannot save to game: it is no longer the file", "the game's moves are 453; the score is X 1, O 0, draws 0")
	if state := savedSitting(t, "game"); state.Level != "hard" || state.Match.Game().String() != "45" {
		t.Errorf("the edited file has become %s", readFile(t, "game"))
	}
}

func TestATerminalIsToldWhereAStoppedGameIsKept(t *testing.T) {
	inTempDir(t)
	const note = "connect4: the game and the score are kept in game; the same -save goes on from there\n"
	for _, test := range []struct {
		got    result
		status int
		stderr string
	}{
		{runAtTerminal(t, "", "-save=game"), statusOK, note},
		{runAtTerminal(t, "5\n", "-save=game"), statusOK, ""},
		{runAtTerminal(t, "1\n", "-save=game"), statusFailed, console.Complaint(errInputEnded) + note},
		{runWith("", "-save=game"), statusFailed, console.Complaint(errInputEnded)},
	} {
		if test.got.status != test.status || test.got.stderr != test.stderr {
			t.Errorf("status %d and %q, want %d and %q", test.got.status, test.got.stderr, test.status, test.stderr)
		}
	}
}
