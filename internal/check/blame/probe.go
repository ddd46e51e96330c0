package blame

import (
	"fmt"
	"strings"

	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
)

// A probe is an answer that tests something other than a disc.
type probe struct {
	number int // among all the answers, from 1
	answer string
	effect script.Effect

	followsFullColumn bool
}

func (p probe) mustBeRefused() bool {
	return p.effect == script.IsMistyped || p.effect == script.HitsFullColumn || p.effect == script.IsWrongChoice
}

// suspects returns what is at fault if the answer goes wrong. A mistype right after
// a full column tests whether the program, in asking again, checks all again.
func (p probe) suspects() topic.Set {
	if p.effect == script.IsMistyped && p.followsFullColumn {
		return topic.Of(topic.FullColumn)
	}
	return p.covers()
}

func (p probe) hasSpaces() bool { return strings.Trim(p.answer, " ") != p.answer }

// covers returns what the answer tests, which for most is nothing.
func (p probe) covers() topic.Set {
	var covered topic.Set
	switch p.effect {
	case script.HitsFullColumn:
		covered = topic.Of(topic.FullColumn)
	case script.ShowsScore:
		covered = topic.Of(topic.Score)
	case script.IsMistyped, script.IsWrongChoice, script.LeavesGame:
		covered = topic.Of(topic.BadInput)
	}
	if p.hasSpaces() {
		return covered.With(topic.BadInput)
	}
	return covered
}

// duty says what a program must do with the answer.
func (p probe) duty() string {
	answer := screen.Clip(p.answer)
	switch {
	case p.hasSpaces():
		return fmt.Sprintf("Your program must take %q as it would without the spaces.", answer)
	case p.effect == script.HitsFullColumn:
		return fmt.Sprintf("Your program must refuse the full column %s, and ask the same player again.", answer)
	case p.effect == script.ShowsScore:
		return fmt.Sprintf("Your program must show the score at choice %s, and then the menu again.", answer)
	case p.effect == script.LeavesGame:
		return "Your program must leave the game at the empty answer."
	}
	return fmt.Sprintf("Your program must refuse %q, change nothing, and ask the same again.", answer)
}
