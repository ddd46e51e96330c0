package check

import (
	"fmt"
	"strings"

	"connect4/internal/check/program"
	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A charge is one way to explain what a program does wrong.
type charge struct {
	blame    topics // none, if it does not fit
	answered int    // the answers that lead to it
	rule     string // the one that is broken, or "" if it is the trial's first difference
}

// A fault is the likeliest charge.
type fault struct {
	charge
	excuses topics // if one of these has a fault, this may be only its result
	shown   string // around the place where a rule is broken
	wentOn  bool   // to another grid
}

// A stage is a grid that a program must show, and the answers that follow it up to the
// next. An empty grid tells nothing, so that stands only for the start and for the end.
type stage struct {
	state
	cells
	answered int
	ending   topics // the way in which the game ends here, if it does
	choice   topics // if the last disc is the computer's
	then     topics // what the answers that follow test
	refused  topics // what earlier answers in this game have tested
	tested   int    // the answers up to the last of those that follow
	rule     string // what that one must do
}

func (d Dialogue) stages(answers []string) []stage {
	s, all := state{dialogue: d}, []stage{{}}
	var refused topics
	for i, answer := range answers {
		last := &all[len(all)-1]
		e := s.hear(answer)
		if topic, rule := testedBy(e, answer); topic != 0 {
			last.then, last.tested, last.rule = last.then|topic, i+1, fmt.Sprintf(rule, clip(answer))
			refused |= topic & refusing
		}
		refused = refused.onlyIf(e != startsGame)
		if s.game.Discs() > 0 && s.game.Grid() != last.game.Grid() {
			ways, _ := winningLines(&s.game)
			all = append(all, stage{state: s, cells: cellsOf(&s.game), answered: i + 1, refused: refused,
				ending: ways | draws.onlyIf(s.game.Discs() == grid.Cells), choice: choices.onlyIf(s.game.Turn().Other() == s.computer)})
		}
	}
	return append(all, stage{answered: all[len(all)-1].tested})
}

// testedBy returns what an answer tests without changing the grid, and a format for the rule.
func testedBy(e effect, answer string) (topics, string) {
	switch {
	case strings.Trim(answer, " ") != answer:
		topic, _ := testedBy(e, strings.Trim(answer, " "))
		return topic | badInput, "Your program must take %q as it would without the spaces."
	case e == hitsFullColumn:
		return fullColumn, "Your program must refuse the full column %s, and ask the same player again."
	case e == staysAtMenu && answer == showScore:
		return scores, "Your program must show the score at choice %s, and then the menu again."
	case e == staysAtMenu || e == isMistyped:
		return badInput, "Your program must refuse %q, change nothing, and ask the same again."
	case e == leavesGame:
		return badInput, "Your program must leave the game at the empty answer%s."
	}
	return 0, ""
}

// A step is a stage whose grid is right, and what the program does next.
type step struct {
	*trial
	output            string
	drawings          []drawing // those that are left, and the output's end
	here, next        *stage
	earlier, own, got drawing    // the one before, this stage's, and the one that follows
	scores            [][]string // the counts of each that is asked for and can be read
	isStuck           bool       // it does not get to the next grid, or to a good end
}

// diagnose returns the faults of a trial, and the stages that it has passed.
// Nothing after a broken rule counts, since the program is then in another game.
func (t *trial) diagnose() (faults []fault, passed []stage) {
	stages, words := t.dialogue.stages(t.answers), t.difference()
	if words == nil {
		return nil, stages
	}
	s := step{trial: t, output: lines.WithoutEscapes(strings.ReplaceAll(t.run.Output, "\r", ""))}
	s.drawings = append(findDrawings(s.output), drawing{from: len(s.output), to: len(s.output)})
	words.excuses = s.excusesForWords(stages)
	for i := range len(stages) - 1 {
		s.advance(&stages[i], &stages[i+1])
		switch broken := s.brokenRule(); {
		case broken == nil && s.scores == nil: // a score is not passed unless it can be read
			stages[i].then &^= scores
		case broken == nil:
		case t.match.Rest != "" && !t.run.LostOutput() && words.answered < max(1, s.here.answered):
			return []fault{*words, *broken}, stages[:i]
		case broken.blame == landing && t.run.Trouble == program.NoTrouble: // the grid may only be drawn wrongly
			words.excuses = broken.excuses &^ landing
			return []fault{*words, *broken}, stages[:i]
		default:
			return []fault{*broken}, stages[:i]
		}
	}
	return []fault{*words}, stages
}

func (s *step) advance(here, next *stage) {
	for len(s.drawings) > 1 && isHarmless(s.drawings[0].cells, here, next) {
		s.drawings = s.drawings[1:]
	}
	s.here, s.next, s.earlier, s.own, s.got = here, next, s.own, s.got, s.drawings[0]
	s.isStuck = s.got.cells != next.cells || !s.hasGrid() && s.run.Trouble != program.NoTrouble
	if s.scores = nil; here.then&scores != 0 {
		s.scores = scoreCounts().FindAllStringSubmatch(s.output[s.own.to:s.got.from], -1)
	}
}

// isHarmless accepts the grids that break no rule: the empty one, the same again, and the one before the computer's disc.
func isHarmless(shown cells, here, next *stage) bool {
	if shown == (cells{}) || shown == here.cells {
		return true
	} else if shown == next.cells || next.choice == 0 {
		return false
	}
	halfway := next.game.Until(next.game.Discs() - 1)
	return shown == cellsOf(&halfway)
}

func (s *step) hasGrid() bool { return s.got.from < s.got.to }

// excusesForWords are the rules that would explain the first difference. An answer that is not refused brings
// a prompt or a line that is right elsewhere, a misjudged line has other marks, and a miscount another number.
func (s *step) excusesForWords(stages []stage) topics {
	for _, at := range stages[:len(stages)-1] {
		if at.answered == s.match.Answered {
			return falseWins.onlyIf(lastNearFours(&at.game) != 0) | (at.ending | at.refused).onlyIf(at.game.Over())
		}
	}
	return refusing.onlyIf(!strings.HasSuffix(s.match.Want, "\n") || strings.Contains(strings.TrimSuffix(s.output, s.match.Rest), s.match.Got()))
}
