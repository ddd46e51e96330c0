// Package scripttest helps the tests of what makes or changes an input.
package scripttest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/check/script"
)

// Jumble returns good and bad answers in no order.
func Jumble(random *rand.Rand) []string {
	good := []string{"1", "2", "3", "4", "6", "7"}
	odd := []string{"", "x", " 3", "+2", "\t", "8"}
	choices := slices.Concat(good, good, odd)
	var answers []string
	for range random.IntN(120) {
		answers = append(answers, choices[random.IntN(len(choices))])
	}
	return answers
}

// WantSettled fails a test unless the answers can be sent as they are, and end the program.
func WantSettled(t *testing.T, dialogue script.Dialogue, answers []string) {
	t.Helper()
	followed := dialogue.Follow(answers...)
	if !slices.Equal(followed.Answers, answers) || followed.Changed != nil {
		t.Errorf("%q is not settled", answers)
	}
	if !followed.HasEnded {
		t.Errorf("%q does not end the program", answers)
	}
}
