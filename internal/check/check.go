// Package check holds another program to the transcript of one of our dialogues.
//
// A [Dialogue] makes the cases, and keeps every input within what its
// specification settles. A [Checker] gives each to our own dialogue and to the
// [Program], and shrinks the first on which they differ. Or it
// goes on, reads the rules off the grids that the program prints, and gives a
// [Verdict] for each topic.
package check

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"connect4/internal/check/program"
	"connect4/internal/grid"
	"connect4/internal/session"
)

// A Checker compares two programs.
type Checker struct {
	Dialogue Dialogue
	Ours     Reference
	Theirs   program.Func
	Loose    bool // whether to overlook runs of spaces and blank lines
	KeepLong bool // whether to leave a failing input as it is, and not to shrink it
	Workers  int  // how many sessions run at once
	Progress func(text string)

	err error // why a program could not be started, after which no more are
}

// A trial is one case, and how the program did on it.
type trial struct {
	Case
	dialogue  Dialogue
	number    int      // in the list that is played
	shortened bool     // whether the answers are no longer the session's
	effects   []effect // of each answer
	run       program.Run
	err       error
	match     session.Match
	loosely   session.Match // as it would be if spacing were overlooked
	fault     *fault        // the one that is looked for, if it is there
}

func (t *trial) input() string { return strings.Join(t.answers, "\n") + "\n" }

// A finder returns a trial's fault of some kind, or nil.
type finder func(*trial) *fault

// difference is the finder of any fault at all.
func (t *trial) difference() *fault {
	if t.run.Trouble == program.NoTrouble && t.match.Whole() {
		return nil
	}
	return &fault{charge: charge{blame: wording, answered: t.match.Answered}}
}

// Check stops at the first session that goes wrong. The error says why the program cannot be started.
func (c *Checker) Check(cases []Case) (Result, error) {
	failed := c.firstFailure(cases, (*trial).difference, "Session")
	if failed == nil {
		return Result{OK: c.err == nil}, c.err
	}
	heading := fmt.Sprintf("Your program goes wrong in session %d of %d (%s).", failed.number+1, len(cases), failed.Title)
	return Result{findings: []finding{{heading, c.shrink(failed, (*trial).difference)}}}, c.err
}

// firstFailure returns the first of the cases that has the fault or times out. A
// time-out counts only if it repeats alone. If not, the machine was too busy,
// and fewer sessions run at once from then on.
func (c *Checker) firstFailure(cases []Case, find finder, label string) *trial {
	progress := func(done int) { c.Progress(fmt.Sprintf("%s %d of %d", label, done, len(cases))) }
	t := c.race(cases, 0, find, progress)
	for t != nil && t.run.Trouble == program.TimedOut {
		next := t.number + 1
		if t = c.race(cases[:next], t.number, find, progress); t != nil && t.run.Trouble == program.TimedOut {
			break
		}
		if c.Workers = max(1, c.Workers/2); t == nil {
			t = c.race(cases, next, find, progress)
		}
	}
	return t
}

// race returns the first trial, from a given one on, that has the fault or times
// out, whichever ends first: it stops only the runs that come after it in the list.
func (c *Checker) race(cases []Case, from int, find finder, progress func(done int)) (failed *trial) {
	ended, cancels := make(chan *trial), map[int]context.CancelFunc{}
	for next := from; ; progress(next - len(cancels)) {
		for ; next < len(cases) && len(cancels) < c.Workers && failed == nil && c.err == nil; next++ {
			ctx, cancel := context.WithCancel(context.Background())
			cancels[next] = cancel
			go func(t *trial) { ended <- c.try(ctx, t) }(&trial{Case: cases[next], dialogue: c.Dialogue, number: next})
		}
		if len(cancels) == 0 {
			return failed
		}
		t := <-ended
		delete(cancels, t.number)
		if c.err = cmp.Or(c.err, t.err); t.err != nil || failed != nil && t.number > failed.number {
			continue
		}
		if t.fault = find(t); t.fault != nil || t.run.Trouble == program.TimedOut {
			failed = t
			for number, cancel := range cancels {
				if number > t.number {
					cancel()
				}
			}
		}
	}
}

// spareAnswers follow an input whose last game is won. A right program never reads them.
// One that plays on shows it in a grid, and cannot hide it by ending with its input.
const spareAnswers = "1\n2\n3\n4\n5\n6\n7\n"

func (c *Checker) try(ctx context.Context, t *trial) *trial {
	ours, err := c.Ours.transcript(t.answers)
	input := t.input()
	end := c.Dialogue.follow(t.answers)
	if t.effects = end.effects; end.game.Winner() != grid.Nobody {
		input += spareAnswers
	}
	longest := 2*len(strings.Join(ours.Screens, "")) + len(input) // with room for CRLF and an echo
	t.run, t.err = c.Theirs(ctx, input, longest+program.FloodMargin)
	t.err = cmp.Or(err, t.err)
	if t.match = end.judge(ours, t.run.Output, c.Loose); !t.match.Whole() {
		t.loosely = end.judge(ours, t.run.Output, true)
	}
	return t
}
