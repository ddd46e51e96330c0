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

	rate     func(p bitboard.Position, cell bitboard.Set) int // the rule allows the cells that it rates highest
	from, to int                                              // how many discs a drill has
}

// The chapters. After the basics, each adds to the student's score.
var (
	FourAndBlock = &Chapter{"four-and-block", "Four and block",
		"Make four if you can. If not, block the cell where your opponent would.", fourOrBlock, 6, 20}
	CellAbove = &Chapter{"cell-above", "The cell above",
		"Look at the cell above yours: do not play right under your opponent's threat.", notUnderTheirs, 10, 30}
	TwoAtOnce = &Chapter{"two-at-once", "Two at once",
		"Look for two threats at once, now or a few discs ahead. Make yours, and spoil your opponent's.", makeAndDeny(setsTrap), 3, 18}
	StrongCells = &Chapter{"strong-cells", "Strong cells",
		"Take the cell on the most fours that are still possible. Those that your opponent has begun count twice.", coach.Strength, 4, 8}
	Opening = &Chapter{"opening", "The opening",
		"Start in the centre: your first three discs go in column 4, but for a block or one of a few exceptions.", opens, 4, 5}
	KeepYourThreat = &Chapter{"keep-your-threat", "Keep your threat",
		"Do not play right under your own threat, unless that wins: it would be blocked.", notUnderOwn, 18, 32}
	OddAndEven = &Chapter{"odd-and-even", "Odd and even rows",
		"Make a threat on your own rows, odd for X and even for O, and leave your opponent none to make on theirs.", makeAndDeny(makesGoodThreat), 16, 26}
	RunningOut = &Chapter{"running-out", "Running out of moves",
		"Count the safe cells. Play so that your opponent runs out first, and cannot do the same to you. Then wait.", makeAndDeny(winsTheCount), 24, 34}
	AnswerOnTop = &Chapter{"answer-on-top", "Answer on top",
		"If the empty cells pair off, with a four for you in the upper ones and none in the lower, answer on top.", pairsOff, 20, 30}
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

// For returns the chapter whose rule would have avoided a slip, or nil: it rules
// out the column played, and all that it allows is better. A trap that is a few
// discs long goes with the short ones, unless it is known to be a squeeze.
func For(e *coach.Explanation) *Chapter {
	avoids := func(ch *Chapter) bool {
		return !slices.ContainsFunc(ch.Columns(&e.Before), func(c grid.Column) bool { return !slices.Contains(e.Better, c) })
	}
	if e.Kind == coach.Deep {
		for _, ch := range byRank(Chapters)[basics:] {
			if avoids(ch) {
				return ch
			}
		}
		return nil
	}
	switch p := bitboard.Of(&e.Before); {
	case e.Kind.Immediate():
		return ForKind(e.Kind)
	case !avoids(TwoAtOnce) && notUnderOwn(p, p.Landing(e.Column)) == 0 && avoids(KeepYourThreat):
		return KeepYourThreat
	case e.Line.Winner() != grid.Nobody && e.Win().Bind().Shape == coach.Squeeze:
		return nil
	}
	return ForKind(e.Kind)
}

// ForKind returns the basic chapter that is about a kind of visible slip.
func ForKind(kind coach.Kind) *Chapter {
	return map[coach.Kind]*Chapter{coach.MissedWin: FourAndBlock, coach.MissedBlock: FourAndBlock,
		coach.UnderThreat: CellAbove, coach.AllowedTrap: TwoAtOnce, coach.MissedTrap: TwoAtOnce}[kind]
}
