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
	// Seven answers finish the longest win. After a shorter one, the prompt refuses those left over.
	giveUpAndGoOn := strings.Repeat("/answer", 7) + "/next"
	answers := request + strings.Repeat(giveUpAndGoOn, count-1) + "/answer"
	for _, reply := range learnFrom(t, journal, answers).replies {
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

// threatsOfAnswer returns the columns in which a puzzle's answer threatens to make four.
func threatsOfAnswer(p puzzle.Puzzle) []grid.Column {
	player := p.Game.Turn()
	return p.Game.After(p.Answer).WinningColumns(player)
}

// answerStacksThreats reports whether a puzzle's answer makes one threat, with another right above it.
func answerStacksThreats(p puzzle.Puzzle) bool {
	threats := threatsOfAnswer(p)
	if len(threats) != 1 {
		return false
	}
	column := threats[0]
	player := p.Game.Turn()
	blocked := p.Game.After(p.Answer).After(column)
	return slices.Contains(blocked.WinningColumns(player), column)
}

func TestPuzzlesKeepToWhatWasAskedForAndNeverRepeat(t *testing.T) {
	topics := map[string]func(puzzle.Puzzle) bool{
		"win":     func(p puzzle.Puzzle) bool { return p.WinIn > 0 },
		"HOLD":    func(p puzzle.Puzzle) bool { return p.WinIn == 0 }, // capitals make no difference
		"forcing": func(p puzzle.Puzzle) bool { return p.WinIn > 0 && len(threatsOfAnswer(p)) > 0 },
		"quiet":   func(p puzzle.Puzzle) bool { return p.WinIn > 0 && len(threatsOfAnswer(p)) == 0 },
		"fork":    func(p puzzle.Puzzle) bool { return p.WinIn == 2 && len(threatsOfAnswer(p)) > 1 },
		"stack":   answerStacksThreats,
	}
	for discs := 2; discs <= 7; discs++ {
		topic := fmt.Sprint("win  in ", discs) // a second space makes no difference
		topics[topic] = func(p puzzle.Puzzle) bool { return p.WinIn == discs }
	}

	s := solvertest.Shared(t)
	for topic, fits := range topics {
		journal := newJournal()
		firstSitting := puzzlesSet(t, journal, "puzzles "+topic, 3)
		secondSitting := puzzlesSet(t, journal, "puzzles "+topic, 1)
		numbers := slices.Concat(firstSitting, secondSitting)
		for i, number := range numbers {
			if !fits(puzzle.New(s, number)) {
				t.Errorf("puzzles %s: %v, of which %d is another kind", topic, numbers, number)
			}
			if slices.Contains(numbers[:i], number) {
				t.Errorf("puzzles %s: %v, of which %d comes twice", topic, numbers, number)
			}
		}
	}
}

func TestAfterANumberedPuzzleComeThoseThatSuit(t *testing.T) {
	got := puzzlesSet(t, newJournal(), "puzzles 1234", 3)
	if !slices.Equal(got, []int{1234, 1, 8}) {
		t.Errorf("the puzzles were %v", got)
	}
}

func TestHelpAndAWrongOperandSayWhatCanBeAskedFor(t *testing.T) {
	for _, answer := range []string{"help", "puzzles 0", "puzzles 1000000000", "puzzles win in 1", "puzzles win in 8", "puzzles forks"} {
		learnFrom(t, newJournal(), answer).wantLast("win in 3", "2 to 7", "hold", "forcing", "quiet", "fork", "stack")
	}
}
