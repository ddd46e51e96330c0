package check

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/script"
	"connect4/internal/check/script/scripttest"
)

// parrot is a reference that only asks again and again.
func parrot(in io.Reader, out io.Writer) error {
	answers := bufio.NewScanner(in)
	fmt.Fprint(out, "> ")
	for answers.Scan() {
		fmt.Fprintf(out, "%s!\n> ", answers.Text())
	}
	return nil
}

// checkerOf returns a Checker whose program is the parrot, changed by a fault.
func checkerOf(fault func(ctx context.Context, answers []string, run *program.Run)) *Checker {
	theirs := func(ctx context.Context, input string, _ int) (program.Run, error) {
		input = strings.TrimSuffix(input, spareAnswers)
		var out strings.Builder
		err := parrot(strings.NewReader(input), &out)
		run := program.Run{Output: out.String()}
		answers := strings.Split(strings.TrimSuffix(input, "\n"), "\n")
		fault(ctx, answers, &run)
		return run, err
	}
	return &Checker{Ours: parrot, Theirs: theirs, Workers: 4, Progress: func(string) {}}
}

// firstFailureOf plays a session for each answer.
func firstFailureOf(c *Checker, answers ...string) *trial {
	var all []cases.Case
	for _, answer := range answers {
		all = append(all, cases.Case{Answers: []string{answer}})
	}
	return c.firstFailure(all, anyDifference, "")
}

func TestTheFirstFailureInTheListIsReportedWhicheverEndsFirst(t *testing.T) {
	endlessStarted, endlessStopped := make(chan struct{}), make(chan struct{})
	c := checkerOf(func(ctx context.Context, answers []string, run *program.Run) {
		run.Trouble = program.Crashed
		switch answers[0] {
		case "slow":
			<-endlessStopped
		case "endless":
			close(endlessStarted)
			<-ctx.Done()
			close(endlessStopped)
		case "quick":
			<-endlessStarted
		}
	})
	if failed := firstFailureOf(c, "slow", "quick", "endless"); failed.Answers[0] != "slow" || c.err != nil {
		t.Errorf("%+v, %v", failed, c.err)
	}
}

func TestShrinkingKeepsToSettledInputsAndFindsAShortOne(t *testing.T) {
	for losesOutput, most := range map[bool]int{false: 4, true: 12} {
		random := rand.New(rand.NewPCG(1, 0))
		for range 20 {
			c := checkerOf(func(_ context.Context, answers []string, run *program.Run) {
				scripttest.WantSettled(t, script.Menu, answers)
				if slices.Contains(answers, "bad") && losesOutput {
					*run = program.Run{Trouble: program.Crashed}
				}
				run.Output = strings.ReplaceAll(run.Output, "bad!", "bad?")
			})
			answers := slices.Concat(scripttest.Jumble(random), []string{"bad"}, scripttest.Jumble(random))
			result, err := c.Check([]cases.Case{{Answers: script.Menu.Follow(answers...).Finish()}})
			if err != nil || result.OK || len(result.findings[0].Answers) > most {
				t.Fatalf("%+v, %v", result, err)
			}
		}
	}
}

func TestAProgramThatAlwaysHangsIsRunAFewTimesOnly(t *testing.T) {
	var runs atomic.Int32
	c := checkerOf(func(_ context.Context, _ []string, run *program.Run) {
		runs.Add(1)
		run.Trouble = program.TimedOut
	})
	c.Workers = 1
	long := cases.Random(script.Menu, rand.New(rand.NewPCG(1, 0)))
	if result, _ := c.Check([]cases.Case{long, long, long}); result.findings == nil || runs.Load() > 6 {
		t.Errorf("%d runs found %+v", runs.Load(), result)
	}
}

func TestAllTopicsOfAProgramThatAlwaysHangsTakeAFewRunsOnly(t *testing.T) {
	var runs atomic.Int32
	c := checkerOf(func(_ context.Context, _ []string, run *program.Run) {
		runs.Add(1)
		*run = program.Run{Trouble: program.TimedOut}
	})
	verdicts, err := c.CheckAll(cases.BuiltIn(script.Menu, 5, 1))
	passesAny := slices.ContainsFunc(verdicts.Topics, func(v Verdict) bool { return v.OK })
	if err != nil || runs.Load() > 6 || passesAny {
		t.Errorf("%d runs gave %+v, %v", runs.Load(), verdicts, err)
	}
}

func TestATimeOutCountsOnlyIfItRepeatsAlone(t *testing.T) {
	var runs, running atomic.Int32
	c := checkerOf(func(_ context.Context, answers []string, run *program.Run) {
		defer running.Add(-1)
		if running.Add(1) > 1 || runs.Add(1) == 1 {
			run.Trouble = program.TimedOut
		} else if answers[0] == "bad" {
			run.Trouble = program.Crashed
		}
		runtime.Gosched()
	})
	failed := firstFailureOf(c, "a", "b", "c", "d", "e", "bad", "f")
	if c.err != nil || failed.number != 5 || failed.Run.Trouble != program.Crashed || c.Workers > 2 {
		t.Errorf("%d workers found %+v, %v", c.Workers, failed, c.err)
	}
}

func TestWhatAProgramPrintsStaysText(t *testing.T) {
	noise := "\x1b[2J\r\x9b\u009b" + strings.Repeat("x", 10_000) + "\n"
	c := checkerOf(func(_ context.Context, _ []string, run *program.Run) {
		*run = program.Run{Output: noise, Stderr: strings.Repeat(noise, 99) + "the end\n", Trouble: program.Crashed}
	})
	result, _ := c.Check([]cases.Case{{Answers: []string{script.Quit}}})
	report := result.findings[0].details()
	drivesTerminal := strings.ContainsAny(report, "\x1b\r\u009b")
	if drivesTerminal || len(report) > 3000 || !strings.Contains(report, "the end") {
		t.Errorf("%q", report)
	}
}
