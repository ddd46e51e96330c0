// Package blame tells which topic is at fault when a session goes wrong.
//
// It first observes: the session is cut into stages, one for each grid that is due,
// and facts are read off the screen at each. Then it blames: the first rule of a
// table that those facts break gives the [Fault]. Package check walks through an example.
package blame

import (
	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/session"
)

// Evidence is a case, and what a program did with it.
type Evidence struct {
	cases.Case
	Dialogue script.Dialogue
	Ours     session.Transcript
	Run      program.Run
	Match    screen.Match
}

// A Diagnosis is all that one session shows.
type Diagnosis struct {
	Faults []*Fault // at most one of wording, and then at most one broken rule
	Passed []Test
}

// A Test is what one stage of a session covers.
type Test = topic.Set

// Tests returns all that a right program passes in a session.
func Tests(dialogue script.Dialogue, answers []string) []Test {
	var tests []Test
	for _, s := range stagesOf(dialogue, answers) {
		tests = append(tests, s.covers())
	}
	return tests
}

// Diagnose reads a session up to the first broken rule. Nothing after that
// counts, since the program is then in another game than ours.
func (e *Evidence) Diagnose() Diagnosis { return e.diagnoseBy(rules) }

func (e *Evidence) diagnoseBy(table []rule) Diagnosis {
	difference := e.Difference()
	if difference == nil {
		return Diagnosis{Passed: Tests(e.Dialogue, e.Answers)}
	}
	stages := stagesOf(e.Dialogue, e.Answers)
	difference.Excuses = e.excusesForDifference(stages)

	observer := newObserver(e)
	var passed []Test
	for i := range len(stages) - 1 {
		f := observer.observe(stages[i], stages[i+1])
		if broken := firstBroken(table, f); broken != nil {
			return Diagnosis{Faults: faultsWith(broken.fault(f), difference, f), Passed: passed}
		}
		passed = append(passed, passedBy(f))
	}
	return Diagnosis{Faults: []*Fault{difference}, Passed: passed}
}

func firstBroken(table []rule, f *facts) *rule {
	for i := range table {
		if table[i].isBroken(f) {
			return &table[i]
		}
	}
	return nil
}

// passedBy returns the test of a stage at which no rule is broken. A score is not passed unless it can be read.
func passedBy(f *facts) Test {
	if f.showsScore() {
		return f.here.covers()
	}
	return f.here.covers().Without(topic.Score)
}

// faultsWith returns a broken rule's fault, and before it the first difference, unless that is its result.
func faultsWith(broken, difference *Fault, f *facts) []*Fault {
	if f.differsBefore(f.here) {
		return []*Fault{difference, broken}
	}
	mayOnlyBeDrawnWrongly := broken.Blame.Topics.Has(topic.OrdinaryDiscs) && f.Run.EndedWell()
	if mayOnlyBeDrawnWrongly {
		difference.Excuses = broken.Excuses
		difference.Excuses.Topics = broken.Excuses.Topics.Without(topic.OrdinaryDiscs)
		return []*Fault{difference, broken}
	}
	return []*Fault{broken}
}
