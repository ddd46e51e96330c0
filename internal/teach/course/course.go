// Package course holds the chapters of the course. A chapter's rule is written
// once, and picks the drills (drill.go) as well as the columns of a simulated
// student (student.go). The ideas are those of Victor Allis's thesis of 1988 and
// of James D. Allen's "Expert Play in Connect-Four".
package course

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// A Chapter is one idea. Package explain has its screen.
type Chapter struct {
	Name  string // in journals, so it never changes
	Title string
	Rule  string

	rate      func(p bitboard.Position, cell bitboard.Set) int // the rule allows the cells that it rates highest
	from, to  int                                              // how many discs a drill has
	hasHalves bool                                             // whether drills take turns at gaining and guarding
}

// The chapters. After the basics, each adds to the student's score.
var (
	FourAndBlock = &Chapter{Name: "four-and-block", Title: "Four and block", rate: fourOrBlock, from: 6, to: 20, hasHalves: true,
		Rule: "Make four if you can. If not, block the cell where your opponent would."}
	CellAbove = &Chapter{Name: "cell-above", Title: "The cell above", rate: notUnderTheirs, from: 10, to: 30,
		Rule: "Look at the cell above yours: do not play right under your opponent's threat."}
	TwoAtOnce = &Chapter{Name: "two-at-once", Title: "Two at once", rate: makeAndDeny(setsTrap), from: 3, to: 18, hasHalves: true,
		Rule: "Look for two threats at once, now or a few discs ahead. Make yours, and spoil your opponent's."}
	StrongCells = &Chapter{Name: "strong-cells", Title: "Strong cells", rate: coach.Strength, from: 4, to: 8,
		Rule: "Take the cell on the most fours that are still possible. Those that your opponent has begun count twice."}
	Opening = &Chapter{Name: "opening", Title: "The opening", rate: opens,
		Rule: "Start in the centre: your first three discs go in column 4, but for a block or one of a few exceptions."}
	KeepYourThreat = &Chapter{Name: "keep-your-threat", Title: "Keep your threat", rate: notUnderOwn, from: 18, to: 32,
		Rule: "Do not play right under your own threat, unless that wins: it would be blocked."}
	OddAndEven = &Chapter{Name: "odd-and-even", Title: "Odd and even rows", rate: makeAndDeny(makesGoodThreat), from: 16, to: 26, hasHalves: true,
		Rule: "Make a threat on your own rows, odd for X and even for O, and leave your opponent none to make on theirs."}
	RunningOut = &Chapter{Name: "running-out", Title: "Running out of moves", rate: makeAndDeny(winsTheCount), from: 24, to: 34,
		Rule: "Count the safe cells. Play so that your opponent runs out first, and cannot do the same to you. Then wait."}
	AnswerOnTop = &Chapter{Name: "answer-on-top", Title: "Answer on top", rate: pairsOff, from: 20, to: 30,
		Rule: "If the empty cells pair off, with a four for you in the upper ones and none in the lower, answer on top."}
)

// Chapters are in the order in which they are taught.
var Chapters = []*Chapter{FourAndBlock, CellAbove, TwoAtOnce, StrongCells, Opening, KeepYourThreat, OddAndEven, RunningOut, AnswerOnTop}

// basics is how many chapters are about what a person can see coming.
const basics = 3

// Number returns the chapter's place in the course, from 1.
func (ch *Chapter) Number() int { return slices.Index(Chapters, ch) + 1 }

// IsBasic reports whether the chapter is one of those that always come first.
func (ch *Chapter) IsBasic() bool { return ch.Number() <= basics }

// Columns returns the columns that the chapter's rule allows, after the basic
// rules that come before it. The game must not be over.
func (ch *Chapter) Columns(game *grid.Game) []grid.Column {
	return follow(append(slices.Clip(ch.basicsBefore()), ch), game, game.OpenColumns())
}

func (ch *Chapter) basicsBefore() []*Chapter { return Chapters[:min(ch.Number()-1, basics)] }

// byRank puts chapters in the order in which their rules are heard: the basics,
// and then the others from the last to the first.
func byRank(chapters []*Chapter) []*Chapter {
	ranked := slices.Clone(chapters)
	slices.Reverse(ranked[min(len(ranked), basics):])
	return ranked
}

// follow lets each chapter's rule choose among the columns that those of a higher rank leave.
func follow(chapters []*Chapter, game *grid.Game, columns []grid.Column) []grid.Column {
	p := bitboard.Of(game)
	for _, ch := range byRank(chapters) {
		var ratings [grid.Columns]int
		for _, c := range columns {
			ratings[c] = ch.rate(p, p.Landing(c))
		}
		best := slices.Max(ratings[:])
		columns = slices.DeleteFunc(columns, func(c grid.Column) bool { return ratings[c] < best })
	}
	return columns
}

// RulesOut reports whether the chapter's own rule is against a column that the basics before it allow.
func (ch *Chapter) RulesOut(game *grid.Game, c grid.Column) bool {
	return slices.Contains(follow(ch.basicsBefore(), game, game.OpenColumns()), c) && !slices.Contains(ch.Columns(game), c)
}

// For returns the chapter whose rule would have avoided a slip, or nil: the
// one about its cause or, for a deep one, one that rules out the column played and
// allows only better ones. A trap that is a few discs long goes with the short
// ones, unless it is a squeeze.
func For(e *coach.Explanation) *Chapter {
	switch e.Pattern() {
	case coach.OwnThreatAbove:
		return KeepYourThreat
	case coach.FewSafeCells:
		return nil
	}
	return Broken(e.Kind, &e.Before, e.Column, e.Better)
}

// Broken returns the chapter whose rule a slip broke, or nil. For a deep one the
// rule must allow only columns among the better, which can be all where that is not known.
func Broken(kind coach.Kind, game *grid.Game, c grid.Column, better []grid.Column) *Chapter {
	if kind.Visible() {
		return aboutKind[kind]
	}
	for _, ch := range byRank(Chapters)[basics:] {
		if ch.RulesOut(game, c) && within(ch.Columns(game), better) {
			return ch
		}
	}
	return nil
}

var aboutKind = map[coach.Kind]*Chapter{coach.MissedWin: FourAndBlock, coach.MissedBlock: FourAndBlock,
	coach.UnderThreat: CellAbove, coach.AllowedTrap: TwoAtOnce, coach.MissedTrap: TwoAtOnce}
