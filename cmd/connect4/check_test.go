package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"connect4/internal/check"
	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/script"
)

var builtInCases = sync.OnceValue(func() [][]cases.Case {
	return [][]cases.Case{script.Menu: cases.BuiltIn(script.Menu, 0, 1), script.Named: cases.BuiltIn(script.Named, 0, 1)}
})

// checkerOf checks the stand-in within this process, which is quick.
func checkerOf(quirks []string) *check.Checker {
	named := slices.Contains(quirks, "named")
	checker := check.Checker{Ours: ourDialogue(named), Loose: slices.Contains(quirks, "-loose"), Workers: 3, Progress: func(string) {}}
	if named {
		checker.Dialogue = script.Named
	}
	checker.Theirs = func(_ context.Context, input string, _ int) (run program.Run, _ error) {
		var out strings.Builder
		defer func() {
			if run.Output = out.String(); recover() != nil {
				run.Trouble = program.Crashed
			}
		}()
		runStandIn(strings.NewReader(input), &out, quirks)
		return run, nil
	}
	return &checker
}

// verdictsOn returns the topics in which the stand-in is wrong, and those that are not judged.
func verdictsOn(t *testing.T, quirks ...string) (wrong, unjudged string) {
	t.Helper()
	checker := checkerOf(quirks)
	checker.KeepLong = true
	verdicts, err := checker.CheckAll(builtInCases()[checker.Dialogue])
	must(t, err)
	for _, v := range verdicts.Topics {
		if !v.Judged {
			unjudged += " " + v.Name
		} else if !v.OK {
			wrong += " " + v.Name
		}
	}
	if verdicts.OK != (wrong+unjudged == "") {
		t.Errorf("%s: %+v", quirks, verdicts)
	}
	return strings.TrimSpace(wrong), strings.TrimSpace(unjudged)
}

// checkStandIn returns the report of the first difference.
func checkStandIn(t *testing.T, quirks ...string) string {
	t.Helper()
	checker := checkerOf(quirks)
	result, err := checker.Check(builtInCases()[checker.Dialogue])
	must(t, err)
	return result.Report(func(string) []string { return []string{"again"} })
}

func TestCheckReportsTheFirstDifference(t *testing.T) {
	keepSavedInputs(t)
	for quirks, parts := range map[string][]string{
		"rising:not-one-cell":          {"diagonal lines", "has won", `expected: "  . . . `},
		"lost-turn echo crlf":          {"\n  1 6 6 6 6 6 6 6\n", `expected: "X, column (1 to 7)> "`, `yours:    "O, column`},
		"trailing-space":               {"\n  1\n", `yours:    "  . . . . . . . "`, "extra space at its end. (-loose allows it.)"},
		"collapsed":                    {"before the first answer", "An empty line is missing before yours. (-loose allows it.)"},
		"left-is-drawn":                {" (just Enter) 4\n", "draws: 1."},
		"never-quits":                  {"expected: nothing more"},
		"named across:never":           {" wins!!\"\n  yours:    \"Current Board\"", "Mend that first"},
		"named draw-on-42":             {"where b has won", `yours:    "It is a tie.`},
		"named draw:NAME2_won!":        {"announce a draw", ` won!"`},
		"named silent-draw":            {"announce a draw", "nothing of the kind"},
		"named empty-board-after-draw": {"the full board", `yours:    ". . . . . . . "`},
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

func TestLooseIsNotNamedWhereItWouldNotHelp(t *testing.T) {
	keepSavedInputs(t)
	for quirks, part := range map[string]string{"named lost-turn": `yours:    "Current Board"`, "collapsed Bye.=>Ciao.": "An empty line is missing"} {
		if report := checkStandIn(t, strings.Fields(quirks)...); strings.Contains(report, "-loose") || !strings.Contains(report, part) {
			t.Errorf("%s:\n%s", quirks, report)
		}
	}
}

func TestEachWrongTopicHasAShortInput(t *testing.T) {
	keepSavedInputs(t)
	verdicts, err := checkerOf([]string{"named", "other-words", "cuts-fractions", "down:first-player"}).CheckAll(builtInCases()[script.Named])
	must(t, err)
	for i, most := range []int{0, 4, 0, 0, 10, 0, 0} {
		if v := verdicts.Topics[i]; len(v.Input) > most || most > 0 && len(v.Input) == 0 {
			t.Errorf("%s: %q", v.Name, v.Input)
		}
	}
	wantContains(t, verdicts.Report(func(string) []string { return []string{"again"} }),
		"== wording ==", "Connect Four.", "== bad-input ==\n\nYour program must refuse", "== down ==\n\nThe game is over, but", "  again\n", "  down         WRONG\n", "  across       ok\n")
}

// keepSavedInputs puts the files that a report names where the test's end removes them.
func keepSavedInputs(t *testing.T) {
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, t.TempDir())
	}
}

// standInCommand returns the end of a command line that checks the stand-in as a process.
func standInCommand(t *testing.T, quirks ...string) []string {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	inTempDir(t)
	keepSavedInputs(t)
	t.Setenv("GORACE", "atexit_sleep_ms=0") // or the race detector adds a second to each session
	return append([]string{"--", self, asStandIn}, quirks...)
}

func runCheck(flags string, command []string) result {
	return runWith("", slices.Concat([]string{"check"}, strings.Fields(flags), command)...)
}

func TestCheckPassesAProcessAndShowsProgress(t *testing.T) {
	got := runAtTerminal(t, "", append([]string{"check", "-sessions=2"}, standInCommand(t, "echo")...)...)
	sessions := len(builtInCases()[script.Menu]) + 2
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

func TestCheckAllAsTextAndAsJSON(t *testing.T) {
	command := standInCommand(t, "named", "column.=>column")
	writeFile(t, "a.in", "Jen\nBob\n0\n"+typed("1212121"))
	writeFile(t, "b.in", "Jen\nBob\n"+typed("1212121"))
	if got := runCheck("-named a.in", command); !strings.Contains(got.stderr, "-all") || strings.Contains(got.stdout, "-all") {
		t.Errorf("%+v", got)
	}
	if got := runCheck("-named -all b.in", command); got != (result{statusOK, "  wording  ok\n  down     ok\nYour program is right in this session.\n", ""}) {
		t.Errorf("%+v", got)
	}
	got := runCheck("-named -json a.in", command)
	if got.status != statusFailed || got.stderr != "" || !json.Valid([]byte(got.stdout)) {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stdout, `{"ok":false,"started":true,"topics":[{"name":"wording","ok":false,"judged":true,"input":["Jen","Bob","0"],"detail":"It happens`,
		`{"name":"bad-input","ok":true,"judged":true,"input":[],"detail":""}`)
	got = runCheck("-json -- no-such-program", nil)
	if got.status != statusFailed || strings.Count(got.stdout, `"ok":false,"judged":false`) != 9 {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stdout, `{"ok":false,"started":false,`, "cannot start")
	wantRefusal(t, runCheck("-all -- no-such-program", nil), statusFailed, "cannot start")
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
	wantRefusal(t, runCheck("a.in -- a.in", nil), statusFailed, `cannot start "a.in"`, program.Python()+" game.py")
	wantRefusal(t, runCheck("a.in --", []string{"java Game"}), statusFailed, "do not put quotes")
}
