package sitting

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

// act does what a key says: a column, u for undo, r for redo, l for leave, or
// t, x and o to start a match of two people or with the computer on that side.
func act(s *Sitting, key rune) (moved bool, err error) {
	switch key {
	case 'u':
		return s.Undo()
	case 'r':
		return s.Redo()
	case 'l':
		return true, s.Leave()
	case 't', 'x', 'o':
		return true, s.Start(map[rune]grid.Side{'x': grid.X, 'o': grid.O}[key])
	}
	return true, s.Play(grid.Column(key - '1'))
}

func TestUndoAndRedo(t *testing.T) {
	for _, test := range []struct {
		rule, keys string
		lastMoved  bool
		want       string
		xWins      int
	}{
		{"two people undo one disc", "t123u", true, "12", 0},
		{"against the computer, two", "o1234u", true, "12", 0},
		{"the computer's opening stays", "x123uu", false, "1", 0},
		{"nothing to redo", "t12r", false, "12", 0},
		{"redo follows undo", "o1234uurr", true, "1234", 0},
		{"a new disc ends redo", "t123uu7r", false, "17", 0},
		{"the same disc does not", "t123uu2r", true, "123", 0},
		{"redo ends with a match that is left", "t123ultr", false, "", 0},
		{"and with one that is finished", "t1212121utr", false, "", 0},
		{"a match that was left stays so", "t12lu", false, "12", 0},
		{"undo reopens a match", "o1212121u", true, "121212", 0},
		{"redo finishes it again", "o1212121ur", true, "1212121", 1},
		{"and it counts once", "o1212121ururt", true, "", 1},
	} {
		s := New(State{})
		var moved bool
		for _, key := range test.keys {
			moved, _ = act(s, key)
		}
		if got := s.Match().Game().String(); moved != test.lastMoved || got != test.want || s.Score().Wins(grid.X) != test.xWins {
			t.Errorf("%s: %s gives %q, moved: %v, score %v", test.rule, test.keys, got, moved, s.Score())
		}
	}
}

func TestUndoStopsAtTheSetUp(t *testing.T) {
	m := NewMatch(grid.Nobody, gridtest.Game("4453"), 3)
	if first, second := m.Undo(), m.Undo(); !first || second || m.Game().String() != "445" {
		t.Errorf("undo gives %v, then %v, and leaves %v", first, second, m.Game())
	}
}

func TestCopiesChangeNothing(t *testing.T) {
	s := New(State{})
	s.Start(grid.O)
	s.Match().Play(3)
	s.Match().Game().MustPlay(3)
	s.State().Match.Play(3)
	if game := s.Match().Game(); game.Discs() != 0 {
		t.Errorf("the game has become %v", game)
	}
}

func TestEveryChangeIsKeptOnceAndEveryResultCounted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	s, full := New(State{}), errors.New("disk full")
	var kept []State
	s.KeepWith(func(state State) error {
		kept = append(kept, state)
		return full
	})
	finished := 0
	for range 20000 {
		key := rune("uurtxol"[random.IntN(7)])
		if s.Playing() && random.IntN(30) > 0 {
			key = '1' + rune(gridtest.AnyColumn(random, s.Match().Game()))
		}
		kept = nil
		wasOver := s.Match().Over()
		moved, err := act(s, key)
		if moved != (err == full) || moved != (len(kept) == 1) || moved && !reflect.DeepEqual(kept[0], s.State()) {
			t.Fatalf("%c: moved: %v, %v; kept %v", key, moved, err, kept)
		}
		if !wasOver && s.Match().Over() {
			finished++
		} else if wasOver && moved && key == 'u' {
			finished--
		}
		state := s.State()
		if state.Match != nil && state.Match.Over() || state.Score.Wins(grid.X)+state.Score.Wins(grid.O)+state.Score.Wins(grid.Nobody) != finished {
			t.Fatalf("after %d finished games the state is %+v", finished, state)
		}
	}
}

func TestTheScoreKnowsWhoPlayedWhom(t *testing.T) {
	s := New(State{})
	for _, key := range "o1212121" + "o1212121" + "o1212121" + "o12121232" + "x1212121" + "t" + gridtest.Draw {
		act(s, key)
	}
	score := s.Score()
	if won, lost, drawn := score.AgainstComputer(); won != 3 || lost != 2 || drawn != 0 ||
		score != (Score{grid.Nobody: {1, 0, 0}, grid.X: {0, 1, 0}, grid.O: {0, 3, 1}}) || score.Wins(grid.X) != 4 {
		t.Errorf("won %d, lost %d and drew %d against the computer, of %v", won, lost, drawn, score)
	}
}
