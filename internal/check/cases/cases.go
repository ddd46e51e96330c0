// Package cases makes the inputs that a program is given: fixed ones for each
// topic, random ones, and those in somebody's own files.
package cases

import (
	"math/rand/v2"

	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// A Case is the input of one session.
type Case struct {
	Title   string
	Answers []string // settled, and to the program's end

	// Covers is what the case was made to test: one topic in a fixed case, none
	// in a random one, and any in a file.
	Covers topic.Set
}

// BuiltIn returns the fixed cases and then some random ones. One case for each topic
// comes first, so that a fault in any of them is met soon.
func BuiltIn(dialogue script.Dialogue, randomSessions int, seed uint64) []Case {
	var firsts, others []Case
	var covered topic.Set
	for _, c := range fixed(dialogue) {
		if c.Covers.Overlaps(covered) {
			others = append(others, c)
		} else {
			firsts = append(firsts, c)
		}
		covered = covered.Plus(c.Covers)
	}
	for number := range randomSessions {
		chance := rand.New(rand.NewPCG(seed, uint64(number)))
		others = append(others, Random(dialogue, chance))
	}
	return append(firsts, others...)
}

// namePairs show up a program that knows the transcript's names, changes a name, or goes by its first letter.
var namePairs = [][]string{script.PlayerNames, {"Alexandra", "Li"}, {"bo", "bea"}}

// startGame gives the answers that start a game. The number chooses the names.
func startGame(s *script.Script, computer grid.Side, number int) {
	if s.Dialogue == script.Named {
		s.Say(namePairs[number%len(namePairs)]...)
	} else {
		s.Say(script.GameChoices[computer])
	}
}
