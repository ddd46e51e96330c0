package check

import (
	"cmp"
	"slices"

	"connect4/internal/check/blame"
	"connect4/internal/check/cases"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
)

// A survey plays all the cases, and keeps what they show.
type survey struct {
	*Checker
	byCoverage map[topic.Set][]cases.Case

	witnesses []*trial    // one for each fault in each session
	suspected blame.Blame // by any of them
	tests     tally
	passed    tally
}

// A tally counts the tests of each topic.
type tally map[topic.Topic]int

// add counts those of a session's tests that it was made for. Every session but a random one tests wording, once.
func (t tally) add(tests []blame.Test, covers topic.Set) {
	if covers != topic.None && len(tests) > 0 {
		t[topic.Wording]++
	}
	for _, test := range tests {
		for _, tested := range test.Among(covers).List() {
			t[tested]++
		}
	}
}

func newSurvey(c *Checker, all []cases.Case) *survey {
	s := &survey{Checker: c, byCoverage: map[topic.Set][]cases.Case{}, tests: tally{}, passed: tally{}}
	for _, one := range all {
		s.byCoverage[one.Covers] = append(s.byCoverage[one.Covers], one)
		s.tests.add(blame.Tests(c.Dialogue, one.Answers), one.Covers)
	}
	return s
}

// playingOrder has first the topics that the others need.
var playingOrder = []topic.Topic{
	topic.Across, topic.Down, topic.Diagonal,
	topic.BadInput, topic.FullColumn,
	topic.Draw, topic.Computer, topic.Score,
}

func (s *survey) playAll() {
	s.play(s.byCoverage[topic.Of(topic.Wording)])
	if s.isHopeless() {
		return
	}
	for _, t := range playingOrder {
		s.play(s.byCoverage[topic.Of(t)])
	}
	files := s.byCoverage[topic.Judged]
	s.play(files)

	// A random session mixes all topics, so it tells nothing once a rule is broken.
	breaksNoRule := s.suspected.Topics.Without(topic.Wording) == topic.None
	if breaksNoRule {
		s.playRandom(s.byCoverage[topic.None])
	}
}

// isHopeless reports whether the program has hung, or stayed silent, in the first session.
func (s *survey) isHopeless() bool {
	if len(s.witnesses) == 0 {
		return false
	}
	first := s.witnesses[0]
	return first.timedOut() || first.Run.Output == ""
}

// play plays the cases of one topic, and again any games that another topic's
// fault has cut off. It gives up at a time-out, as those are dear.
func (s *survey) play(waiting []cases.Case) {
	for len(waiting) > 0 {
		trials := s.playUntilTimeout(waiting)
		waiting = nil
		for _, t := range trials {
			waiting = append(waiting, s.note(t)...)
			if t.timedOut() {
				return
			}
		}
	}
}

// playUntilTimeout returns the trials in their order, or none if the program could not be started.
func (s *survey) playUntilTimeout(all []cases.Case) []*trial {
	trials := make([]*trial, len(all))
	keep := func(t *trial) *blame.Fault {
		trials[t.number] = t
		return nil
	}
	timedOut := s.firstFailure(all, keep, "Playing "+all[0].Title+":")
	switch {
	case s.err != nil:
		return nil
	case timedOut != nil:
		return trials[:timedOut.number+1]
	}
	return trials
}

// playRandom stops at the first fault that the fixed cases have not shown.
func (s *survey) playRandom(all []cases.Case) {
	isNew := func(f *blame.Fault) bool { return f.Blame != s.suspected }
	if t := s.firstFailure(all, finderOf(isNew), "Random session"); t != nil {
		s.note(t)
	}
}

// note keeps what a trial shows. It returns the games that are still to be played, if any, as a new case.
func (s *survey) note(t *trial) (rest []cases.Case) {
	diagnosis := t.Diagnose()
	s.passed.add(diagnosis.Passed, t.Covers)
	for _, fault := range diagnosis.Faults {
		witness := *t
		witness.fault = fault
		s.witnesses = append(s.witnesses, &witness)
		s.suspected = s.suspected.Plus(fault.Blame)
		if s.isFromOtherTopic(fault, t.Covers) {
			rest = gamesAfterFault(&witness)
		}
	}
	return rest
}

// isFromOtherTopic reports whether a rule may be broken for a reason that a session was not made to test.
func (s *survey) isFromOtherTopic(fault *blame.Fault, covers topic.Set) bool {
	if fault.IsDifference() {
		return false
	}
	own := covers.With(topic.OrdinaryDiscs) // If those go wrong, they will in any other game too.
	blamesOthers := fault.Blame.Without(own) != blame.Blame{}
	return blamesOthers || fault.Excuses.AreAmong(s.suspected.Without(own))
}

// gamesAfterFault returns the rest of a session as a case, if another game starts in it.
func gamesAfterFault(t *trial) []cases.Case {
	answered := t.fault.Answered
	toNextGame := slices.Index(t.effects[answered:], script.StartsGame)
	if toNextGame < 0 {
		return nil
	}
	rest := t.Case
	rest.Answers = t.Answers[answered+toNextGame:]
	return []cases.Case{rest}
}

// proofs has a short trial for each topic that is at fault.
type proofs map[topic.Topic]*trial

// prove drops each fault that one already blamed may have caused. So the faults
// with the fewest possible causes go first.
func (s *survey) prove() proofs {
	slices.SortStableFunc(s.witnesses, func(a, b *trial) int {
		return cmp.Compare(a.fault.Doubt(), b.fault.Doubt())
	})
	found := proofs{}
	var known blame.Blame
	for _, witness := range s.witnesses {
		blamed := witness.fault.Blame
		isExplained := blamed.Topics.Overlaps(known.Topics) || witness.fault.Excuses.AreAmong(known)
		if !isExplained {
			proof := s.shrinkUnexcused(witness, known)
			for _, t := range blamed.Topics.List() {
				found[t] = proof
			}
			known = known.Plus(blamed)
		}
		// A false win explains other faults even if its own direction is already known to be wrong.
		known.IsFalseWin = known.IsFalseWin || blamed.IsFalseWin
	}
	return found
}

// shrinkUnexcused shortens a witness, as long as it keeps its blame and nothing known explains it.
func (s *survey) shrinkUnexcused(witness *trial, known blame.Blame) *trial {
	isSameFault := func(f *blame.Fault) bool {
		return f.Blame == witness.fault.Blame && !f.Excuses.AreAmong(known)
	}
	return s.shrink(witness, finderOf(isSameFault))
}
