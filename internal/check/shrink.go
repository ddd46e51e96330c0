package check

import (
	"cmp"
	"slices"

	"connect4/internal/check/program"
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
	tried []Case
	spent int

	// lostOutput means that a crash or a hang has swallowed the end of the
	// output, so that the difference only seems to come early.
	lostOutput bool
}

// needed returns the answers that lead to a trial's fault.
func (s *shrinker) needed(t *trial) []string {
	if s.lostOutput {
		return t.answers
	}
	return t.answers[:t.fault.answered]
}

func (c *Checker) shrink(failed *trial, find finder) *trial {
	if c.KeepLong {
		return failed
	}
	s := shrinker{Checker: c, find: find, best: failed}
	if cut := c.Dialogue.follow(s.needed(failed)).finish(); len(cut) < len(failed.answers) {
		s.tryAll([]Case{{failed.Title, failed.about, cut}})
		s.lostOutput = s.best == failed
	}
	for batch := s.candidates(); len(batch) > 0; batch = s.candidates() {
		s.tryAll(batch)
	}
	return s.best
}

// tryAll takes the first of the cases that fails, if it fails sooner than the best, or as soon and is shorter.
func (s *shrinker) tryAll(cases []Case) {
	if failed := s.firstFailure(cases, s.find, "Shortening: try"); failed != nil {
		if cases = cases[:failed.number+1]; failed.run.Trouble == program.TimedOut {
			s.spent += timeoutCost
		}
		if failed.fault != nil && cmp.Or(len(s.needed(failed))-len(s.needed(s.best)), len(failed.answers)-len(s.best.answers)) < 0 {
			s.best, failed.shortened = failed, true
		}
	}
	s.tried, s.spent = append(s.tried, cases...), s.spent+len(cases)
}

// candidates returns settled cases, not yet tried, that lack some of the best one's
// answers. The last answer must still do what it did (win, say), since a run
// is dear and one that never gets to the fault is wasted.
func (s *shrinker) candidates() (batch []Case) {
	answers := s.needed(s.best)
	effects := s.best.effects[:len(answers)]
	eachRemoval(effects, func(gap, later span) {
		if len(batch) >= min(shrinkBatch, shrinkRuns-s.spent) {
			return
		}
		in := s.Dialogue.follow(gap.cutFrom(later.cutFrom(answers)))
		if len(in.changed) > 0 || in.lastEffect() != effects[len(effects)-1] {
			return
		}
		whole := in.finish()
		if !slices.ContainsFunc(slices.Concat(s.tried, batch), func(c Case) bool { return slices.Equal(c.answers, whole) }) {
			batch = append(batch, Case{s.best.Title, s.best.about, whole})
		}
	})
	return batch
}

// A span is the answers from one index up to another.
type span struct{ from, to int }

func (s span) cutFrom(answers []string) []string {
	return slices.Concat(answers[:s.from], answers[s.to:])
}

// eachRemoval offers answers to leave out, the boldest first. The last answer always stays.
func eachRemoval(effects []effect, offer func(gap, later span)) {
	var visits []int // the answers at the menu
	var games []span // the answers within each game
	for i, e := range effects {
		switch {
		case e == startsGame || e == staysAtMenu || e == endsProgram:
			visits = append(visits, i)
		case e == namesPlayer || i == len(effects)-1:
		case len(games) > 0 && games[len(games)-1].to == i:
			games[len(games)-1].to++
		default:
			games = append(games, span{i, i + 1})
		}
	}
	span{0, len(visits) - 1}.eachChunk(func(c span) { offer(span{visits[c.from], visits[c.to]}, span{}) })
	for _, game := range games {
		game.eachChunk(func(c span) { offer(c, span{}) })
	}
	for _, game := range games { // one disc of each side, so that the rest keep their colours
		for i := game.from; i < game.to; i++ {
			for j := i + 1; j < game.to; j += 2 {
				offer(span{i, i + 1}, span{j, j + 1})
			}
		}
	}
}

// eachChunk offers all of a span, then its halves, and so on down to each answer alone.
func (s span) eachChunk(offer func(span)) {
	for size := s.to - s.from; size > 0; size /= 2 {
		for from := s.from; from < s.to; from += size {
			offer(span{from, min(from+size, s.to)})
		}
	}
}
