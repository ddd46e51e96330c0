package check

import (
	"context"
	"strings"

	"connect4/internal/check/blame"
	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/grid"
	"connect4/internal/session"
)

// A trial is one case, and how the program did on it.
type trial struct {
	blame.Evidence
	number  int             // in the list that is played
	effects []script.Effect // of each answer
	loosely screen.Match    // as it would be if spacing were overlooked
	err     error           // why a program could not be started

	fault       *blame.Fault // the one that is looked for, if it is there
	isShortened bool         // whether the answers are no longer the session's
}

// A finder returns a trial's fault of some kind, or nil.
type finder func(*trial) *blame.Fault

// anyDifference is the finder of any fault at all.
func anyDifference(t *trial) *blame.Fault { return t.Difference() }

// finderOf finds the first of a trial's faults that is wanted.
func finderOf(isWanted func(*blame.Fault) bool) finder {
	return func(t *trial) *blame.Fault {
		for _, fault := range t.Diagnose().Faults {
			if isWanted(fault) {
				return fault
			}
		}
		return nil
	}
}

func (t *trial) input() string { return strings.Join(t.Answers, "\n") + "\n" }

func (t *trial) timedOut() bool { return t.Run.Trouble == program.TimedOut }

// answersToFault returns those that lead to the trial's fault.
func (t *trial) answersToFault() []string { return t.Answers[:t.fault.Answered] }

// spareAnswers follow an input whose last game is won. A right program never reads them.
// One that plays on shows it in a grid, and cannot hide it by ending with its input.
const spareAnswers = "1\n2\n3\n4\n5\n6\n7\n"

// try gives a case to both programs, and compares what they print.
func (c *Checker) try(ctx context.Context, one cases.Case, number int) *trial {
	followed := c.Dialogue.Follow(one.Answers...)
	t := &trial{
		Evidence: blame.Evidence{Case: one, Dialogue: c.Dialogue},
		number:   number,
		effects:  followed.Effects,
	}
	ours, err := c.Ours.transcript(one.Answers)
	if err != nil {
		t.err = err
		return t
	}
	t.Ours = ours

	input := t.input()
	if followed.Game.Winner() != grid.Nobody {
		input += spareAnswers
	}
	t.Run, t.err = c.Theirs(ctx, input, outputLimit(ours, input))
	t.Match = screen.Compare(ours, &followed.State, t.Run.Output, c.Loose)
	if !t.Match.Whole() {
		t.loosely = screen.Compare(ours, &followed.State, t.Run.Output, true)
	}
	return t
}

// outputLimit returns how much a program may print before it is stopped.
func outputLimit(ours session.Transcript, input string) int {
	limit := len(input) // for an echo
	for _, text := range ours.Screens {
		limit += 2 * len(text) // enough for CRLF
	}
	return limit + program.FloodMargin
}
