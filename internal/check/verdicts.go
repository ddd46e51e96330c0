package check

import (
	"fmt"
	"slices"

	"connect4/internal/check/program"
	"connect4/internal/lines"
)

// A Verdict is how a program does on one topic.
type Verdict struct {
	Name   string   `json:"name"`
	OK     bool     `json:"ok"`
	Judged bool     `json:"judged"` // false if other faults are in the way
	Input  []string `json:"input"`  // the answers that lead to the fault, or to what is in the way
	Detail string   `json:"detail"`
}

const inTheWay = "other faults are in the way"

func (v Verdict) inShort() string {
	switch {
	case !v.Judged:
		return "not judged (" + inTheWay + ")"
	case !v.OK:
		return "WRONG"
	case v.Detail != "":
		return "ok (" + v.Detail + ")"
	}
	return "ok"
}

// A survey is what the sessions have shown so far.
type survey struct {
	*Checker
	witnesses     []*trial // one for each fault in each session
	suspects      topics   // all that they blame
	tests, passed tally
}

// A tally counts, for each topic, the stages that test it in a session about it. Every fixed session tests wording.
type tally map[topics]int

func (t tally) add(stages []stage, about topics) {
	if about != 0 && len(stages) > 0 {
		t[wording]++
	}
	for _, s := range stages {
		for _, topic := range (about & (s.ending | s.choice | s.then)).each() {
			t[topic]++
		}
	}
}

// CheckAll goes on after a fault, and judges each topic that the cases test.
// If the program cannot be started, there are verdicts that say so, and the error.
func (c *Checker) CheckAll(cases []Case) (Result, error) {
	s := survey{Checker: c, tests: tally{}, passed: tally{}}
	byTopic := map[topics][]Case{}
	for _, one := range cases {
		byTopic[one.about] = append(byTopic[one.about], one)
		s.tests.add(c.Dialogue.stages(one.answers), one.about)
	}
	s.playAll(byTopic)
	proofs := s.blame()
	r := Result{OK: true, Started: c.err == nil}
	for _, topic := range (anyTopics | landing).each() {
		t := proofs[topic]
		if t != nil && t.fault.blame.each()[0] == topic { // one that several topics share is shown once
			r.findings = append(r.findings, finding{"== " + lines.And(t.fault.blame.each()) + " ==", t})
		} else if t == nil && topic&winning != 0 {
			t = proofs[landing]
		}
		if topic != landing && (t != nil || s.tests[topic] > 0) {
			v := s.verdict(topic, t)
			r.Topics, r.OK = append(r.Topics, v), r.OK && v.OK
		}
	}
	return r, c.err
}

// verdict is on a topic, given the trial, if any, in which it is wrong or ordinary discs are.
func (s *survey) verdict(topic topics, t *trial) Verdict {
	v := Verdict{Name: topic.String(), Input: []string{}}
	switch missed := s.tests[topic] - s.passed[topic]; {
	case t != nil:
		v.Judged, v.Input, v.Detail = t.fault.blame != landing, t.answers[:t.fault.answered], t.details()
	case s.err != nil:
		v.Detail = s.err.Error()
	case 2*missed >= s.tests[topic]:
		v.Detail = inTheWay
	case missed > 0:
		v.OK, v.Judged, v.Detail = true, true, fmt.Sprintf("other faults hide %d of its %d tests", missed, s.tests[topic])
	default:
		v.OK, v.Judged = true, true
	}
	return v
}

// playAll plays topic by topic, first those that the others need.
func (s *survey) playAll(byTopic map[topics][]Case) {
	for _, about := range []topics{wording, across, down, diagonal, badInput, fullColumn, draws, choices, scores, anyTopics} {
		s.play(byTopic[about])
		if about == wording && len(s.witnesses) > 0 && (s.witnesses[0].run.Trouble == program.TimedOut || s.witnesses[0].run.Output == "") {
			return // it hangs or is silent even in the shortest session
		}
	}
	if s.suspects&^wording == 0 { // a random session mixes all topics, so it tells nothing once a rule is broken
		if t := s.firstFailure(byTopic[0], finderOf(func(f *fault) bool { return f.blame != s.suspects }), "Random session"); t != nil {
			s.note(t)
		}
	}
}

// play gives up at a time-out, as those are dear.
func (s *survey) play(cases []Case) {
	for len(cases) > 0 {
		trials := make([]*trial, len(cases))
		timedOut := s.firstFailure(cases, func(t *trial) *fault { trials[t.number] = t; return nil }, "Playing "+cases[0].Title+":")
		cases = nil
		for _, t := range trials {
			if s.err != nil {
				return
			}
			if cases = append(cases, s.note(t)...); t == timedOut {
				return
			}
		}
	}
}

// note keeps what a trial shows. It returns the games that another topic's fault has cut off, as a new session.
func (s *survey) note(t *trial) (rest []Case) {
	faults, passed := t.diagnose()
	s.passed.add(passed, t.about)
	for _, f := range faults {
		witness := *t
		witness.fault = &f
		s.witnesses, s.suspects = append(s.witnesses, &witness), s.suspects|f.blame
		next := slices.Index(t.effects[f.answered:], startsGame)
		if others := (f.blame | f.excuses&s.suspects) &^ (t.about | landing); next >= 0 && others != 0 && f.rule != "" {
			rest = []Case{{t.Title, t.about, t.answers[f.answered+next:]}}
		}
	}
	return rest
}

// blame returns a short trial for each topic that has a fault, unless one that is already
// blamed may be the cause. So the faults with the fewest possible causes go first.
func (s *survey) blame() map[topics]*trial {
	doubt := func(t *trial) int {
		return (t.fault.blame | t.fault.excuses | anyTopics.onlyIf(t.fault.blame == wording)).count()
	}
	slices.SortStableFunc(s.witnesses, func(a, b *trial) int { return doubt(a) - doubt(b) })
	proofs, blamed := map[topics]*trial{}, topics(0)
	for _, t := range s.witnesses {
		blame := t.fault.blame
		if (blame&^falseWins|t.fault.excuses)&blamed == 0 {
			short := s.shrink(t, finderOf(func(f *fault) bool { return f.blame == blame && f.excuses&blamed == 0 }))
			for _, topic := range blame.each() {
				proofs[topic], blamed = short, blamed|topic
			}
		}
		blamed |= blame & falseWins
	}
	return proofs
}

// finderOf finds the first of a trial's faults that is wanted.
func finderOf(isWanted func(*fault) bool) finder {
	return func(t *trial) *fault {
		faults, _ := t.diagnose()
		for _, f := range faults {
			if isWanted(&f) {
				return &f
			}
		}
		return nil
	}
}
