package blame

import (
	"slices"
	"strings"
)

// asksOn reports whether a program follows a stage's grid with the question that is due, in our words.
func (o *observer) asksOn(here *stage) bool {
	_, question, _ := o.ours.CutAtQuestion(o.betweenGrids())
	return question == o.ours.Questions[here.answered]
}

// takenAnswer returns the answer that a program should refuse at a stage and is seen to take, or nil.
//
// The grids need not show that: two lost turns cancel out, and a disc may by chance fall where
// the next was to go. So this goes from question to question, to the first that is not
// the one that is due. It can only follow a program that asks in our words.
func (o *observer) takenAnswer(f *facts) *probe {
	here, next := f.here, f.next
	due := o.ours.Questions[here.answered:]
	if next.hasGrid() {
		due = o.ours.Questions[here.answered:next.answered]
	}

	rest := o.betweenGrids()
	for i := range due {
		reply, question, after := o.ours.CutAtQuestion(rest)
		if question == due[i] {
			rest = after
			continue
		}
		p := here.refusalAt(here.answered + i)
		asksOutOfTurn := question != "" && !slices.Contains(due[i:], question)
		turnsCancelOut := asksOutOfTurn && !f.isStuck
		if p != nil && (turnsCancelOut || !o.mayRefuse(p, reply)) {
			return p
		}
		break
	}
	return nil
}

// mayRefuse is for a reply without our question, which may ask again in other words, or in none.
func (o *observer) mayRefuse(p *probe, reply string) bool {
	reply = strings.TrimLeft(reply, " ")
	withoutEcho := strings.TrimPrefix(reply, strings.TrimLeft(p.answer, " ")+"\n")
	return o.ours.MayRefuse(p.number, withoutEcho)
}
