package blame

import "connect4/internal/check/topic"

// A Fault is something that a program does wrong in one session.
type Fault struct {
	Blame    Blame
	Excuses  Excuses
	Answered int // how many answers lead to it

	Sentence string // what the broken rule says, or "" if the fault is the session's first difference
	Excerpt  string // what the program prints where it breaks the rule
	WentOn   bool   // whether it shows another grid after that
}

// IsDifference reports whether the fault is no more than the session's first difference.
func (f *Fault) IsDifference() bool { return f.Blame == onWording }

// Blame is what one or more faults are put down to.
type Blame struct {
	Topics     topic.Set
	IsFalseWin bool // which explains more than a missed win in the same direction does
}

// onWording is the blame for a difference that breaks no rule.
var onWording = Blame{Topics: topic.Of(topic.Wording)}

// Plus returns the blame for both faults.
func (b Blame) Plus(other Blame) Blame {
	return Blame{Topics: b.Topics.Plus(other.Topics), IsFalseWin: b.IsFalseWin || other.IsFalseWin}
}

// Without returns the blame less some topics.
func (b Blame) Without(topics topic.Set) Blame {
	b.Topics = b.Topics.Minus(topics)
	return b
}

// Doubt counts the causes that a fault may have.
func (f *Fault) Doubt() int {
	causes := f.Blame.Topics.Plus(f.Excuses.Topics)
	if f.IsDifference() { // Any other fault changes the words too.
		causes = causes.Plus(topic.Judged)
	}
	if f.Blame.IsFalseWin || f.Excuses.FalseWin {
		return causes.Count() + 1
	}
	return causes.Count()
}

// fault returns the fault of a program that breaks the rule.
func (r *rule) fault(f *facts) *Fault {
	suspects := r.suspects(f)
	blamed := narrow(suspects, f)
	excuses := Excuses{Topics: suspects.Minus(blamed)}
	for _, excuse := range r.excuses {
		excuses = excuses.plus(excuse(f))
	}
	return &Fault{
		Blame:    Blame{Topics: blamed, IsFalseWin: r.isFalseWin},
		Excuses:  excuses,
		Answered: r.shows(f),
		Sentence: r.says(f),
		Excerpt:  f.excerpt,
		WentOn:   f.showsGrid,
	}
}

// narrow picks the topic that the session was made for, if it is under suspicion.
// The others have sessions of their own, which show whether they are at fault.
func narrow(suspects topic.Set, f *facts) topic.Set {
	possible := suspects
	if suspects == topic.Of(topic.Draw) { // It may count refused answers as discs.
		possible = possible.Plus(f.here.refusedBefore)
	}
	if f.Covers.Count() == 1 && possible.Overlaps(f.Covers) {
		return f.Covers
	}
	return suspects
}
