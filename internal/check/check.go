package check

import (
	"fmt"

	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/script"
)

// A Checker compares two programs.
type Checker struct {
	Dialogue script.Dialogue
	Ours     Reference
	Theirs   program.Func
	Loose    bool // whether to overlook runs of spaces and blank lines
	KeepLong bool // whether to leave a failing input as it is, and not to shrink it
	Workers  int  // how many sessions run at once
	Progress func(text string)

	err error // why a program could not be started, after which no more are
}

// A Result is all that is known of a program. Only CheckAll gives what JSON shows.
type Result struct {
	OK      bool      `json:"ok"`
	Started bool      `json:"started"`
	Topics  []Verdict `json:"topics"`

	findings []finding
}

// A finding is a short trial that goes wrong.
type finding struct {
	heading string
	*trial
}

// Check stops at the first session that goes wrong. The error says why the program cannot be started.
func (c *Checker) Check(all []cases.Case) (Result, error) {
	failed := c.firstFailure(all, anyDifference, "Session")
	if failed == nil {
		return Result{OK: c.err == nil}, c.err
	}
	found := finding{
		heading: fmt.Sprintf("Your program goes wrong in session %d of %d (%s).", failed.number+1, len(all), failed.Title),
		trial:   c.shrink(failed, anyDifference),
	}
	return Result{findings: []finding{found}}, c.err
}

// CheckAll goes on after a fault, and judges each topic that the cases test.
// If the program cannot be started, there are verdicts that say so, and the error.
func (c *Checker) CheckAll(all []cases.Case) (Result, error) {
	s := newSurvey(c, all)
	s.playAll()
	proofs := s.prove()
	return s.result(proofs), c.err
}
