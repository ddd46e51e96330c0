package main

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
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
	dir := filepath.Dir(path)
	runWith("1\n4\n", "learn")
	if _, err := os.Stat(dir); err == nil {
		t.Fatal("a replay has kept something")
	}

	first := runAtTerminal(t, "level hard\n1\n4\n", "learn")
	if first.status != statusOK {
		t.Errorf("the first sitting has status %d: %q", first.status, first.stderr)
	}
	if count := strings.Count(first.stderr, path); count != 1 {
		t.Errorf("the first sitting names the journal %d times: %q", count, first.stderr)
	}
	wantContains(t, first.stderr, "everything is kept")

	second := runAtTerminal(t, "moves\nquit\n", "learn")
	if second.status != statusOK {
		t.Errorf("the second sitting has status %d", second.status)
	}
	if second.stderr != "" {
		t.Errorf("the second sitting remarks %q", second.stderr)
	}
	wantContains(t, second.stdout, "Your game goes on", "against hard", "Moves: 4")

	info, err := os.Stat(dir)
	must(t, err)
	hasUnixModes := runtime.GOOS != "windows"
	if hasUnixModes && info.Mode().Perm() != 0o700 {
		t.Errorf("the journal's directory is not private: %v", info.Mode())
	}
}

func TestARecordedLessonIsAGoldenAndLeavesTheJournalAlone(t *testing.T) {
	path := withConfigDir(t)
	inTempDir(t)
	runAtTerminal(t, "1\n4\n", "learn")
	before := readFile(t, path)

	input := "hint\nmenu\n" + typed("11717172626") + "retry\nanswer\n"
	recorded := runAtTerminal(t, input, "learn", "-record=r", "-puzzle=3", "-level=medium")
	wantContains(t, recorded.stderr, "starts from an empty journal")
	wantContains(t, recorded.stdout, "starts empty", "Puzzle 3 ")
	if readFile(t, path) != before {
		t.Error("the journal has changed")
	}

	withJournal := runWith("", "learn", "-record=again", "-save", path)
	wantRefusal(t, withJournal, statusFailed, "cannot record with the journal in")
	checkRecording(t, "r.args r.in r.out")
}

func TestAnUnusableDefaultPlaceStopsNoGame(t *testing.T) {
	spoilers := map[string]func(path string){
		"a file in place of the directory": func(path string) {
			dir := filepath.Dir(path)
			must(t, os.Remove(dir))
			writeFile(t, dir, "")
		},
		"a directory in place of the file": func(path string) {
			must(t, os.Mkdir(path, 0o777))
		},
		"a journal that can be read but not written": func(path string) {
			runAtTerminal(t, "", "learn")
			blockDraft(t, path)
		},
	}
	for name, spoil := range spoilers {
		path := withConfigDir(t)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		spoil(path)

		got := runAtTerminal(t, "1\n4\n4\n", "learn")
		if got.status != statusOK {
			t.Errorf("%s: status %d, %q", name, got.status, got.stderr)
		}
		if warnings := strings.Count(got.stderr, "You can play on"); warnings != 1 {
			t.Errorf("%s: %d warnings, want one: %q", name, warnings, got.stderr)
		}
		if strings.Contains(got.stderr, "everything is kept") {
			t.Errorf("%s: it claims to have kept the game: %q", name, got.stderr)
		}
		if replies := strings.Count(got.stdout, "The computer drops"); replies != 2 {
			t.Errorf("%s: the computer answers %d of two discs", name, replies)
		}
	}
}

// blockDraft makes every write of a journal fail. A write goes to a draft beside
// the journal first, and this puts a directory in the draft's place.
func blockDraft(t *testing.T, path string) {
	must(t, os.Mkdir(filepath.Join(filepath.Dir(path), ".journal.txt.connect4-draft"), 0o777))
}

