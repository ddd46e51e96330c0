package check

import (
	"cmp"
	"slices"

	"connect4/internal/check/cases"
)

// Shrinking is limited in runs and not in time, so that its result is the same on any machine.
const (
	shrinkRuns  = 120
	timeoutCost = shrinkRuns / 2 // what an input counts for when it uses up the time limit, twice
	shrinkBatch = 24             // the inputs that are prepared at a time
)

// A shrinker looks for a shorter input that still fails.
type shrinker struct {
	*Checker
	find  finder
	best  *trial
	tried []cases.Case
	spent int // of shrinkRuns

	// lostOutput means that a crash or a hang has swallowed the end of the
	// output, so that the difference only seems to come early.
	lostOutput bool
}

// shrink returns the shortest trial that it finds with the same kind of fault.
func (c *Checker) shrink(failed *trial, find finder) *trial {
	if c.KeepLong {
		return failed
	}
	s := shrinker{Checker: c, find: find, best: failed}
	s.cutAfterFault()
	for {
		batch := s.candidates()
		if len(batch) == 0 {
			return s.best
		}
		s.tryAll(batch)
	}
}

// cutAfterFault ends the input as soon as it can. If the fault goes with the rest, then that is where it was.
func (s *shrinker) cutAfterFault() {
	whole := s.best
	cut := s.Dialogue.Follow(whole.answersToFault()...).Finish()
	if len(cut) < len(whole.Answers) {
		s.tryAll([]cases.Case{s.caseOf(cut)})
		s.lostOutput = s.best == whole
	}
}

// caseOf returns the failing case with other answers.
func (s *shrinker) caseOf(answers []string) cases.Case {
	other := s.best.Case
	other.Answers = answers
	return other
}

// needed returns the answers without which a trial's fault would not show.
func (s *shrinker) needed(t *trial) []string {
	if s.lostOutput {
		return t.Answers
	}
	return t.answersToFault()
}

// tryAll takes the first of the cases that fails, if that is better than the best.
func (s *shrinker) tryAll(batch []cases.Case) {
	failed := s.firstFailure(batch, s.find, "Shortening: try")
	if failed == nil {
		s.spend(batch)
		return
	}
	s.spend(batch[:failed.number+1])
	if failed.timedOut() {
		s.spent += timeoutCost
	}
	if failed.fault != nil && s.isBetter(failed) {
		failed.isShortened = true
		s.best = failed
	}
}

func (s *shrinker) spend(played []cases.Case) {
	s.tried = append(s.tried, played...)
	s.spent += len(played)
}

// isBetter reports whether a trial fails sooner than the best, or as soon and is shorter.
func (s *shrinker) isBetter(t *trial) bool {
	order := cmp.Or(
		cmp.Compare(len(s.needed(t)), len(s.needed(s.best))),
		cmp.Compare(len(t.Answers), len(s.best.Answers)),
	)
	return order < 0
}

// candidates returns cases, not yet tried, that lack some of the best one's answers.
func (s *shrinker) candidates() []cases.Case {
	answers := s.needed(s.best)
	effects := s.best.effects[:len(answers)]
	room := min(shrinkBatch, shrinkRuns-s.spent)
	var batch []cases.Case
	for _, cut := range cutsIn(effects) {
		if len(batch) >= room {
			break
		}
		shorter := s.Dialogue.Follow(cut.apply(answers)...)

		// A run is dear, and one that never gets to the fault is wasted. So
		// the last answer must still do what it did: win, say.
		isSettled := len(shorter.Changed) == 0
		if !isSettled || shorter.LastEffect() != effects[len(effects)-1] {
			continue
		}
		candidate := s.caseOf(shorter.Finish())
		if !isAmong(candidate, s.tried) && !isAmong(candidate, batch) {
			batch = append(batch, candidate)
		}
	}
	return batch
}

func isAmong(c cases.Case, others []cases.Case) bool {
	isSame := func(other cases.Case) bool { return slices.Equal(c.Answers, other.Answers) }
	return slices.ContainsFunc(others, isSame)
}
