package main

import (
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"connect4/internal/console"
)

// asProgram, when set in the environment, makes the test binary be connect4.
const asProgram = "CONNECT4_TEST_AS_PROGRAM"

// root is the top of the repository, whatever directory a test has moved to.
var root string

// configVariables are all that os.UserConfigDir goes by.
var configVariables = []string{"XDG_CONFIG_HOME", "HOME", "AppData"}

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	var err error
	if root, err = filepath.Abs("../.."); err != nil {
		panic(err)
	}
	for _, name := range configVariables { // so that no test can find the real journal
		os.Unsetenv(name)
	}
	os.Exit(m.Run())
}

// A result is all that a run shows.
type result struct {
	status         int
	stdout, stderr string
}

func runWith(input string, args ...string) result {
	return runReading(args, strings.NewReader(input))
}

// runReading runs on an input that comes in parts, between which something may happen.
func runReading(args []string, input ...io.Reader) result {
	var stdout, stderr strings.Builder
	status := run(args, io.MultiReader(input...), &stdout, &stderr)
	return result{status, stdout.String(), stderr.String()}
}

// runAtTerminal runs as if all three streams were a terminal that takes colour.
func runAtTerminal(t *testing.T, input string, args ...string) result {
	t.Setenv("NO_COLOR", "")
	t.Setenv("TERM", "xterm")
	return runAtThisTerminal(input, args...)
}

func runAtThisTerminal(input string, args ...string) result {
	var stdout, stderr strings.Builder
	status := runOn(args, console.Streams{
		In: strings.NewReader(input), Out: &stdout, Err: &stderr,
		InIsTerminal: true, OutIsTerminal: true, ErrIsTerminal: true, Patience: time.Hour,
	})
	return result{status, stdout.String(), stderr.String()}
}

// typed makes a line of each character.
func typed(keys string) string { return strings.Join(strings.Split(keys, ""), "\n") + "\n" }

// inTempDir moves to an empty directory for the rest of the test.
func inTempDir(t *testing.T) {
	t.Helper()
	before, err := os.Getwd()
	must(t, err)
	must(t, os.Chdir(t.TempDir()))
	t.Cleanup(func() { must(t, os.Chdir(before)) })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

// filesHere lists the current directory.
func filesHere(t *testing.T) string {
	t.Helper()
	names, err := filepath.Glob("*")
	must(t, err)
	return strings.Join(names, " ")
}

func wantContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// wantRefusal checks that a run printed nothing but an error with the given parts.
func wantRefusal(t *testing.T, got result, status int, parts ...string) {
	t.Helper()
	if got.status != status || got.stdout != "" {
		t.Errorf("status %d and output %q, want %d and none", got.status, got.stdout, status)
	}
	wantContains(t, got.stderr, parts...)
}

// wantNarrow checks that no line would wrap in a terminal of 80 columns.
func wantNarrow(t *testing.T, text string) {
	t.Helper()
	for _, line := range strings.Split(text, "\n") {
		if len(line) > 80 {
			t.Errorf("too wide for a screen: %q", line)
		}
	}
}

// skipInRaceBuild leaves a long test to the plain build. Shorter ones take the same paths between threads.
func skipInRaceBuild(t *testing.T) {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("too slow under the race detector")
	}
}
