package main

import (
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
