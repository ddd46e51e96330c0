package sides

import (
	"strings"
	"testing"

	"connect4/internal/notation/scan"
)

func TestWhoseTurnATextNames(t *testing.T) {
	for text, want := range map[string]string{
		"O to move":                 "o",
		"Now it's Red's turn":       "red",
		"A trap, with X to play.":   "x",
		"Yellow is to play and win": "yellow",
		"Next: O\nX to go":          "o x",
		"Turn: player 2":            "player 2",
		"Current player: O":         "o",
		"Turn: 2":                   "",
		"This forces O to play.":    "",
		"O to play 3":               "",
		`[Note "O to move"]`:        "",
	} {
		if got := strings.Join(ToMove(scan.Text(text, 1)), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
