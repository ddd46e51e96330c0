package explain

import (
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

func TestAColumnIsPraisedOnlyForWhatItDoes(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, parts := range map[string][]string{ // the column is the last disc
		"35373372246436531566761155": {"not: would make a threat"}, // X has that threat already
		"136226732457116763332":      {"not: would make a threat"}, // it would be a useless one
		"43142424474517222":          {"holds out, though O can still win in 4.", "not: stops a trap"},
		"136226732457116763331":      {"gives O no quick win.", "not: in hand"}, // it loses in 10
	} {
		game := gridtest.Game(moves)
		m := coach.Moves(s, &game, game.Discs()-1)[0]
		text := voiceFor(m.Side()).Approval("Right:", coach.Approve(s, &m))
		wantParts(t, text, "Right: column")
		wantParts(t, text, parts...)
	}
}
