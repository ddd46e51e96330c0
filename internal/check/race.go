package check

import (
	"cmp"
	"context"
	"fmt"

	"connect4/internal/check/cases"
)

// A race plays several cases at once, with the outcome that they would have one by one.
type race struct {
	*Checker
	cases []cases.Case
	find  finder
	label string // for the progress

	running map[int]context.CancelFunc // by the number of the case
	ended   chan *trial
}

// firstFailure returns the first of the cases that has the fault or times out, or nil.
//
// A time-out counts only if it repeats alone. If not, the machine was too busy,
// and fewer sessions run at once from then on.
func (c *Checker) firstFailure(all []cases.Case, find finder, label string) *trial {
	r := race{
		Checker: c,
		cases:   all,
		find:    find,
		label:   label,
		running: map[int]context.CancelFunc{},
		ended:   make(chan *trial),
	}
	from := 0
	for {
		failed := r.run(from, len(all))
		if failed == nil || !failed.timedOut() {
			return failed
		}
		from = failed.number + 1
		alone := r.run(failed.number, from)
		if alone == nil || !alone.timedOut() {
			c.Workers = max(1, c.Workers/2)
		}
		if alone != nil {
			return alone
		}
	}
}

// run plays the cases from one number up to another, and returns the first that fails.
func (r *race) run(from, to int) *trial {
	var failed *trial
	next := from
	for {
		isOpen := failed == nil && r.err == nil
		for isOpen && next < to && len(r.running) < r.Workers {
			r.start(next)
			next++
		}
		if len(r.running) == 0 {
			return failed
		}

		t := r.wait()
		isEarliest := failed == nil || t.number < failed.number
		if isEarliest && r.fails(t) {
			failed = t
			r.stopAfter(t.number)
		}
		done := next - len(r.running)
		r.Progress(fmt.Sprintf("%s %d of %d", r.label, done, len(r.cases)))
	}
}

func (r *race) start(number int) {
	ctx, cancel := context.WithCancel(context.Background())
	r.running[number] = cancel
	go func() {
		defer cancel()
		r.ended <- r.try(ctx, r.cases[number], number)
	}()
}

// wait returns the next trial to end.
func (r *race) wait() *trial {
	t := <-r.ended
	delete(r.running, t.number)
	r.err = cmp.Or(r.err, t.err)
	return t
}

// fails looks for the fault in a trial.
func (r *race) fails(t *trial) bool {
	if t.err != nil {
		return false
	}
	t.fault = r.find(t)
	return t.fault != nil || t.timedOut()
}

// stopAfter stops the cases that can no longer be the first to fail.
func (r *race) stopAfter(failed int) {
	for number, cancel := range r.running {
		if number > failed {
			cancel()
		}
	}
}
