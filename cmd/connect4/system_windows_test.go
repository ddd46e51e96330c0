package main

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"connect4/internal/save"
)

// The tests in this file have Windows in their names, by which make test-wine finds them.

// inWindowsTempDir is inTempDir, but overlooks that Wine 8 cannot remove the directory as Go asks it to.
func inWindowsTempDir(t *testing.T) {
	t.Helper()
	before, err := os.Getwd()
	must(t, err)
	dir, err := os.MkdirTemp("", "connect4")
	must(t, err)
	must(t, os.Chdir(dir))
	t.Cleanup(func() {
		must(t, os.Chdir(before))
		os.RemoveAll(dir)
	})
}

func TestWindowsErrorsEndNoSentenceTwice(t *testing.T) {
	inWindowsTempDir(t)
	writeFile(t, "plain.txt", "")
	t.Setenv("AppData", `plain.txt\below`)
	for _, got := range []result{
		runAtTerminal(t, "import missing.txt\nquit\n", "learn"),
		runWith("", "check", "--", `.\plain.txt`),
	} {
		text := got.stdout + got.stderr
		if got.stderr == "" || strings.Contains(text, "..") || strings.Contains(text, ".;") {
			t.Error(text)
		}
	}
}

func TestCheckGivesAdviceForWindows(t *testing.T) {
	inWindowsTempDir(t)
	writeFile(t, "game.py", "#!/usr/bin/python3\r\nprint()\r\n")
	refusal := runWith("", "check", "--", "game.py")
	wantRefusal(t, refusal, statusFailed, "not a program that Windows can run", "python game.py")
	for _, text := range []string{refusal.stderr, runWith("", "help", "check").stdout} {
		if strings.Contains(text, "python3") || strings.Contains(text, "Unix") {
			t.Error(text)
		}
	}
}

func TestEachNameThatWindowsHasForASaveIsLocked(t *testing.T) {
	inWindowsTempDir(t)
	const name = "a long game.txt"
	claimed, err := save.Claim(name)
	must(t, err)
	defer claimed.Close()

	wantLocked := func(names ...string) {
		t.Helper()
		for _, other := range names {
			wantRefusal(t, runWith("5\n", "-save", other), statusFailed, "another copy")
		}
	}
	otherNames := []string{name + ".", name + " ", name + ". .", strings.ToUpper(name), `sub\..\` + name}
	wantLocked(otherNames...)
	must(t, claimed.Write(nil))
	wantLocked(append(otherNames, shortNameOf(t, name))...)

	wantRefusal(t, runWith("", "-save", "a.in.", "-record", "a"), statusUsage, "would both write")
}

// shortNameOf returns a file's name in the form of DOS, if its disk has such names.
func shortNameOf(t *testing.T, name string) string {
	t.Helper()
	long, err := syscall.UTF16PtrFromString(name)
	must(t, err)
	short := make([]uint16, syscall.MAX_PATH)
	_, err = syscall.GetShortPathName(long, &short[0], uint32(len(short)))
	must(t, err)
	return syscall.UTF16ToString(short)
}

// A holder is another program, which has a file open for a while.
type holder struct {
	t    *testing.T
	file *os.File
}

// open is input that has the holder open a file, and let others read it or not.
func (h *holder) open(path string, sharing uint32) io.Reader {
	return interrupted(func() {
		name, err := syscall.UTF16PtrFromString(path)
		must(h.t, err)
		handle, err := syscall.CreateFile(name, syscall.GENERIC_READ, sharing, nil, syscall.OPEN_EXISTING, 0, 0)
		must(h.t, err)
		h.file = os.NewFile(uintptr(handle), path)
	})
}

const (
	alone  = 0
	shared = syscall.FILE_SHARE_READ
)

func (h *holder) close() io.Reader { return interrupted(func() { h.file.Close() }) }

func answers(text string) io.Reader { return strings.NewReader(typed(text)) }

func TestAWindowsGameGoesOnWhileItsFileIsHeld(t *testing.T) {
	const cause = "cannot save to game: another program has it open"
	h := &holder{t: t}
	for name, test := range map[string]struct {
		input  []io.Reader
		kept   string
		isLost bool
	}{
		"until the next disc": {input: []io.Reader{answers("14"), h.open("game", shared), answers("5"), h.close(), answers("3")}, kept: "453"},
		"until the end":       {input: []io.Reader{answers("14"), h.open("game", alone), answers("5"), h.close()}, kept: "45"},
		"for good":            {input: []io.Reader{answers("14"), h.open("game", shared), answers("5")}, kept: "4", isLost: true},
	} {
		t.Run(name, func(t *testing.T) {
			inWindowsTempDir(t)
			got := runReading([]string{"-save=game"}, test.input...)
			h.file.Close()
			wantContains(t, got.stderr, cause, "the game's moves are 45. You can play on")
			if strings.Contains(got.stderr, "is not kept") != test.isLost {
				t.Error(got.stderr)
			}
			if game := savedSitting(t, "game").Match.Game(); game.String() != test.kept || filesHere(t) != "game" {
				t.Errorf("%v was kept, in %s", game, filesHere(t))
			}
		})
	}
}

func TestAWindowsJournalThatIsHeldToTheEndIsAFailure(t *testing.T) {
	inWindowsTempDir(t)
	h := &holder{t: t}
	got := runReading([]string{"learn", "-save=journal"}, h.open("journal", shared), strings.NewReader("level hard\nquit\n"))
	h.file.Close()
	if got.status != statusFailed {
		t.Errorf("status %d", got.status)
	}
	wantContains(t, got.stderr, "another program has it open", "You can play on", "is not kept")
}

func TestNotAllThatWindowsDeniesIsSaidToBeHeld(t *testing.T) {
	inWindowsTempDir(t)
	must(t, os.Mkdir(".game.connect4-draft", 0o777))
	wantRefusal(t, runWith("5\n", "-save=game"), statusFailed, "is in the way")
}
