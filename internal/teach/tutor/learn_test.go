package tutor

import (
	"strings"
	"testing"
)

func TestRetryTakesAnyCureAndPunishesTheRest(t *testing.T) {
	for answer, want := range map[string]string{
		"3":      "Right: column 3 stops a trap: X could have played 3, and won in 2. play on",
		"5":      "Right: column 5 stops a trap: X could have played 3, and won in 2. Only 1 or 3 keeps the win, though. ",
		"7":      "Not 7: it loses in 2. X plays 3. Now X has 2 cells (*) that make four, and you can block only one. Try another",
		"answer": "The answer: column 3 stops a trap",
		"":       "> Type a column from 1 to 7, or help. O, column",
	} {
		screen := screenAfterLoss(t, "4424341", "games/1/retry/"+answer)
		if !strings.Contains(screen, want) {
			t.Errorf("%q: %q is missing from %s", answer, want, screen)
		}
	}
}

func TestHintsComeInSteps(t *testing.T) {
	screen := screenAfterLoss(t, "4141414", "games/1/retry/hint/hint/hint")
	hints := strings.Split(screen, "> hint ")[1:]
	for i, want := range []string{"Find that cell, and block it.", "Play column 4: it blocks the four.", "column 7 loses in 1"} {
		if !strings.Contains(hints[i], want) {
			t.Errorf("%q is missing from hint %d: %s", want, i+1, hints[i])
		}
	}
	if strings.Contains(hints[0], "4") {
		t.Errorf("the first hint gives the column away: %s", hints[0])
	}
}

func TestAGameCanBeTakenUpAgainAfterItsLesson(t *testing.T) {
	for answers, want := range map[string]string{
		"moves":                 "Moves: 4424341 retry",
		"undo/undo/moves":       "Moves: 442 O, column",
		"retry/3/play on/moves": "Moves: 44234 (the first 4 were set up)",
		"analyse/redo 9/moves":  "Moves: 4424341 analyse>",
		"analyse/play hard":     "You play O against hard.",
		"next game":             "You play O against classic. Type hint if ",
	} {
		screen := screenAfterLoss(t, "4424341", "games/1/"+answers)
		if !strings.Contains(screen, want) {
			t.Errorf("%q: %q is missing from %s", answers, want, screen)
		}
	}
}
