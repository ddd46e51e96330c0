package check

import (
	"cmp"
	"math/bits"
	"strings"
)

// topics is a set of the things on which a program gets a verdict.
type topics uint16

const (
	wording topics = 1 << iota
	badInput
	fullColumn
	across
	down
	diagonal
	draws
	choices // the computer's
	scores

	// These have no verdict, but explain other faults.
	landing   // an ordinary disc goes wrong
	falseWins // a win is seen where there is none

	winning   = across | down | diagonal
	refusing  = badInput | fullColumn
	anyTopics = landing - 1
)

var topicNames = []string{"wording", "bad-input", "full-column", "across", "down", "diagonal", "draw", "computer", "score"}

func (t topics) String() string {
	var names []string
	for i, name := range topicNames {
		if t&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return cmp.Or(strings.Join(names, ", "), "an ordinary disc")
}

func (t topics) count() int { return bits.OnesCount16(uint16(t)) }

// onlyIf returns the topics, or none.
func (t topics) onlyIf(condition bool) topics {
	if condition {
		return t
	}
	return 0
}
