package blame

import (
	"strings"

	"connect4/internal/check/fours"
	"connect4/internal/check/topic"
)

// Difference returns the first place where a program is not as specified, as a fault
// of wording, or nil if there is none. It does not ask for the cause.
func (e *Evidence) Difference() *Fault {
	if e.Run.EndedWell() && e.Match.Whole() {
		return nil
	}
	return &Fault{Blame: onWording, Answered: e.Match.Answered}
}

// excusesForDifference returns the faults that would change just the screen that differs first.
func (e *Evidence) excusesForDifference(stages []*stage) Excuses {
	for _, s := range stages[:len(stages)-1] {
		if s.answered == e.Match.Answered {
			return excusesAtGrid(s)
		}
		if p := s.refusalAt(e.Match.Answered); p != nil {
			return e.excusesAtRefusal(p)
		}
	}
	return Excuses{}
}

// excusesAtGrid are for a misjudged line, which is marked otherwise, and for a
// refused answer that is counted, which gives the winning disc another number.
func excusesAtGrid(s *stage) Excuses {
	excuses := Excuses{FalseWin: fours.NearLastDisc(&s.Game) != topic.None}
	if s.Game.Over() {
		excuses.Topics = s.ending.Plus(s.refusedBefore)
	}
	return excuses
}

// excusesAtRefusal are for a program that refuses an answer in words, and takes it all the same.
// That brings a line that is right elsewhere, such as the next grid's header.
func (e *Evidence) excusesAtRefusal(p *probe) Excuses {
	output := strings.ReplaceAll(e.Run.Output, "\r\n", "\n")
	agreed := strings.TrimSuffix(output, e.Match.Rest)
	if strings.Contains(agreed, e.Match.Got()) {
		return Excuses{Topics: p.covers().Plus(p.suspects())}
	}
	return Excuses{}
}

// differsBefore reports whether the words go wrong before a stage, or in the very
// first screen. Nothing that goes wrong at that stage can then be the cause.
func (e *Evidence) differsBefore(s *stage) bool {
	if e.Match.Rest == "" || e.Run.LostOutput() { // It has no wrong words, only too few.
		return false
	}
	return e.Match.Answered == 0 || e.Match.Answered < s.answered
}
