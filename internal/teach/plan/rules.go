package plan

import (
	"slices"
	"sync"

	"connect4/internal/grid"
)

// A rule is a word for each column, and how long it takes to say them.
type rule struct {
	words  [grid.Columns]Word
	wishes wishes
	length int
}

// What each part adds to the length of a plan.
const (
	perStart     = 4
	perException = 3
	perWord      = 2 // for each word that the exceptions bring in
)

// plainestFirst starts with Spare, which said of every column asks nothing.
var plainestFirst = []Word{Spare, Answer, Avoid}

// rules are those in which at most two columns differ from the rest, the shortest first.
var rules = sync.OnceValue(func() (all []*rule) {
	for length, w := range plainestFirst {
		all = append(all, variants(rule{words: w.Everywhere(), length: length}, 0, 2)...)
	}
	slices.SortStableFunc(all, func(a, b *rule) int { return a.length - b.length })
	return all
})

// variants returns a rule, and those with up to so many more exceptions from a column on.
func variants(r rule, from, exceptions int) []*rule {
	r.wishes = wishesOf(r.words)
	all := []*rule{&r}
	for c := from; c < grid.Columns && exceptions > 0; c++ {
		for _, word := range plainestFirst {
			next := r
			next.words[c], next.length = word, r.length+perException
			if !slices.Contains(r.words[:], word) {
				next.length += perWord
			}
			if word != r.words[c] {
				all = append(all, variants(next, c+1, exceptions-1)...)
			}
		}
	}
	return all
}
