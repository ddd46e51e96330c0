// Package check holds another program to the transcript of one of our dialogues.
//
// A [Dialogue] makes the cases, and keeps every input within what its
// specification settles. A [Checker] gives each to our own dialogue and to the
// [Program], and shrinks the first on which they differ to a [Finding].
package check

import (
	"context"
	"fmt"
	"strings"
	"sync"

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
	Workers  int               // how many sessions run at once
	Progress func(text string) // called by one worker at a time
}

// A trial is one input, and how the program did on it.
type trial struct {
	answers []string
	run     Run
	match   session.Match
}

func (t *trial) input() string { return strings.Join(t.answers, "\n") + "\n" }

// A Finding is the first session that differs, made short.
type Finding struct {
	trial
	dialogue      Dialogue
	title         string
	number, total int  // of the session
	shortened     bool // whether the answers are no longer the session's
}

// Check returns nil if the program agrees in every case.
func (c *Checker) Check(cases []Case) (*Finding, error) {
	inputs := make([][]string, len(cases))
	for i := range cases {
		inputs[i] = cases[i].answers
	}
	i, failed, err := c.firstFailure(inputs, func(done int) { c.Progress(fmt.Sprintf("Session %d of %d", done, len(cases))) })
	if failed == nil || err != nil {
		return nil, err
	}
	short, err := c.shrink(failed)
	return &Finding{*short, c.Dialogue, cases[i].Title, i + 1, len(cases), short != failed}, err
}

// firstFailure returns the first of the inputs that fails, whichever ends
// first: a failure stops only the runs that come after it in the list.
func (c *Checker) firstFailure(inputs [][]string, progress func(done int)) (first int, failed *trial, err error) {
	var (
		mutex   sync.Mutex
		workers sync.WaitGroup
		cancels []context.CancelFunc // of each run that has started
		done    int
	)
	first = len(inputs)
	for range c.Workers {
		workers.Add(1)
		go func() {
			defer workers.Done()
			mutex.Lock()
			defer mutex.Unlock()
			for i := len(cancels); i < first; i = len(cancels) {
				ctx, cancel := context.WithCancel(context.Background())
				cancels = append(cancels, cancel)
				mutex.Unlock()
				t, tryErr := c.try(ctx, inputs[i])
				cancel()
				mutex.Lock()
				if i < first && (tryErr != nil || t.run.Trouble != NoTrouble || !t.match.Whole()) {
					first, failed, err = i, t, tryErr
					for _, cancelLater := range cancels[i:] {
						cancelLater()
					}
				}
				done++
				progress(done)
			}
		}()
	}
	workers.Wait()
	return first, failed, err
}

func (c *Checker) try(ctx context.Context, answers []string) (*trial, error) {
	ours, err := c.Ours.transcript(answers)
	if err != nil {
		return nil, err
	}
	t := &trial{answers: answers}
	limit := floodMargin + len(t.input())
	for _, screen := range ours.Screens {
		limit += len(screen) + strings.Count(screen, "\n") // with room for CRLF
	}
	if t.run, err = c.Theirs(ctx, t.input(), limit); err != nil {
		return nil, err
	}
	t.match = c.Dialogue.judge(ours, t.run.Output, c.Loose)
	return t, nil
}
