package session

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestDiffShowsWhatTheEyeMisses(t *testing.T) {
	for _, test := range [][3]string{
		{"a\n. . \nz\n", "a\n. .\nz\n", `line 2|  "a\n"|- ". . \n"|+ ". .\n"`},
		{"a\n", "a", `line 1|- "a\n"|+ "a"`},
		{"a", "a\n", `line 1|- "a"|+ "a\n"`},
		{"a\n", "a\r\n", `line 1|+ "a\r\n"`},
		{"a\n", "a\nb\n", `line 2|+ "b\n"`},
	} {
		for _, part := range strings.Split(test[2], "|") {
			if d := Diff(test[0], test[1]); !strings.Contains(d, part) {
				t.Errorf("%q is missing from:\n%s", part, d)
			}
		}
	}
}

func TestOnlyEqualTextsHaveNoDiff(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	text := func() (s string) {
		for range random.IntN(5) {
			s += string("a \r\n"[random.IntN(4)])
		}
		return s
	}
	for range 20_000 {
		if a, b := text(), text(); (Diff(a, b) == "") != (a == b) {
			t.Fatalf("%q and %q: %q", a, b, Diff(a, b))
		}
	}
}

var quiz = Transcript{Answers: []string{"Li", ""}, Screens: []string{"Hi  there\n\nname> ", "  a b \nmore> ", "Bye.\n"}}

func TestMatch(t *testing.T) {
	const start = "Hi  there\n\nname> "
	for _, test := range []struct {
		output         string
		answered, line int
		want, got      string
		loosely        bool // whether it passes if spacing is overlooked
	}{
		{start + "  a b \nmore> Bye.\n", 2, 7, "", "", true},
		{start + "Li\n  a b \nmore> \nBye.\n", 2, 7, "", "", true},
		{"Hi  there\r\n\r\nname> Li\r\n  a b \r\nmore> \r\nBye.\r\n", 2, 7, "", "", true},
		{start + "  a b\nmore> Bye.\n", 1, 4, "  a b \n", "  a b\n", true},
		{start + "Li\n  a b\nmore> \nBye.\n", 1, 4, "  a b \n", "  a b\n", true},
		{"Hi there\nname>a b\n\n more>Bye.", 0, 1, "Hi  there\n", "Hi there\n", true},
		{start + "  a b \nmore> Bye.\n\n", 2, 7, "", "\n", true},
		{start + "  ab \nmore> Bye.\n", 1, 4, "  a b \n", "  ab \n", false},
		{start + "  a b more> Bye.\n", 1, 4, "  a b \n", "  a b more> Bye.\n", false},
		{start + "  a b \nmore> Bye.\nAgain?", 2, 7, "", "Again?", false},
		{start + "Lo\n  a b \nmore> \nBye.\n", 1, 4, "  a b \n", "Lo\n", false},
		{start, 1, 4, "  a b \n", "", false},
		{"", 0, 1, "Hi  there\n", "", false},
	} {
		m := quiz.Match(test.output, Leeway{})
		if m.Answered != test.answered || m.Line != test.line || m.Want != test.want || m.Got() != test.got {
			t.Errorf("%q: %+v", test.output, m)
		}
		if m := quiz.Match(test.output, Leeway{Spacing: true}); m.Whole() != test.loosely {
			t.Errorf("%q, loosely: %+v", test.output, m)
		}
	}
}

func TestTheLinesBeforeADifferenceAreAsATerminalShowsThem(t *testing.T) {
	m := quiz.Match("Hi  there\n\nname>   a b \nless> ", Leeway{})
	if got := strings.Join(m.Before, ""); got != "\nname> Li\n  a b \n" {
		t.Errorf("%q", got)
	}
}

func TestAnotherLineMayDo(t *testing.T) {
	leeway := Leeway{Other: map[string]string{"Bye.\n": "Ciao.\n"}}
	for ending, passes := range map[string]bool{"Bye.\n": true, "Ciao.\n": true, "Tata.\n": false} {
		if m := quiz.Match(quiz.Screens[0]+quiz.Screens[1]+ending, leeway); m.Whole() != passes {
			t.Errorf("%q: %+v", ending, m)
		}
	}
}
