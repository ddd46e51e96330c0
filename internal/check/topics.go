package check

import "math/bits"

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

var topicNames = []string{"wording", "bad-input", "full-column", "across", "down", "diagonal", "draw", "computer", "score", "ordinary discs"}

// String names a single topic.
func (t topics) String() string { return topicNames[bits.TrailingZeros16(uint16(t))] }

func (t topics) count() int { return bits.OnesCount16(uint16(t)) }

// each returns the topics that have a name, one by one.
func (t topics) each() (all []topics) {
	for t &^= falseWins; t != 0; t &= t - 1 {
		all = append(all, t&-t)
	}
	return all
}

// onlyIf returns the topics, or none.
func (t topics) onlyIf(condition bool) topics {
	if condition {
		return t
	}
	return 0
}
