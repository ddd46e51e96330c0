package tutor

import (
	"strings"
	"testing"
)

func TestRetryTakesAnyCureAndPunishesTheRest(t *testing.T) {
	for answer, want := range map[string]string{
		"3":      "Right: column 3 stops a trap: X could have played 3, and won in 2. play on",
		"5":      "Right: column 5 stops a trap: X could have played 3, and won in 2. Column 3 is stronger still in the long run. play on",
		"7":      "Not 7: it loses in 2. X plays 3. Now X has 2 cells (*) that make four, and you can block only one. Try another",
		"answer": "The answer: column 3 stops a trap",
		"":       "> Type a column from 1 to 7, or help. O, column",
	} {
		if screen := afterLosing(t, "4424341", "games", "1", "retry", answer); !strings.Contains(screen, want) {
			t.Errorf("%q: %q is missing from %s", answer, want, screen)
		}
	}
}

func TestHintsComeInSteps(t *testing.T) {
	steps := strings.Split(afterLosing(t, "4141414", "games", "1", "retry", "hint", "hint", "hint"), "> hint ")[1:]
	for i, want := range []string{"Find that cell, and block it.", "Play column 4: it blocks a four.", "column 7 loses in 1"} {
		if !strings.Contains(steps[i], want) || i == 0 && strings.Contains(steps[i], "4") {
			t.Errorf("step %d: %s", i+1, steps[i])
		}
	}
}

func TestAGameCanBeTakenUpAgainAfterItsLesson(t *testing.T) {
	for want, answers := range map[string][]string{
		"Moves: 4424341 retry":                      {"moves"},
		"Moves: 442 O, column":                      {"undo", "undo", "moves"},
		"Moves: 44234 (the first 4 were set up)":    {"retry", "3", "play on", "moves"},
		"Moves: 4424341 analyse>":                   {"analyse", "redo 9", "moves"},
		"You play O against hard.":                  {"analyse", "play hard"},
		"You play O against classic. Type hint if ": {"next game"},
	} {
		if screen := afterLosing(t, "4424341", append([]string{"games", "1"}, answers...)...); !strings.Contains(screen, want) {
			t.Errorf("%q: %q is missing from %s", answers, want, screen)
		}
	}
}
