package paths

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// homeWith makes a home directory with some empty files, and returns it with a separator at its end.
func homeWith(t *testing.T, names ...string) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, name := range names {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return home + string(filepath.Separator)
}

func TestANameIsFoundAsTerminalsPasteIt(t *testing.T) {
	home := homeWith(t, "a b.txt", "Bob's.txt", "club/old.txt")
	wanted := map[string]string{
		home + "a b.txt":             "a b.txt",
		`"` + home + `a b.txt"`:      "a b.txt",
		"& '" + home + "a b.txt'":    "a b.txt",
		"& '" + home + "Bob''s.txt'": "Bob's.txt",
		"'" + home + `Bob'\''s.txt'`: "Bob's.txt",
		"'" + home + "Bob's.txt'":    "Bob's.txt",
		"~/Bob's.txt":                "Bob's.txt",
		`~\club\old.txt`:             "club/old.txt",
		`"~/a b.txt"`:                "a b.txt",
		"~/club/*.TXT":               "club/old.txt",
	}
	if filepath.Separator == '/' { // so a backslash is free to escape
		wanted[`~/a\ b.txt`] = "a b.txt"
	}
	for typed, want := range wanted {
		if got, found := Find(typed); !found || !slices.Equal(got, []string{filepath.Join(home, want)}) {
			t.Errorf("%s: got %q, %v", typed, got, found)
		}
	}
	if got, found := Find("'no such.txt'"); found || got[0] != "no such.txt" {
		t.Errorf("a missing file gives %q, %v", got, found)
	}
}

func TestPatternsAreExpandedAsAShellWould(t *testing.T) {
	home := homeWith(t, "b.txt", "A.TXT", "[1].txt", ".hidden.txt", "c.csv", "folder.txt/d.txt")
	for args, want := range map[string]string{
		"solve ~*.txt -a":      "solve ~A.TXT ~[1].txt ~b.txt -a",
		"~[1]* ~?.csv":         "~[1].txt ~c.csv",
		"~*.none 4453":         "~*.none 4453",
		"check ~b.* -- ~*.txt": "check ~b.txt -- ~*.txt",
	} {
		inHome := func(line string) []string {
			var words []string
			for _, word := range strings.Fields(line) {
				words = append(words, strings.Replace(word, "~", home, 1))
			}
			return words
		}
		if got := ExpandArguments(inHome(args)); !slices.Equal(got, inHome(want)) {
			t.Errorf("%s: got %q", args, got)
		}
	}
}

func TestAStarAloneStaysAResult(t *testing.T) {
	if Expand("*") == nil {
		t.Fatal("the test's folder has no files")
	}
	if got := ExpandArguments([]string{"4453", "*"}); !slices.Equal(got, []string{"4453", "*"}) {
		t.Errorf("got %q", got)
	}
}
