package main

import (
	"flag"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"connect4/internal/session"
	"connect4/internal/session/sessiontest"
)

var (
	update  = flag.Bool("update", false, "rewrite the goldens in sessions/, but for the specified ones")
	wineExe = flag.String("wine", "", "replay the sessions through this Windows build, under Wine")
)

// specified are the sessions that came with the specification.
var specified = []string{"basic", "bad-input", "named"}

func TestSessions(t *testing.T) {
	dir := filepath.Join(root, "sessions")
	stems, err := sessiontest.Find(dir)
	must(t, err)
	for _, stem := range stems {
		name := filepath.Base(stem)
		t.Run(name, func(t *testing.T) { checkSession(t, stem, *update && !slices.Contains(specified, name)) })
	}
	for _, name := range specified {
		if !slices.Contains(stems, filepath.Join(dir, name)) {
			t.Errorf("%s has no session %s.in", dir, name)
		}
	}
}

// checkSession replays the session whose files start with the absolute path stem.
func checkSession(t *testing.T, stem string, rewrite bool) {
	t.Helper()
	s, err := sessiontest.Read(stem)
	must(t, err)
	inTempDir(t)
	for name, text := range s.Files {
		writeFile(t, name, text)
	}
	ran := replay(t, s)
	got := sessiontest.Result{Output: ran.stdout, Failure: session.Failure(ran.status, ran.stderr)}
	if rewrite {
		must(t, got.Write(stem))
	} else if d := s.Diff(got); d != "" {
		t.Errorf("%s: %s", stem, d)
	}
}

func replay(t *testing.T, s sessiontest.Session) result {
	t.Helper()
	if *wineExe == "" {
		return runWith(s.Input, s.Args...)
	}
	var stdout, stderr strings.Builder
	cmd := exec.Command("wine", append([]string{*wineExe}, s.Args...)...)
	cmd.Stdin = strings.NewReader(s.Input)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	if err := cmd.Run(); cmd.ProcessState == nil { // A bad status is part of the result.
		t.Fatal(err)
	}
	return result{status: cmd.ProcessState.ExitCode(), stdout: stdout.String(), stderr: stderr.String()}
}

var diff = session.Diff
