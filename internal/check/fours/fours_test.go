package fours

import (
	"testing"

	"connect4/internal/check/topic"
	"connect4/internal/grid/gridtest"
)

func TestTheWayInWhichAGameIsWon(t *testing.T) {
	for moves, want := range map[string]topic.Set{
		"112233":      topic.None,
		"1122334":     topic.Of(topic.Across),
		"1212121":     topic.Of(topic.Down),
		"12233434474": topic.Of(topic.Diagonal),
		"76655454414": topic.Of(topic.Diagonal),
	} {
		game := gridtest.Game(moves)
		if got, lines := Won(&game); got != want || lines != want.Count() {
			t.Errorf("%s: %d lines, %v", moves, lines, got.List())
		}
	}
}

func TestWhatComesNearFour(t *testing.T) {
	for name, test := range map[string]struct {
		moves string
		want  topic.Set
	}{
		"two":                 {"172", topic.None},
		"three":               {"17273", topic.Of(topic.Across)},
		"three down":          {"17171", topic.Of(topic.Down)},
		"four with a gap":     {"1122445", topic.Of(topic.Across)},
		"four round the side": {"1122667", topic.Of(topic.Across)},
		"a flat array's row":  {"6172142", topic.Of(topic.Across)},
	} {
		game := gridtest.Game(test.moves)
		if got := NearLastDisc(&game); got != test.want {
			t.Errorf("%s: %v", name, got.List())
		}
	}
}
