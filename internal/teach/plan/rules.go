package plan

import (
	"slices"
	"sync"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A rule is a word for each column, and how long it takes to say them.
type rule struct {
	words  [grid.Columns]Word
	length int
	wishes wishes
}

// wishes are the cells that OnTop, Wait and NotAvoided may play.
type wishes [3]cells

func wishesOf(words [grid.Columns]Word) wishes {
	said := map[Word]cells{}
	for c, word := range words {
		said[word] |= bitboard.ColumnCells(c)
	}
	return wishes{said[Answer], said[Spare], ^said[Avoid]}
}

// among returns the calm cells that a rule allows, after the opponent's last disc.
func (w *wishes) among(calm, last cells) (cells, Step) {
	if top := calm & w[0] & (last << 1); top != 0 {
		return top, OnTop
	} else if calm&w[1] != 0 {
		return calm & w[1], Wait
	} else if calm&w[2] != 0 {
		return calm & w[2], NotAvoided
	}
	return calm, Any
}

// rules are those in which at most two columns differ from the rest, the shortest first.
var rules = sync.OnceValue(listRules)

// What each part adds to the length of a plan.
const (
	perStart     = 4
	perException = 3
	perWord      = 2 // for each word that the exceptions bring in
)

func listRules() (all []*rule) {
	words := []Word{Answer, Spare, Avoid}
	for strangeness, usual := range words {
		plain := rule{length: strangeness}
		for c := range plain.words {
			plain.words[c] = usual
		}
		var vary func(r rule, from, left int)
		vary = func(r rule, from, left int) {
			r.wishes = wishesOf(r.words)
			all = append(all, &r)
			for c := from; c < grid.Columns && left > 0; c++ {
				for _, word := range words {
					next := r
					next.words[c], next.length = word, r.length+perException
					if !slices.Contains(r.words[:], word) {
						next.length += perWord
					}
					if word != usual {
						vary(next, c+1, left-1)
					}
				}
			}
		}
		vary(plain, 0, 2)
	}
	slices.SortStableFunc(all, func(a, b *rule) int { return a.length - b.length })
	return all
}
