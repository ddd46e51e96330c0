package tutor

// An attempt is one go at a task. It is right if all of the task's parts are solved
// with no wrong column and no help. Most tasks have one part, and a drill with a plan has two.
type attempt struct {
	partsLeft int
	failed    bool

	// record hears once how it went. It hears of a failure at once, so that leaving cannot hide that.
	record func(right bool)
}

// unrecorded returns an attempt at a task of one part that counts for nothing.
func unrecorded() *attempt { return &attempt{partsLeft: 1, record: func(bool) {}} }

// fail notes a wrong column, or help.
func (a *attempt) fail() {
	if !a.failed {
		a.failed = true
		a.record(false)
	}
}

// finishPart notes that one part is solved, with help or without.
func (a *attempt) finishPart() {
	a.partsLeft--
	if a.partsLeft == 0 && !a.failed {
		a.record(true)
	}
}
