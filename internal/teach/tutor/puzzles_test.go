package tutor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/puzzle"
)

// puzzlesSet gives up on some puzzles after asking for them, and returns their numbers.
func puzzlesSet(t *testing.T, journal *save.Journal, request string, count int) (numbers []int) {
	t.Helper()
	// Enough answers for the longest win. Those left over are no words at the next prompt.
	for _, reply := range learnFrom(t, journal, request+strings.Repeat(strings.Repeat("/answer", 7)+"/next", count-1)+"/answer").replies {
		var number int
		if _, err := fmt.Sscanf(reply, "Puzzle %d (", &number); err == nil {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) != count {
		t.Fatalf("%q set the puzzles %v, want %d", request, numbers, count)
	}
	return numbers
}

func TestPuzzlesKeepToWhatWasAskedForAndNeverRepeat(t *testing.T) {
	threats := func(p puzzle.Puzzle) []grid.Column { return p.Game.After(p.Answer).WinningColumns(p.Game.Turn()) }
	fits := map[string]func(puzzle.Puzzle) bool{
		"win":     func(p puzzle.Puzzle) bool { return p.WinIn > 0 },
		"HOLD":    func(p puzzle.Puzzle) bool { return p.WinIn == 0 },
		"forcing": func(p puzzle.Puzzle) bool { return p.WinIn > 0 && len(threats(p)) > 0 },
		"quiet":   func(p puzzle.Puzzle) bool { return p.WinIn > 0 && len(threats(p)) == 0 },
		"fork":    func(p puzzle.Puzzle) bool { return p.WinIn == 2 && len(threats(p)) > 1 },
		"stack": func(p puzzle.Puzzle) bool {
			open := threats(p)
			return len(open) == 1 && slices.Contains(p.Game.After(p.Answer).After(open[0]).WinningColumns(p.Game.Turn()), open[0])
		},
	}
	for n := 2; n <= 7; n++ {
		fits[fmt.Sprint("win  in ", n)] = func(p puzzle.Puzzle) bool { return p.WinIn == n }
	}
	s := solvertest.Shared(t)
	for topic, fits := range fits {
		journal := newJournal()
		numbers := append(puzzlesSet(t, journal, "puzzles "+topic, 3), puzzlesSet(t, journal, "puzzles "+topic, 1)...)
		for i, number := range numbers {
			if !fits(puzzle.New(s, number)) || slices.Index(numbers, number) != i {
				t.Errorf("puzzles %s: %v, of which %d is another kind or comes twice", topic, numbers, number)
			}
		}
	}
}

func TestAfterANumberedPuzzleComeThoseThatSuit(t *testing.T) {
	if got := puzzlesSet(t, newJournal(), "puzzles 1234", 3); !slices.Equal(got, []int{1234, 1, 8}) {
		t.Errorf("the puzzles were %v", got)
	}
}

func TestHelpAndAWrongOperandSayWhatCanBeAskedFor(t *testing.T) {
	for _, answer := range []string{"help", "puzzles 0", "puzzles 1000000000", "puzzles win in 1", "puzzles win in 8", "puzzles forks"} {
		learnFrom(t, newJournal(), answer).wantLast("win in 3", "2 to 7", "hold", "forcing", "quiet", "fork", "stack")
	}
}
