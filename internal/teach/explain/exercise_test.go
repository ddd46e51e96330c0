package explain

import (
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

func TestAColumnIsPraisedOnlyForWhatItDoes(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, parts := range map[string][]string{ // the column is the last disc
		"3444443334":            {"column 4 starts a plan that wins. After it, always play on top"},
		"444444326":             {"builds the threat that decides the game. Best play goes on O5 X5,"},
		"4444475":               {"keeps the win. Nothing short says why"},
		"43142424474517222":     {"holds out, though O can still win in 4.", "not: stops a trap"},
		"136226732457116763331": {"gives O no quick win."}, // it loses in 10
	} {
		game := gridtest.Game(moves)
		m := coach.Moves(s, &game, game.Discs()-1)[0]
		text := voiceFor(m.Side()).Praise("Right:", reason.PraiseFor(s, &m, nil))
		wantParts(t, text, "Right: column")
		wantParts(t, text, parts...)
	}
}
