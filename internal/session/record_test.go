package session

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"connect4/internal/console"
)

var (
	mayEnd     = console.Prompt{Farewell: "A long farewell."}
	mustNotEnd = console.Prompt{Unfinished: errors.New("unfinished")}
)

func startRecording(t *testing.T, args ...string) (r *Recorder, stem string) {
	t.Helper()
	stem = filepath.Join(t.TempDir(), "r")
	r, err := Record(stem, args, error.Error)
	must(t, err)
	t.Cleanup(func() { r.Close(false) })
	return r, stem
}

func wantFiles(t *testing.T, stem, want string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(stem))
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the files are %q, want %q", got, want)
	}
}

func TestTheFilesAreASessionAtEveryPrompt(t *testing.T) {
	args := []string{"-a", "-b"}
	r, stem := startRecording(t, args...)
	r.Shown("\x1b[1mHi\x1b[0m> ")
	wantFiles(t, stem, "")
	must(t, r.Asking(mayEnd))
	wantSession(t, stem, Session{Args: args, Result: Result{Output: "Hi> \nA long farewell.\n"}})

	r.Answered("\a")
	r.Shown("? ")
	must(t, r.Asking(mustNotEnd))
	wantSession(t, stem, Session{Args: args, Input: "\a\n", Result: Result{"Hi> ^G\n? \n", "unfinished"}})

	r.Answered("")
	must(t, r.Asking(console.Prompt{Unfinished: errors.New("cut")}))
	wantSession(t, stem, Session{Args: args, Input: "\a\n\n", Result: Result{"Hi> ^G\n? \n\n", "cut"}})

	r.Answered("q")
	must(t, r.Close(true))
	wantSession(t, stem, Session{Args: args, Input: "\a\n\nq\n", Result: Result{Output: "Hi> ^G\n? \nq\n"}})
	wantFiles(t, stem, "r.args r.in r.out")
}

func TestAFailedWriteIsTakenBack(t *testing.T) {
	for _, answer := range []string{"", "an answer that is longer than the farewell"} {
		r, stem := startRecording(t)
		must(t, r.Asking(mayEnd))
		must(t, os.WriteFile(stem+errExt, []byte("in the way"), 0o666))
		r.Answered(answer)
		if err := r.Asking(mustNotEnd); err == nil || !strings.Contains(err.Error(), "cannot record: "+stem+errExt) {
			t.Errorf("the error is %v", err)
		}
		must(t, r.Close(false))
		wantSession(t, stem, Session{Result: Result{"\nA long farewell.\n", "in the way"}})
	}
}

func TestAFailedFirstWriteLeavesNoFileOfOurs(t *testing.T) {
	r, stem := startRecording(t, "-a")
	must(t, os.WriteFile(stem+outExt, nil, 0o666))
	if r.Asking(mayEnd) == nil {
		t.Error("another's file was overwritten")
	}
	wantFiles(t, stem, "r.out")
}
