package check

import (
	"fmt"

	"connect4/internal/check/topic"
	"connect4/internal/lines"
)

// A Verdict is how a program does on one topic.
type Verdict struct {
	Name   string   `json:"name"`
	OK     bool     `json:"ok"`
	Judged bool     `json:"judged"` // false if other faults are in the way
	Input  []string `json:"input"`  // the answers that lead to the fault, or to what is in the way
	Detail string   `json:"detail"`

	isPartial bool // it is OK, but so many of its tests are hidden that a fault may be among them
}

const inTheWay = "other faults are in the way"

// inShort returns the verdict as the table has it.
func (v Verdict) inShort() string {
	switch {
	case !v.Judged:
		return "not judged (" + inTheWay + ")"
	case !v.OK:
		return "WRONG"
	case v.isPartial:
		return "ok so far (other faults hide some of its tests)"
	}
	return "ok"
}

// result has a verdict for each topic that is tested or at fault.
func (s *survey) result(found proofs) Result {
	r := Result{OK: true, Started: s.err == nil, findings: found.findings()}
	for _, t := range topic.Judged.List() {
		proof := found.against(t)
		switch {
		case proof != nil:
			r.add(verdictByProof(t, proof))
		case s.tests[t] > 0:
			r.add(s.verdictWithoutProof(t))
		}
	}
	return r
}

func (r *Result) add(v Verdict) {
	r.Topics = append(r.Topics, v)
	r.OK = r.OK && v.OK
}

// findings has each proof once, although several topics may share one.
func (p proofs) findings() []finding {
	var all []finding
	for _, t := range topic.All.List() {
		proof := p[t]
		if proof == nil {
			continue
		}
		blamed := proof.fault.Blame.Topics.List()
		if t == blamed[0] {
			all = append(all, finding{heading: "== " + lines.And(blamed) + " ==", trial: proof})
		}
	}
	return all
}

// against returns the trial in which a topic is wrong or, for a direction, ordinary discs are. It may be nil.
func (p proofs) against(t topic.Topic) *trial {
	if p[t] == nil && topic.Directions.Has(t) {
		return p[topic.OrdinaryDiscs]
	}
	return p[t]
}

func verdictByProof(t topic.Topic, proof *trial) Verdict {
	return Verdict{
		Name:   t.String(),
		Judged: proof.fault.Blame.Topics.Has(t),
		Input:  proof.answersToFault(),
		Detail: proof.details(),
	}
}

func (s *survey) verdictWithoutProof(t topic.Topic) Verdict {
	if s.err != nil {
		return Verdict{Name: t.String(), Input: []string{}, Detail: s.err.Error()}
	}
	return verdictByTests(t, s.tests[t], s.passed[t])
}

// verdictByTests does not judge a topic if other faults hide half of its tests. A tenth is worth a warning.
func verdictByTests(t topic.Topic, tests, passed int) Verdict {
	v := Verdict{Name: t.String(), Input: []string{}}
	hidden := tests - passed
	if 2*hidden >= tests {
		v.Detail = inTheWay
		return v
	}
	v.OK = true
	v.Judged = true
	v.isPartial = 10*hidden >= tests
	if hidden > 0 {
		v.Detail = fmt.Sprintf("other faults hide %d of its %d tests", hidden, tests)
	}
	return v
}
