// Package check holds another program to the transcript of one of our dialogues.
//
// A [Dialogue] makes the cases, and keeps every input within what its
// specification settles. A [Checker] gives each to our own dialogue and to the
// [Program], and shrinks the first on which they differ to a [Finding]. Or it
// goes on, reads the rules off the grids that the program prints, and gives a
// [Verdict] for each topic.
package check

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"connect4/internal/grid"
	"connect4/internal/session"
)

// A Program runs to its end on one input. Its output is cut at a limit, in
// bytes. An error means that it could not be started.
type Program func(ctx context.Context, input string, limit int) (Run, error)

// A Run is what a program did.
type Run struct {
	Output  string
	Stderr  string // the end of it
	Trouble Trouble
	Detail  string // the exit status, or the limit that was passed
}

// Trouble is a bad way for a run to end.
type Trouble uint8

const (
	NoTrouble Trouble = iota
	Crashed
	TimedOut
	Flooded
)

// floodMargin is how much more than our dialogue a program may print.
const floodMargin = 1 << 20

// A Checker compares two programs.
type Checker struct {
	Dialogue Dialogue
	Ours     Reference
	Theirs   Program
	Loose    bool              // whether to overlook runs of spaces and blank lines
	KeepLong bool              // whether to leave a failing input as it is, and not to shrink it
	Workers  int               // how many sessions run at once
	Progress func(text string) // called by one worker at a time
}

// A trial is one input, and how the program did on it.
type trial struct {
	number  int // in the list that is played
	answers []string
	run     Run
	match   session.Match
	loosely session.Match // as it would be if spacing were overlooked
	fault   *fault        // the one that is looked for, if it is there
}

func (t *trial) input() string { return strings.Join(t.answers, "\n") + "\n" }

// A finder returns a trial's fault of some kind, or nil. It may be called for several trials at once.
type finder func(*trial) *fault

// difference is the finder of any fault at all.
func (t *trial) difference() *fault {
	if t.run.Trouble == NoTrouble && t.match.Whole() {
		return nil
	}
	return &fault{blame: wording, answered: t.match.Answered}
}

// A Finding is a session that goes wrong, made short.
type Finding struct {
	trial
	dialogue      Dialogue
	title         string
	number, total int  // of the session
	shortened     bool // whether the answers are no longer the session's
}

// Check returns nil if the program agrees in every case.
func (c *Checker) Check(cases []Case) (*Finding, error) {
	failed, err := c.play(cases, (*trial).difference, 0, len(cases))
	if failed == nil || err != nil {
		return nil, err
	}
	short, err := c.shrink(failed, (*trial).difference)
	return &Finding{*short, c.Dialogue, cases[failed.number].Title, failed.number + 1, len(cases), short != failed}, err
}

// play is firstFailure for some of all the cases, after so many others.
func (c *Checker) play(cases []Case, find finder, after, total int) (*trial, error) {
	inputs := make([][]string, len(cases))
	for i := range cases {
		inputs[i] = cases[i].answers
	}
	return c.firstFailure(inputs, find, func(done int) { c.Progress(fmt.Sprintf("Session %d of %d", after+done, total)) })
}

// firstFailure returns the first of the inputs that has the fault or times out. A
// time-out counts only if it repeats alone. If not, the machine was too busy,
// and fewer sessions run at once from then on.
func (c *Checker) firstFailure(inputs [][]string, find finder, progress func(done int)) (*trial, error) {
	t, err := c.race(inputs, 0, find, progress)
	for t != nil && t.run.Trouble == TimedOut {
		if t, err = c.try(context.Background(), inputs, t.number, find); err != nil || t.run.Trouble == TimedOut {
			break
		}
		if c.Workers = max(1, c.Workers/2); t.fault == nil {
			t, err = c.race(inputs, t.number+1, find, progress)
		}
	}
	return t, err
}

// race returns the first trial, from a given one on, that has the fault or times
// out, whichever ends first: it stops only the runs that come after it in the list.
func (c *Checker) race(inputs [][]string, from int, find finder, progress func(done int)) (failed *trial, err error) {
	var (
		mutex   sync.Mutex
		workers sync.WaitGroup
		cancels []context.CancelFunc // of each run that has started
	)
	first, done := len(inputs), from
	for range c.Workers {
		workers.Add(1)
		go func() {
			defer workers.Done()
			mutex.Lock()
			defer mutex.Unlock()
			for i := from + len(cancels); i < first; i = from + len(cancels) {
				ctx, cancel := context.WithCancel(context.Background())
				cancels = append(cancels, cancel)
				mutex.Unlock()
				t, tryErr := c.try(ctx, inputs, i, find)
				cancel()
				mutex.Lock()
				if i < first && (tryErr != nil || t.fault != nil || t.run.Trouble == TimedOut) {
					first, failed, err = i, t, tryErr
					for _, cancelLater := range cancels[i-from:] {
						cancelLater()
					}
				}
				done++
				progress(done)
			}
		}()
	}
	workers.Wait()
	return failed, err
}

// spareAnswers follow an input whose last game is won. A right program never reads them.
// One that plays on shows it in a grid, and cannot hide it by ending with its input.
const spareAnswers = "1\n2\n3\n4\n5\n6\n7\n"

func (c *Checker) try(ctx context.Context, inputs [][]string, number int, find finder) (*trial, error) {
	t := &trial{number: number, answers: inputs[number]}
	ours, err := c.Ours.transcript(t.answers)
	if err != nil {
		return nil, err
	}
	input := t.input()
	if end, _ := c.Dialogue.follow(t.answers); end.game.Winner() != grid.Nobody {
		input += spareAnswers
	}
	limit := floodMargin + len(input)
	for _, screen := range ours.Screens {
		limit += len(screen) + strings.Count(screen, "\n") // with room for CRLF
	}
	if t.run, err = c.Theirs(ctx, input, limit); err != nil {
		return nil, err
	}
	if t.match = c.Dialogue.judge(ours, t.run.Output, c.Loose); !t.match.Whole() {
		t.loosely = c.Dialogue.judge(ours, t.run.Output, true)
	}
	t.fault = find(t)
	return t, nil
}
