package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"connect4/internal/check"
)

var builtInCases = sync.OnceValue(func() [][]check.Case {
	return [][]check.Case{check.Menu: check.Menu.Cases(defaultRandomSessions, 1), check.Named: check.Named.Cases(defaultRandomSessions, 1)}
})

// checkStandIn checks the stand-in within this process, which is quick, and returns the report.
func checkStandIn(t *testing.T, quirks ...string) string {
	t.Helper()
	named := slices.Contains(quirks, "named")
	checker := check.Checker{Ours: ourDialogue(named), Loose: slices.Contains(quirks, "-loose"), Workers: 3, Progress: func(string) {}}
	if named {
		checker.Dialogue = check.Named
	}
	checker.Theirs = func(_ context.Context, input string, _ int) (run check.Run, _ error) {
		var out strings.Builder
		defer func() {
			if run.Output = out.String(); recover() != nil {
				run.Trouble = check.Crashed
			}
		}()
		runStandIn(strings.NewReader(input), &out, quirks)
		return run, nil
	}
	finding, err := checker.Check(builtInCases()[checker.Dialogue])
	if must(t, err); finding == nil {
		return ""
	}
	return finding.Report()
}

func TestCheckPassesWhatTheSpecificationsAllow(t *testing.T) {
	for _, quirks := range []string{
		"", "echo", "crlf echo", "published-header", "collapsed trailing-space -loose",
		"named", "named echo crlf", "named stops-at-the-dot", "named collapsed -loose",
	} {
		if report := checkStandIn(t, strings.Fields(quirks)...); report != "" {
			t.Errorf("%s:\n%s", quirks, report)
		}
	}
}

func TestCheckFindsSeededFaults(t *testing.T) {
	for quirks, parts := range map[string][]string{
		"missed-diagonal":       {"every line of four", "has won", `expected: "  . . . `},
		"draw-on-42":            {"where O has won"},
		"exactly-four":          {"has won"},
		"lost-turn":             {"\n  1 1 1 1 1 1 1 1\n", `expected: "X, column (1 to 7)> "`, `yours:    "O, column`},
		"lost-turn echo crlf":   {"\n  1 1 1 1 1 1 1 1\n", `yours:    "O, column`},
		"trailing-space":        {"\n  1\n", `yours:    "  . . . . . . . "`, "extra space at its end"},
		"collapsed":             {"before the first answer", "An empty line is missing"},
		"left-is-drawn":         {" (just Enter) 4\n", "draws: 1."},
		"one-draw-at-most":      {`draws: 2."`},
		"block-first":           {"the computer's choices", `expected: "The computer drops in column`},
		"named missed-diagonal": {" wins!!\"\n  yours:    \"Current Board\"", "Mend that first"},
		"named draw-on-42":      {"where b has won", `yours:    "It is a tie.`},
		"named lost-turn":       {"\n  Jen Bob 1 1 1 1 1 1 1\n", "yours:    (an empty line)"},
		"named draw-is-won":     {"announce a draw", `yours:    "Bob wins!!"`},
		"named silent-draw":     {"announce a draw", "no such words"},
	} {
		t.Run(quirks, func(t *testing.T) {
			report := checkStandIn(t, strings.Fields(quirks)...)
			wantContains(t, report, parts...)
			if again := checkStandIn(t, strings.Fields(quirks)...); again != report {
				t.Errorf("a second report differs %s", diff(report, again))
			}
		})
	}
}

// standInCommand returns the end of a command line that checks the stand-in as a process.
func standInCommand(t *testing.T, quirks ...string) []string {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	inTempDir(t)
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, t.TempDir())
	}
	t.Setenv("GORACE", "atexit_sleep_ms=0") // or the race detector adds a second to each session
	return append([]string{"--", self, asStandIn}, quirks...)
}

func runCheck(flags string, command []string) result {
	return runWith("", slices.Concat([]string{"check"}, strings.Fields(flags), command)...)
}

func TestCheckPassesAProcessAndShowsProgress(t *testing.T) {
	got := runAtTerminal(t, "", append([]string{"check", "-sessions=2"}, standInCommand(t, "echo")...)...)
	sessions := len(builtInCases()[check.Menu]) - defaultRandomSessions + 2
	if got.status != statusOK || got.stdout != fmt.Sprintf("Your program is right in all %d sessions.\n", sessions) {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stderr, fmt.Sprintf("Session 2 of %d", sessions))
}

func TestCheckStopsAHang(t *testing.T) {
	command := standInCommand(t, "hang")
	writeFile(t, "a.in", typed("1111111")+"\n5\n")
	got := runCheck("-timeout=0.5 a.in", command)
	if got.status != statusFailed {
		t.Errorf("status %d", got.status)
	}
	wantContains(t, got.stdout, "\n  1 1 1 1 1 1 1\n", "yours:    nothing more", "still running after 500ms", "check -timeout 500ms ")
}

func TestCheckSuggestsTheOtherDialogue(t *testing.T) {
	command := standInCommand(t, "named")
	writeFile(t, "a.in", "5\n")
	wantContains(t, runCheck("a.in", command).stdout, "add -named", "crashed (exit status 2)", "Its error output ends with")
}

func TestCheckKeepsSessionFilesWithinTheSpecification(t *testing.T) {
	command := standInCommand(t, "named")
	writeFile(t, "odd.in", "\xef\xbb\xbf\r\n Li \r\n+4\r\n\r\n4\r\n")
	got := runCheck("-named odd.in", append([]string{filepath.Join(root, "sessions", "named.in"), filepath.Join(root, "sessions", "color.in")}, command...))
	if got.status != statusOK || got.stdout != "Your program is right in all 2 sessions.\n" {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stderr, "odd.in: the specification does not say what happens at lines 1, 2, 3 and 4", "odd.in: it stops before", "color.in: skipped")
}

func TestCheckRefusals(t *testing.T) {
	inTempDir(t)
	writeFile(t, "a.in", "5\n")
	writeFile(t, "named.in", "")
	writeFile(t, "named.args", "-named\n")
	for args, problem := range map[string]string{
		"":                  "needs -- and then the command",
		"java -cp . Game":   "needs -- and then the command",
		"a.in --":           "needs -- and then the command",
		"-sessions=-1 -- x": "from 0 to",
		"-timeout=0 -- x":   "such as 30s",
		"a.in -seed=2 -- x": "no meaning with session files",
		"named.in -- x":     "need -named",
	} {
		wantRefusal(t, runCheck(args, nil), statusUsage, problem)
	}
	wantRefusal(t, runCheck("b.in -- x", nil), statusFailed, "cannot read b.in")
	wantRefusal(t, runCheck("a.in -- no-such-program -x", nil), statusFailed, `cannot start "no-such-program"`)
	wantRefusal(t, runCheck("a.in -- a.in", nil), statusFailed, `cannot start "a.in"`, "python3 game.py")
	wantRefusal(t, runCheck("a.in --", []string{"java Game"}), statusFailed, "do not put quotes")
}
