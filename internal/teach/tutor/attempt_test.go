package tutor

import (
	"slices"
	"testing"
)

func TestAnAttemptIsRecordedOnceAndAFailureAtOnce(t *testing.T) {
	for events, want := range map[string][]bool{ // f for a failure, s for one of two parts solved
		"s":    nil,
		"ss":   {true},
		"f":    {false},
		"sf":   {false},
		"fsfs": {false},
	} {
		var got []bool
		try := &attempt{partsLeft: 2, record: func(right bool) { got = append(got, right) }}
		for _, event := range events {
			if event == 'f' {
				try.fail()
			} else {
				try.finishPart()
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: recorded %v, want %v", events, got, want)
		}
	}
}
