package main

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"connect4/internal/session"
	"connect4/internal/session/sessiontest"
)

var update = flag.Bool("update", false, "rewrite the goldens in sessions/, but for the specified ones")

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
	ran := runWith(s.Input, s.Args...)
	got := sessiontest.Result{Output: ran.stdout, Failure: session.Failure(ran.status, ran.stderr)}
	if rewrite {
		must(t, got.Write(stem))
	} else if d := s.Diff(got); d != "" {
		t.Errorf("%s: %s", stem, d)
	}
}

var diff = session.Diff
