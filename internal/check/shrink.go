package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
	tried map[string]bool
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

func (c *Checker) shrink(failed *trial, find finder) (*trial, error) {
	if c.KeepLong {
		return failed, nil
	}
	s := shrinker{Checker: c, find: find, best: failed, tried: map[string]bool{}}
	if cut := c.Dialogue.settle(s.needed(failed)).answers; len(cut) < len(failed.answers) {
		if err := s.tryAll([][]string{cut}); err != nil {
			return s.best, err
		}
		s.lostOutput = s.best == failed
	}
	for s.spent < shrinkRuns {
		inputs := s.candidates(s.needed(s.best), min(shrinkBatch, shrinkRuns-s.spent))
		if len(inputs) == 0 {
			break
		}
		if err := s.tryAll(inputs); err != nil {
			return s.best, err
		}
	}
	return s.best, nil
}

// tryAll takes the first of the inputs that fails, if it fails sooner than the best, or as soon and is shorter.
func (s *shrinker) tryAll(inputs [][]string) error {
	failed, err := s.firstFailure(inputs, s.find, func(done int) { s.Progress(fmt.Sprintf("Shortening: try %d", s.spent+done)) })
	if failed != nil {
		inputs = inputs[:failed.number+1]
	}
	for _, answers := range inputs {
		s.tried[strings.Join(answers, "\n")] = true
		s.spent++
	}
	if failed == nil {
		return err
	}
	if failed.run.Trouble == TimedOut {
		s.spent += timeoutCost
	}
	if failed.fault != nil && cmp.Or(len(s.needed(failed))-len(s.needed(s.best)), len(failed.answers)-len(s.best.answers)) < 0 {
		s.best = failed
	}
	return nil
}

// candidates returns settled inputs, not yet tried, that lack some of the
// answers. The last answer must still do what it did (win, say), since a run
// is dear and one that never gets to the fault is wasted.
func (s *shrinker) candidates(answers []string, most int) (inputs [][]string) {
	_, effects := s.Dialogue.follow(answers)
	offered := map[string]bool{}
	eachRemoval(effects, func(gaps ...span) bool {
		kept := slices.Clone(answers)
		for i := len(gaps) - 1; i >= 0; i-- {
			kept = slices.Delete(kept, gaps[i].from, gaps[i].to)
		}
		in := s.Dialogue.settle(kept)
		_, now := s.Dialogue.follow(in.answers[:len(in.answers)-in.added])
		key := strings.Join(in.answers, "\n")
		if len(in.changed) == 0 && now[len(now)-1] == effects[len(effects)-1] && !s.tried[key] && !offered[key] {
			inputs, offered[key] = append(inputs, in.answers), true
		}
		return len(inputs) < most
	})
	return inputs
}

// A span is the answers from one index up to another.
type span struct{ from, to int }

// eachRemoval offers answers to leave out, the boldest first, until offer
// returns false. The last answer always stays.
func eachRemoval(effects []effect, offer func(gaps ...span) bool) {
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
	if !eachChunk(len(visits)-1, func(from, to int) bool { return offer(span{visits[from], visits[to]}) }) {
		return
	}
	for _, game := range games {
		if !eachChunk(game.to-game.from, func(from, to int) bool { return offer(span{game.from + from, game.from + to}) }) {
			return
		}
	}
	for _, game := range games { // one disc of each side, so that the rest keep their colours
		for i := game.from; i < game.to; i++ {
			for j := i + 1; j < game.to; j += 2 {
				if !offer(span{i, i + 1}, span{j, j + 1}) {
					return
				}
			}
		}
	}
}

// eachChunk offers all of n things, then their halves, and so on down to each
// alone. It reports whether offer always returned true.
func eachChunk(n int, offer func(from, to int) bool) bool {
	for size := n; size > 0; size /= 2 {
		for from := 0; from < n; from += size {
			if !offer(from, min(from+size, n)) {
				return false
			}
		}
	}
	return true
}