func TestUnusableJournalsAreRefusedByNameAndLeftAlone(t *testing.T) {
	path := withConfigDir(t)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	good := readFile(t, filepath.Join(root, "testdata", "journals", "version-1.txt"))
	cutShort := good[:len(good)/2]
	tooNew := strings.Replace(good, "version 1", "version 4", 1)
	savedGame := readFile(t, filepath.Join(root, "testdata", "saves", "version-1.txt"))
	for text, cause := range map[string]string{
		cutShort:  "line ",
		tooNew:    "line 1: version 4 is from a newer connect4",
		savedGame: "line 1: this is a connect4 saved game, not a journal",
	} {
		writeFile(t, path, text)
		got := runAtTerminal(t, "quit\n", "learn")
		wantRefusal(t, got, statusFailed, "cannot resume from "+path+": "+cause)
		if readFile(t, path) != text {
			t.Errorf("%s: the file was touched", cause)
		}
	}

	writeFile(t, path, good)
	asSavedGame := runWith("5\n", "-save", path)
	wantRefusal(t, asSavedGame, statusFailed, "this is a connect4 journal, not a saved game")

	firstCopy, _ := startProcess(t, "learn", "-save", path)
	firstCopy.await("> ") // by its first prompt it has claimed the journal
	secondCopy := runAtTerminal(t, "quit\n", "learn")
	wantRefusal(t, secondCopy, statusFailed, path+": another copy of the program is using it")
}

func TestAnEditedJournalIsNotOverwritten(t *testing.T) {
	path := withConfigDir(t)
	edit := func() { writeFile(t, path, "mine") }
	// The edit comes between the start of a game and its first disc.
	in := io.MultiReader(strings.NewReader("1\n"), interrupted(edit), strings.NewReader("3\n"))
	var stderr strings.Builder
	status := runOn([]string{"learn"}, console.Streams{In: in, Out: io.Discard, Err: &stderr, InIsTerminal: true})

	got := result{status: status, stderr: stderr.String()}
	wantRefusal(t, got, statusFailed, "no longer the file", "the game's moves are 3\n")
	if readFile(t, path) != "mine" {
		t.Error("the edit is lost")
	}
}

func TestKillingLearnLosesNothingThatWasShown(t *testing.T) {
	inTempDir(t)
	random := rand.New(rand.NewPCG(1, 0))
	gamesFinished := 0 // the journal must have at least this many
	discsShown := 0    // and its game must resume with at least this many
	for range 40 {
		process, kill := startProcess(t, "learn", "-save=journal")
		screen := process.await("> ")
		if isMenu := strings.HasSuffix(screen, "learn> "); isMenu {
			screen = process.answer("1") // starts a game
		}
		game := lastGrid(t, screen)
		if game.Discs() < discsShown {
			t.Fatalf("%d discs were shown, and it resumes with %d", discsShown, game.Discs())
		}

		column := 1 + random.IntN(7)
		process.say(strconv.Itoa(column) + "\n")
		// The kill comes before, during or after the saving.
		time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
		lastOutput := kill()

		journal, err := save.ParseJournal(strings.NewReader(readFile(t, "journal")), fileNames())
		must(t, err)
		if strings.Contains(lastOutput, "How the game ended") {
			gamesFinished++
		}
		if len(journal.Entries()) < gamesFinished {
			t.Fatalf("%d games were finished, and the journal is\n%s", gamesFinished, journal.Format())
		}
		gamesFinished = len(journal.Entries()) // a game may have been saved and not yet shown

		switch {
		case journal.Playing == nil || journal.Playing.Match.ComputersTurn():
			// The game has ended, or may end by the computer's disc when it resumes. A sitting
			// with no answers gets past that, and the next round may then start a new game.
			runWith("", "learn", "-save=journal")
			discsShown = 0
		case strings.Contains(lastOutput, "The computer drops"):
			discsShown = game.Discs() + 2 // the player's disc and the reply
		default:
			discsShown = game.Discs()
		}
	}
}

func TestAFlagChangesTheJournalEvenIfNothingIsPlayed(t *testing.T) {
	inTempDir(t)
	runWith("", "learn", "-save=journal")
	runWith("", "learn", "-save=journal", "-level=hard", "-seed=7")
	wantContains(t, readFile(t, "journal"), "level: hard\nseed: 7\n")
}
