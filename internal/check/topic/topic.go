// Package topic names the parts of the game on which a program gets a verdict.
package topic

import (
	"math/bits"
	"slices"
)

// A Topic is a part of the game that a program may get wrong.
type Topic uint8

// The topics, in the order of the verdicts.
const (
	Wording Topic = iota // all that no other topic takes
	BadInput
	FullColumn
	Across
	Down
	Diagonal
	Draw
	Computer
	Score

	// OrdinaryDiscs has no verdict. If a disc goes wrong that tests nothing in
	// particular, then no direction can be judged.
	OrdinaryDiscs
)

var names = []string{
	Wording:       "wording",
	BadInput:      "bad-input",
	FullColumn:    "full-column",
	Across:        "across",
	Down:          "down",
	Diagonal:      "diagonal",
	Draw:          "draw",
	Computer:      "computer",
	Score:         "score",
	OrdinaryDiscs: "ordinary discs",
}

func (t Topic) String() string { return names[t] }

// Parse is the inverse of [Topic.String].
func Parse(name string) (t Topic, ok bool) {
	i := slices.Index(names, name)
	return Topic(i), i >= 0
}

// A Set holds some topics. The zero Set is empty, and sets compare with ==.
type Set struct{ bits uint16 }

// Some sets that have a meaning.
var (
	None       = Set{}
	Refusals   = Of(BadInput, FullColumn)
	Directions = Of(Across, Down, Diagonal)
	Judged     = Of(Wording, BadInput, FullColumn, Across, Down, Diagonal, Draw, Computer, Score)
	All        = Judged.With(OrdinaryDiscs)
)

// Of returns the set of some topics.
func Of(topics ...Topic) Set {
	var s Set
	for _, t := range topics {
		s = s.With(t)
	}
	return s
}

// With returns the set with one topic more.
func (s Set) With(t Topic) Set { return Set{s.bits | 1<<t} }

// Without returns the set less one topic.
func (s Set) Without(t Topic) Set { return s.Minus(Of(t)) }

// Plus returns the topics that are in either set.
func (s Set) Plus(other Set) Set { return Set{s.bits | other.bits} }

// Minus returns the topics that are not in the other set.
func (s Set) Minus(other Set) Set { return Set{s.bits &^ other.bits} }

// Among returns the topics that are in both sets.
func (s Set) Among(other Set) Set { return Set{s.bits & other.bits} }

// Has reports whether a topic is in the set.
func (s Set) Has(t Topic) bool { return s.Overlaps(Of(t)) }

// Overlaps reports whether the sets share a topic.
func (s Set) Overlaps(other Set) bool { return s.Among(other) != None }

// Count returns how many topics there are.
func (s Set) Count() int { return bits.OnesCount16(s.bits) }

// List returns the topics in their order.
func (s Set) List() []Topic {
	var list []Topic
	for t := range Topic(len(names)) {
		if s.Has(t) {
			list = append(list, t)
		}
	}
	return list
}
