// Package course holds the chapters of the course. Each is one [Chapter] value, in
// a file of its own or in basics.go, and no code asks which chapter it has. To add
// one, write such a value and list it in [Chapters].
//
// A chapter's rule is written once (rules.go). It picks the drills (drill.go) and
// the columns of a simulated student (student.go), judges a player's discs
// (feedback.go), and tells which chapter a slip or a lesson calls for (topics.go).
// contrast.go makes a rule the reason why one column is better than another.
//
// The ideas are those of Victor Allis's thesis of 1988 and of James D. Allen's
// "Expert Play in Connect-Four".
package course

import (
	"slices"

	"connect4/internal/grid"
)

// A Chapter is one idea: a rule, the screen that teaches it, and the drills that practise it.
type Chapter struct {
	Name  string // it is in journals, so it never changes
	Title string
	Rule  string

	// rate is the rule as code. It allows the columns that it rates highest.
	rate rater

	// ruleAt picks the sentence that applies in a position, for a rule of several. It may be nil.
	ruleAt func(game *grid.Game) string

	screen   screen
	drills   drillShape
	feedback feedback
	topics   topics
}

// Chapters are in the order in which they are taught. After the basics, each adds to the student's score.
var Chapters = []*Chapter{
	FourAndBlock, CellAbove, TwoAtOnce,
	StrongCells, Opening, KeepYourThreat, OddAndEven, RunningOut, AnswerOnTop,
}

// basics is how many of the first chapters are about what a person can see coming.
const basics = 3

// Number returns the chapter's place in the course, from 1.
func (ch *Chapter) Number() int { return slices.Index(Chapters, ch) + 1 }

// Advanced returns the chapters after the basics, in the order in which their rules are heard.
func Advanced() []*Chapter { return byRank(Chapters)[basics:] }

// Likeliest returns the one of some columns that a player who knows the whole course would try first.
func Likeliest(game *grid.Game, columns []grid.Column) grid.Column {
	allowed := follow(Chapters, game, columns)
	return slices.MaxFunc(allowed, func(a, b grid.Column) int { return liking[a] - liking[b] })
}

// IsBasic reports whether the chapter is one of those whose rules always come first.
func (ch *Chapter) IsBasic() bool { return ch.Number() <= basics }

// RuleAt returns the sentence of the chapter's rule that applies in a position.
func (ch *Chapter) RuleAt(game *grid.Game) string {
	if ch.ruleAt == nil {
		return ch.Rule
	}
	return ch.ruleAt(game)
}

// Columns returns the columns that the chapter's rule allows, after the basic
// rules that come before it. The game must not be over.
func (ch *Chapter) Columns(game *grid.Game) []grid.Column {
	return ch.choose(game, ch.basicColumns(game))
}

// basicColumns returns the columns that the basic rules before the chapter allow.
func (ch *Chapter) basicColumns(game *grid.Game) []grid.Column {
	earlier := min(ch.Number()-1, basics)
	return follow(Chapters[:earlier], game, game.OpenColumns())
}

// RulesOut reports whether the chapter's own rule is against a column that the basics before it allow.
func (ch *Chapter) RulesOut(game *grid.Game, c grid.Column) bool {
	return slices.Contains(ch.basicColumns(game), c) && !slices.Contains(ch.Columns(game), c)
}

// Gains reports whether a column with room does what the rule aims at, rather than only stopping the opponent.
func (ch *Chapter) Gains(game *grid.Game, c grid.Column) bool { return ch.rate(game, c) >= gains }

// guards reports whether a column with room keeps the opponent from doing what the rule aims at.
func (ch *Chapter) guards(game *grid.Game, c grid.Column) bool { return ch.rate(game, c)&guards != 0 }

// AllowsOnly reports whether each column that the rule allows is one of some.
func (ch *Chapter) AllowsOnly(game *grid.Game, columns []grid.Column) bool {
	return allAmong(ch.Columns(game), columns)
}

// choose returns those of some columns that the chapter's rule rates highest.
func (ch *Chapter) choose(game *grid.Game, columns []grid.Column) []grid.Column {
	var ratings [grid.Columns]int
	for _, c := range columns {
		ratings[c] = ch.rate(game, c)
	}
	highest := slices.Max(ratings[:])
	return slices.DeleteFunc(slices.Clone(columns), func(c grid.Column) bool { return ratings[c] < highest })
}

// follow lets each chapter's rule choose among the columns that those of a higher rank leave.
func follow(chapters []*Chapter, game *grid.Game, columns []grid.Column) []grid.Column {
	for _, ch := range byRank(chapters) {
		columns = ch.choose(game, columns)
	}
	return columns
}

// byRank takes the first chapters of the course, and puts them in the order in which
// their rules are heard: the basics, and then the others from the last to the first.
func byRank(chapters []*Chapter) []*Chapter {
	ranked := slices.Clone(chapters)
	if len(ranked) > basics {
		slices.Reverse(ranked[basics:])
	}
	return ranked
}

// allAmong reports whether each of the columns is one of the others.
func allAmong(columns, others []grid.Column) bool {
	for _, c := range columns {
		if !slices.Contains(others, c) {
			return false
		}
	}
	return true
}
