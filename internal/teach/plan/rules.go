package plan

import (
	"slices"
	"sync"

	"connect4/internal/grid"
)

// A rule is the part of a plan that follows the start: a word for each column.
// It is said as one word for most columns, and then the exceptions.
type rule struct {
	words  [grid.Columns]Word
	wishes wishes // the same words, as sets of cells
	length int    // how long the rule is to say
}

// maxExceptions is the most columns whose word may differ from the rest.
const maxExceptions = 2

// What each part adds to the length of a plan. Lengths serve only to tell which
// of two plans is shorter to say.
const (
	perStartColumn = 4
	perException   = 3
	perNewWord     = 2 // for each word that the exceptions bring in
)

// plainestFirst lists the words. Spare leads because, said of every column, it asks nothing.
var plainestFirst = []Word{Spare, Answer, Avoid}

// simpleRules returns every rule with at most maxExceptions, the shortest to say
// first. The list is built once and shared, so a caller must not change it.
var simpleRules = sync.OnceValue(func() []*rule {
	var all []*rule
	for _, word := range plainestFirst {
		all = append(all, uniformRule(word).variants(0, maxExceptions)...)
	}
	slices.SortStableFunc(all, func(a, b *rule) int { return a.length - b.length })
	return all
})

// uniformRule returns the rule that says the same word of every column. Its
// length is the word's place in plainestFirst, so that the plainer word is preferred.
func uniformRule(word Word) *rule {
	words := word.Everywhere()
	return &rule{words: words, wishes: wishesOf(words), length: slices.Index(plainestFirst, word)}
}

// variants returns the rule itself, and every rule that adds up to exceptionsLeft
// exceptions to it, in the column from or to the right of that column. Exceptions
// are added from left to right so that no rule is listed twice.
func (r *rule) variants(from grid.Column, exceptionsLeft int) []*rule {
	all := []*rule{r}
	if exceptionsLeft == 0 {
		return all
	}
	for c := from; c < grid.Columns; c++ {
		for _, word := range plainestFirst {
			if word == r.words[c] {
				continue
			}
			changed := r.withException(c, word)
			all = append(all, changed.variants(c+1, exceptionsLeft-1)...)
		}
	}
	return all
}

// withException returns a copy of the rule with another word for one column,
// which makes the copy longer to say.
func (r *rule) withException(c grid.Column, word Word) *rule {
	length := r.length + perException
	if !slices.Contains(r.words[:], word) {
		length += perNewWord
	}
	words := r.words
	words[c] = word
	return &rule{words: words, wishes: wishesOf(words), length: length}
}
