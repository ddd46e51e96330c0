package main

import (
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestHelpAndVersion(t *testing.T) {
	overview := runWith("", "-h").stdout
	wantContains(t, overview, "usage: connect4 [flags]\n", "  -save FILE  ", "easy, classic, medium, hard, perfect")
	for _, c := range append([]command{playCommand}, commands...) {
		got := runWith("", strings.Fields("help "+c.name)...)
		if got != runWith("", strings.Fields(c.name+" --help")...) || got.status != statusOK || got.stderr != "" {
			t.Errorf("help %s: %+v", c.name, got)
		}
		wantContains(t, got.stdout, "usage: connect4 "+c.name, c.manual, "  -help  ")
		wantContains(t, overview, c.name, c.summary)
		wantNarrow(t, got.stdout)
	}
	wantContains(t, runWith("", "-version").stdout, "connect4 ", runtime.Version())
}

func TestBadCommandLines(t *testing.T) {
	inTempDir(t)
	for args, problem := range map[string]string{
		"-nope":                   "not defined: -nope",
		"-\x1b[2J":                "-^[[2J",
		"-echo=loud":              "auto, always or never",
		"-color":                  "needs an argument",
		"-level=godlike":          "easy, classic, medium, hard, perfect",
		"-seed=-1":                "whole number from 0",
		"-save=":                  "must name a file",
		"-record=dir/":            "must name a file",
		"-save -coach":            "that looks like a flag",
		"-record -named":          "that looks like a flag",
		"-save z.out -record z":   "would both write z.out",
		"-record z -save ./z.err": "would both write ./z.err",
		"slove":                   `unexpected argument "slove"`,
		"help slove":              `there is no help on "slove"; the commands are `,
		"-named -level=easy":      "-level has no meaning with -named: that dialogue has no computer",
		"-named -seed=1":          "-seed has no meaning with -named",
		"-coach -named":           "-coach has no meaning with -named",
		"-named -save=f":          "-save has no meaning with -named",
		"solve -threads=0":        "from 1 to 1024",
		"solve -memory=0":         "from 1 to 1048576",
		"solve f -memory=lots":    "from 1 to 1048576",
		"review":                  "review needs a game",
		"review -side=Y 4":        "it must be X or O",
	} {
		wantRefusal(t, runWith("", strings.Fields(args)...), statusUsage, problem, "\nusage: connect4")
	}
	if files := filesHere(t); files != "" {
		t.Errorf("refused command lines made %s", files)
	}
}

func TestSeeds(t *testing.T) {
	twoGames := strings.Repeat(typed("3123567")+"\n", 2)
	piped := runWith(twoGames, "-level=medium")
	if piped != runWith(twoGames, "-level=medium", "-seed=1") || piped.stdout == runWith(twoGames, "-level=medium", "-seed=2").stdout {
		t.Error("a replay should use seed 1 unless given another")
	}

	fresh := runAtTerminal(t, twoGames, "-level=easy")
	announced := regexp.MustCompile(`-seed (\d+)`).FindStringSubmatch(fresh.stderr)
	if announced == nil {
		t.Fatalf("no seed in %q", fresh.stderr)
	}
	if again := runAtTerminal(t, twoGames, "-level=easy", "-seed", announced[1]); again.stdout != fresh.stdout || strings.Contains(again.stderr, "seed") {
		t.Errorf("the announced seed does not quietly repeat the games: %q %s", again.stderr, diff(fresh.stdout, again.stdout))
	}
	if classic := runAtTerminal(t, typed("242315")); classic.stderr != "" {
		t.Errorf("classic has no seed to announce, but says %q", classic.stderr)
	}
}

var colorEscape = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestColorAddsOnlyEscapes(t *testing.T) {
	for args, input := range map[string]string{
		"":               typed("2423145"),
		"-coach":         typed("24h2315"),
		"-named":         "Ann\nLi\n" + typed("7171717"),
		"review 7171717": "",
	} {
		plain := runWith(input, strings.Fields(args)...).stdout
		colored := runWith(input, strings.Fields(args+" -color=always")...).stdout
		if colored == plain || colorEscape.ReplaceAllString(colored, "") != plain {
			t.Errorf("connect4 %s: no colour, or more than colour:\n%s", args, colored)
		}
	}
}

func TestWhenToColor(t *testing.T) {
	for _, test := range []struct {
		noColor, term, flag string
		want                bool
	}{
		{"", "xterm", "auto", true},
		{"1", "xterm", "auto", false},
		{"", "dumb", "auto", false},
		{"", "xterm", "never", false},
		{"1", "dumb", "always", true},
	} {
		t.Setenv("NO_COLOR", test.noColor)
		t.Setenv("TERM", test.term)
		if got := colorEscape.MatchString(runAtThisTerminal("3\n", "-color", test.flag).stdout); got != test.want {
			t.Errorf("%+v: coloured is %v", test, got)
		}
	}
}
