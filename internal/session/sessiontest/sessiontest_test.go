package sessiontest

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"connect4/internal/session"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantSession(t *testing.T, stem string, want Session) {
	t.Helper()
	got, err := Read(stem)
	must(t, err)
	if !slices.Equal(got.Args, want.Args) || got.Input != want.Input || got.Result != want.Result {
		t.Errorf("read %q, want %q", got, want)
	}
}

func TestReadingAndRewriting(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "[odd]")
	must(t, os.Mkdir(dir, 0o777))
	for name, text := range map[string]string{
		"a.in": "1\n", "a.out": "one\n", "a.args": "-x\r\ntwo words\r\n", "a.err": "status 1\n",
		"a.save": "saved", "a.txt": "", "a.b.in": "", "ab.txt": "another's",
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	stem := filepath.Join(dir, "a")
	if stems, err := Find(dir); err != nil || !slices.Equal(stems, []string{stem + ".b", stem}) {
		t.Errorf("found %q, %v", stems, err)
	}
	want := Session{Args: []string{"-x", "two words"}, Input: "1\n", Result: Result{"one\n", "status 1\n"}}
	wantSession(t, stem, want)
	if s, _ := Read(stem); !reflect.DeepEqual(s.Files, map[string]string{"a.save": "saved", "a.txt": ""}) {
		t.Errorf("it carries %q", s.Files)
	}
	for _, result := range []Result{{"one\n", session.Failure(0, "")}, {"two\n", ""}, {"two\n", session.Failure(0, "a warning\n")}} {
		if want.Diff(result) == "" {
			t.Errorf("%q passes for %q", result, want.Result)
		}
		must(t, result.Write(stem))
		want.Result = result
		wantSession(t, stem, want)
	}
	if _, err := Read(filepath.Join(dir, "ab")); err == nil {
		t.Error("a session with no input was read")
	}
}
