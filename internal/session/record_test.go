package session_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/session"
	"connect4/internal/session/sessiontest"
)

var (
	mayEnd     = console.Prompt{Farewell: "A long farewell."}
	mustNotEnd = console.Prompt{Unfinished: errors.New("unfinished")}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantSession(t *testing.T, stem string, want sessiontest.Session) {
	t.Helper()
	got, err := sessiontest.Read(stem)
	must(t, err)
	if !slices.Equal(got.Args, want.Args) || got.Input != want.Input || got.Result != want.Result {
		t.Errorf("read %q, want %q", got, want)
	}
}

func startRecording(t *testing.T, args ...string) (r *session.Recorder, stem string) {
	t.Helper()
	stem = filepath.Join(t.TempDir(), "r")
	r, err := session.Record(stem, args, error.Error)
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
	wantSession(t, stem, sessiontest.Session{Args: args, Result: sessiontest.Result{Output: "Hi> \nA long farewell.\n"}})

	r.Answered("\a")
	r.Shown("? ")
	must(t, r.Asking(mustNotEnd))
	wantSession(t, stem, sessiontest.Session{Args: args, Input: "\a\n", Result: sessiontest.Result{Output: "Hi> ^G\n? \n", Failure: "unfinished"}})

	r.Answered("")
	must(t, r.Asking(console.Prompt{Unfinished: errors.New("cut")}))
	wantSession(t, stem, sessiontest.Session{Args: args, Input: "\a\n\n", Result: sessiontest.Result{Output: "Hi> ^G\n? \n\n", Failure: "cut"}})

	r.Answered("q")
	must(t, r.Close(true))
	wantSession(t, stem, sessiontest.Session{Args: args, Input: "\a\n\nq\n", Result: sessiontest.Result{Output: "Hi> ^G\n? \nq\n"}})
	wantFiles(t, stem, "r.args r.in r.out")
}

func TestAFailedWriteIsTakenBack(t *testing.T) {
	for _, answer := range []string{"", "an answer that is longer than the farewell"} {
		r, stem := startRecording(t)
		must(t, r.Asking(mayEnd))
		must(t, os.WriteFile(stem+session.ErrExt, []byte("in the way"), 0o666))
		r.Answered(answer)
		if err := r.Asking(mustNotEnd); err == nil || !strings.Contains(err.Error(), "cannot record: "+stem+session.ErrExt) {
			t.Errorf("the error is %v", err)
		}
		must(t, r.Close(false))
		wantSession(t, stem, sessiontest.Session{Result: sessiontest.Result{Output: "\nA long farewell.\n", Failure: "in the way"}})
	}
}

func TestAFailedFirstWriteLeavesNoFileOfOurs(t *testing.T) {
	r, stem := startRecording(t, "-a")
	must(t, os.WriteFile(stem+session.OutExt, nil, 0o666))
	if r.Asking(mayEnd) == nil {
		t.Error("another's file was overwritten")
	}
	wantFiles(t, stem, "r.out")
}
