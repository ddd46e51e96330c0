package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"connect4/internal/record"
)

var update = flag.Bool("update", false, "rewrite the goldens in sessions/, but for the specified ones")

// specified are the sessions that came with the specification.
var specified = []string{"basic", "bad-input", "named"}

func TestSessions(t *testing.T) {
	dir := filepath.Join(root, "sessions")
	entries, err := os.ReadDir(dir)
	must(t, err)
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".in"); ok {
			names = append(names, name)
			t.Run(name, func(t *testing.T) {
				checkSession(t, filepath.Join(dir, name), *update && !slices.Contains(specified, name))
			})
		}
	}
	for _, name := range specified {
		if !slices.Contains(names, name) {
			t.Errorf("%s has no session %s.in", dir, name)
		}
	}
}

// checkSession replays the session whose files start with the absolute path stem.
func checkSession(t *testing.T, stem string, rewrite bool) {
	t.Helper()
	inTempDir(t)
	if saved := readOptional(t, stem+".save"); saved != "" {
		writeFile(t, filepath.Base(stem)+".save", saved)
	}
	args := strings.FieldsFunc(readOptional(t, stem+".args"), func(c rune) bool { return c == '\n' || c == '\r' })
	got := runWith(readFile(t, stem+".in"), args...)
	failure := ""
	if got.status != statusOK || got.stderr != "" {
		failure = record.Failure(got.status, got.stderr)
	}
	if rewrite {
		writeFile(t, stem+".out", got.stdout)
		if os.Remove(stem + ".err"); failure != "" {
			writeFile(t, stem+".err", failure)
		}
	}
	if d := diff(readFile(t, stem+".out"), got.stdout); d != "" {
		t.Errorf("%s.out differs %s", stem, d)
	}
	if d := diff(readOptional(t, stem+".err"), failure); d != "" {
		t.Errorf("%s.err differs %s", stem, d)
	}
}

func readOptional(t *testing.T, path string) string {
	t.Helper()
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return readFile(t, path)
}

// diff shows where two texts first differ, or returns "". Lines are quoted, so
// that trailing spaces and line ends can be seen.
func diff(want, got string) string {
	if want == got {
		return ""
	}
	const context = 3
	wantLines, gotLines := strings.SplitAfter(want, "\n"), strings.SplitAfter(got, "\n")
	first := 0
	for wantLines[first] == gotLines[first] {
		first++
	}
	text := fmt.Sprintf("at line %d (- want, + got):\n", first+1)
	show := func(sign string, lines []string) {
		for _, line := range lines[:min(context, len(lines))] {
			text += fmt.Sprintf("%s %q\n", sign, line)
		}
	}
	show(" ", wantLines[max(0, first-context):first])
	show("-", wantLines[first:])
	show("+", gotLines[first:])
	return text
}

func TestDiffShowsWhatTheEyeMisses(t *testing.T) {
	wantContains(t, diff("a\n. . \nz\n", "a\n. .\nz\n"), "line 2", `- ". . \n"`, `+ ". .\n"`)
	wantContains(t, diff("a\n", "a"), "line 1", `- "a\n"`, `+ "a"`)
	wantContains(t, diff("a\n", "a\nb\n"), "line 2", `+ "b\n"`)
}
