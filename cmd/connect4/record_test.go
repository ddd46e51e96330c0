package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// checkRecording replays the session recorded as "r" in the current directory.
func checkRecording(t *testing.T, wantFiles string) {
	t.Helper()
	if files := filesHere(t); files != wantFiles {
		t.Errorf("recorded %s, want %s", files, wantFiles)
	}
	stem, err := filepath.Abs("r")
	must(t, err)
	checkSession(t, stem, false)
}

func TestRecordingsAtAColorTerminalAreGoldens(t *testing.T) {
	for name, test := range map[string]struct{ args, input, files string }{
		"plain":             {"", typed("2423145"), "r.in r.out"},
		"ends at the menu":  {"-echo=never", typed("24231"), "r.in r.out"},
		"ends in a game":    {"-color=always", typed("24"), "r.err r.in r.out"},
		"fresh seed":        {"-level=easy -coach", typed("34h5ul5"), "r.args r.in r.out"},
		"named":             {"-named", "\x1b[1mAnn\n\n" + typed("7171717"), "r.args r.in r.out"},
		"starts like a BOM": {"-named", "\xef\xbb\xbf\xff\xfeAnn\nLi\n", "r.args r.err r.in r.out"},
		"a new save":        {"-save=game", typed("34"), "game r.err r.in r.out"},
		"too long a line":   {"", "1\n" + strings.Repeat("x", 2<<20), "r.err r.in r.out"},
	} {
		t.Run(name, func(t *testing.T) {
			inTempDir(t)
			runAtTerminal(t, test.input, strings.Fields("-record=r "+test.args)...)
			checkRecording(t, test.files)
		})
	}
}

func TestRecordingChangesNothingOnTheScreen(t *testing.T) {
	inTempDir(t)
	want := runWith(typed("2423145"))
	if got := runWith(typed("2423145"), "-record=r"); got != want || readFile(t, "r.out") != want.stdout || readFile(t, "r.in") != typed("2423145") {
		t.Errorf("the screen or the recording differs from a plain run: %s", diff(want.stdout, got.stdout))
	}
}

func TestAKilledRecordingIsAGolden(t *testing.T) {
	for keys, files := range map[string]string{"242": "r.err r.in r.out", "24231": "r.in r.out"} {
		t.Run(keys, func(t *testing.T) {
			inTempDir(t)
			p, kill := startProcess(t, "-record=r")
			for _, key := range keys {
				p.await("> ")
				p.say(string(key) + "\n")
			}
			p.await("> ")
			kill()
			if got := readFile(t, "r.in"); got != typed(keys) {
				t.Errorf("recorded the input %q", got)
			}
			checkRecording(t, files)
		})
	}
}

func TestRecordingRefusals(t *testing.T) {
	inTempDir(t)
	for _, existing := range []string{"r.in", "r.out", "r.args", "r.err"} {
		writeFile(t, existing, "mine")
		wantRefusal(t, runWith("5\n", "-record=r", "-save=game"), statusFailed, existing+" already exists")
		if filesHere(t) != existing || readFile(t, existing) != "mine" {
			t.Errorf("%s was touched, or others made: %s", existing, filesHere(t))
		}
		must(t, os.Remove(existing))
	}
	wantRefusal(t, runWith("5\n", "-record", filepath.Join("no", "r")), statusFailed, "cannot record: "+filepath.Join("no", "r.in"))
	runWith("5\n", "-save=game")
	wantRefusal(t, runWith("5\n", "-record=r", "-save=game"), statusFailed, "cannot record a sitting resumed from game")
	if files := filesHere(t); files != "game" {
		t.Errorf("a refused recording left %s", files)
	}
}
