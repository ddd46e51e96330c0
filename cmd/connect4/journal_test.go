package main

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"connect4/internal/console"
	"connect4/internal/save"
)

// withConfigDir gives the test a configuration directory, and returns the default journal's path.
func withConfigDir(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range configVariables {
		t.Setenv(name, home)
	}
	dir, err := os.UserConfigDir()
	must(t, err)
	return filepath.Join(dir, "connect4", "journal.txt")
}

func TestATerminalKeepsAJournalUnaskedAndSaysWhereOnce(t *testing.T) {
	path := withConfigDir(t)
	runWith("1\n4\n", "learn")
	if _, err := os.Stat(filepath.Dir(path)); err == nil {
		t.Fatal("a replay has kept something")
	}
	first, second := runAtTerminal(t, "level hard\n1\n4\n", "learn"), runAtTerminal(t, "moves\nquit\n", "learn")
	if first.status != statusOK || strings.Count(first.stderr, path) != 1 || second.status != statusOK || second.stderr != "" {
		t.Errorf("first %d, %q; then %d, %q", first.status, first.stderr, second.status, second.stderr)
	}
	if dir, err := os.Stat(filepath.Dir(path)); err != nil || runtime.GOOS != "windows" && dir.Mode().Perm() != 0o700 {
		t.Errorf("the journal's directory is not private: %v, %v", dir, err)
	}
	wantContains(t, first.stderr, "everything is kept")
	wantContains(t, second.stdout, "Your game goes on", "against hard", "Moves: 4")
}

func TestARecordedLessonIsAGoldenAndLeavesTheJournalAlone(t *testing.T) {
	path := withConfigDir(t)
	inTempDir(t)
	runAtTerminal(t, "1\n4\n", "learn")
	before := readFile(t, path)
	got := runAtTerminal(t, "hint\nmenu\n"+typed("11717172626")+"retry\nanswer\n", "learn", "-record=r", "-puzzle=3", "-level=medium")
	wantContains(t, got.stderr, "starts from an empty journal")
	wantContains(t, got.stdout, "starts empty", "Puzzle 3 ")
	if readFile(t, path) != before {
		t.Error("the journal has changed")
	}
	wantRefusal(t, runWith("", "learn", "-record=again", "-save", path), statusFailed, "cannot record with the journal in")
	checkRecording(t, "r.args r.in r.out")
}

func TestAnUnusableDefaultPlaceStopsNoGame(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"no directory":     func(path string) { must(t, os.Remove(filepath.Dir(path))); writeFile(t, filepath.Dir(path), "") },
		"no file":          func(path string) { must(t, os.Mkdir(path, 0o777)) },
		"no room to write": func(path string) { runAtTerminal(t, "", "learn"); blockDraft(t, path) },
	} {
		path := withConfigDir(t)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		spoil(path)
		got := runAtTerminal(t, "1\n4\n4\n", "learn")
		if got.status != statusOK || strings.Count(got.stderr, "You can play on") != 1 || strings.Contains(got.stderr, "everything is kept") ||
			strings.Count(got.stdout, "The computer drops") != 2 {
			t.Errorf("%s: status %d, %q", name, got.status, got.stderr)
		}
	}
}

func blockDraft(t *testing.T, path string) {
	must(t, os.Mkdir(filepath.Join(filepath.Dir(path), ".journal.txt.connect4-draft"), 0o777))
}

func TestUnusableJournalsAreRefusedByNameAndLeftAlone(t *testing.T) {
	path := withConfigDir(t)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	good := readFile(t, filepath.Join(root, "testdata", "journals", "version-1.txt"))
	for text, cause := range map[string]string{
		good[:len(good)/2]: "line ",
		strings.Replace(good, "version 1", "version 3", 1):                     "line 1: version 3 is from a newer connect4",
		readFile(t, filepath.Join(root, "testdata", "saves", "version-1.txt")): "line 1: this is a connect4 saved game, not a journal",
	} {
		writeFile(t, path, text)
		wantRefusal(t, runAtTerminal(t, "quit\n", "learn"), statusFailed, "cannot resume from "+path+": "+cause)
		if readFile(t, path) != text {
			t.Errorf("%s: the file was touched", cause)
		}
	}
	writeFile(t, path, good)
	wantRefusal(t, runWith("5\n", "-save", path), statusFailed, "this is a connect4 journal, not a saved game")
	p, _ := startProcess(t, "learn", "-save", path)
	p.await("> ")
	wantRefusal(t, runAtTerminal(t, "quit\n", "learn"), statusFailed, path+": another copy of the program is using it")
}

func TestAnEditedJournalIsNotOverwritten(t *testing.T) {
	path := withConfigDir(t)
	var stderr strings.Builder
	in := io.MultiReader(strings.NewReader("1\n"), interrupted(func() { writeFile(t, path, "mine") }), strings.NewReader("3\n"))
	status := runOn([]string{"learn"}, console.Streams{In: in, Out: io.Discard, Err: &stderr, InIsTerminal: true})
	wantRefusal(t, result{status: status, stderr: stderr.String()}, statusFailed, "no longer the file", "the game's moves are 3\n")
	if readFile(t, path) != "mine" {
		t.Error("the edit is lost")
	}
}

func TestKillingLearnLosesNothingThatWasShown(t *testing.T) {
	inTempDir(t)
	random := rand.New(rand.NewPCG(1, 0))
	var finished, discs int // as far as the screen has shown
	for range 40 {
		p, kill := startProcess(t, "learn", "-save=journal")
		screen := p.await("> ")
		if strings.HasSuffix(screen, "learn> ") {
			screen = p.answer("1")
		}
		game := lastGrid(t, screen)
		if game.Discs() < discs {
			t.Fatalf("%d discs were shown, and it resumes with %d", discs, game.Discs())
		}
		column := 1 + random.IntN(7)
		p.say(string(rune('0'+column)) + "\n")
		time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond) // before, during or after the saving
		shown := kill()

		journal, err := save.ParseJournal(strings.NewReader(readFile(t, "journal")), fileNames())
		must(t, err)
		if strings.Contains(shown, "How the game ended") {
			finished++
		}
		if len(journal.Entries()) < finished {
			t.Fatalf("%d games were finished, and the journal is\n%s", finished, journal.Format())
		}
		if finished, discs = len(journal.Entries()), game.Discs(); journal.Playing == nil || journal.Playing.Match.ComputersTurn() {
			discs = 0 // the game has ended, or may when it resumes
			runWith("", "learn", "-save=journal")
		} else if strings.Contains(shown, "The computer drops") {
			discs += 2
		}
	}
}

func TestAFlagChangesTheJournalEvenIfNothingIsPlayed(t *testing.T) {
	inTempDir(t)
	runWith("", "learn", "-save=journal")
	runWith("", "learn", "-save=journal", "-level=hard", "-seed=7")
	wantContains(t, readFile(t, "journal"), "level: hard\nseed: 7\n")
}
