package check

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
)

// A fault is something that a program does wrong in a trial.
type fault struct {
	blame    topics
	excuses  topics // if one of these has a fault, this may be only its result
	answered int    // the answers that lead to it

	// A broken rule has these, and any other fault is the trial's first difference.
	rule, shown string
	wentOn      bool // to another grid
}

// A stage is a grid that a program must show, and the answers that follow it
// up to the next. An empty grid tells nothing, so that is only the first stage.
type stage struct {
	state
	cells
	answered int
	tests    topics // by the answer that leads to the grid
	then     topics // by the answers that follow
	refused  topics // by earlier answers in this game
	tested   int    // the answers up to the last of those that follow
	rule     string // what that one must do
}

func (d Dialogue) stages(answers []string) []stage {
	s, all := state{dialogue: d}, []stage{{tests: wording}}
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
			tests := ways | draws.onlyIf(s.game.Discs() == grid.Cells) | choices.onlyIf(s.game.Turn().Other() == s.computer)
			all = append(all, stage{state: s, cells: cellsOf(&s.game), answered: i + 1, tests: tests, refused: refused})
		}
	}
	return all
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

// A reading sets the grids that a program has printed against the stages.
type reading struct {
	*Trial
	output   string
	stages   []stage
	drawings []drawing // one for each stage that is shown rightly, and then the wrong one, or the output's end
}

// diagnose returns the faults of a trial, and the stages that it has passed.
// Nothing after a broken rule counts, since the program is then in another game.
func (t *Trial) diagnose() (faults []fault, passed []stage) {
	r := reading{Trial: t, stages: t.dialogue.stages(t.answers)}
	if t.difference() == nil {
		return nil, r.stages
	}
	r.read()
	// A rule that is broken also shows in the words. An answer that is not refused brings a prompt or
	// a line that is right elsewhere, a misjudged line has other marks, and a miscount another number.
	words := fault{blame: wording, answered: t.match.Answered}
	words.excuses = refusing.onlyIf(!strings.HasSuffix(t.match.Want, "\n") || strings.Contains(strings.TrimSuffix(r.output, t.match.Rest), t.match.Got()))
	for _, s := range r.stages {
		if s.answered == words.answered {
			words.excuses = falseWins.onlyIf(lastNearFours(&s.game) != 0) | (s.tests&^choices | s.refused).onlyIf(s.game.Over())
		}
	}
	for i := range len(r.drawings) - 1 {
		broken := r.faultAt(i)
		if broken == nil {
			continue
		}
		broken.excuses |= r.stages[i].refused.onlyIf(broken.blame != scores) // an answer that is not refused may by chance give the next grids
		if t.match.Rest != "" && !r.lostOutput() && words.answered < max(1, r.stages[i].answered) {
			faults = append(faults, words)
		} else if broken.blame == landing && t.run.Trouble == NoTrouble { // the grid may only be drawn wrongly
			faults = append(faults, fault{blame: wording, excuses: broken.excuses &^ landing, answered: words.answered})
		}
		return append(faults, *broken), r.stages[:i]
	}
	return []fault{words}, r.stages
}

// read passes over the grids that break no rule: the empty one, the same again, and the one before the computer's disc.
func (r *reading) read() {
	if r.output = r.run.Output; strings.ContainsAny(r.output, "\x1b\r") {
		r.output = colours.ReplaceAllString(r.output, "")
	}
	r.drawings = []drawing{{}}
	for _, d := range findDrawings(r.output) {
		i := len(r.drawings)
		next := &r.stages[min(i, len(r.stages)-1)]
		if d.cells == (cells{}) || d.cells == r.stages[i-1].cells {
			continue
		} else if d.cells == next.cells {
			r.drawings = append(r.drawings, d)
		} else if halfway := next.game.Until(max(0, next.game.Discs()-1)); next.tests&choices == 0 || d.cells != cellsOf(&halfway) {
			r.drawings = append(r.drawings, d)
			return
		}
	}
	r.drawings = append(r.drawings, drawing{from: len(r.output), to: len(r.output)})
}

// lostOutput reports whether the program has died with output in its buffer, which it writes in whole blocks.
func (r *reading) lostOutput() bool {
	return r.run.Trouble != NoTrouble && r.run.Trouble != Flooded && len(r.run.Output)%1024 == 0
}
