package check

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
)

func TestTheBuiltInCasesReachEveryLineAndEnding(t *testing.T) {
	type win struct {
		line grid.Four
		side grid.Side
	}
	type ending struct {
		computer, winner grid.Side
		full             bool
	}
	lines := grid.AllFours()
	if len(lines) != 69 {
		t.Fatalf("%d lines", len(lines))
	}
	for d, wantEndings := range map[Dialogue]int{Menu: 12, Named: 4} { // a draw, a win for X, and for O early and with disc 42
		wins, endings, longest := map[win]bool{}, map[ending]bool{}, 0
		for _, c := range d.Cases(0, 1) {
			s := state{dialogue: d}
			for _, answer := range c.answers {
				if e := s.hear(answer); e != endsInWin && e != endsInDraw {
					continue
				}
				g, winner := s.game.Grid(), s.game.Winner()
				endings[ending{s.computer, winner, s.game.Discs() == grid.Cells}] = true
				made := slices.DeleteFunc(slices.Clone(lines), func(l grid.Four) bool {
					return slices.ContainsFunc(l[:], func(c grid.Cell) bool { return g.At(c) != winner })
				})
				if len(made) == 1 {
					wins[win{made[0], winner}] = true
				}
				longest = slices.Max(append(winningRuns(&s.game), longest))
			}
		}
		if len(wins) != 2*len(lines) || len(endings) != wantEndings || longest != grid.Columns {
			t.Errorf("dialogue %d: %d wins, runs of up to %d, and the endings %v", d, len(wins), longest, endings)
		}
	}
}

func TestTheSeedChoosesTheRandomCases(t *testing.T) {
	answers := func(seed uint64) []string { return Menu.randomCase(rand.New(rand.NewPCG(seed, 0))).answers }
	if !slices.Equal(answers(1), answers(1)) || slices.Equal(answers(1), answers(2)) {
		t.Error("a seed does not decide a case")
	}
}

func TestSettling(t *testing.T) {
	for _, test := range []struct {
		dialogue    Dialogue
		given, want string
		changed     []int
	}{
		{Menu, "4", "4,5", nil},
		{Menu, "2, 4 ,04,\x1b,4\t", "2, 4 ,04,,5", []int{4, 5}},
		{Menu, "5,1", "5", nil},
		{Named, " Mary Ann,", "Mary Ann,Bob,1,2,1,2,1,2,1", []int{1, 2}},
		{Named, "A,\a,+1,02,,1 2,99999999999,x,-0,1,2,1,2,1,3", "A,Bob,1,2,x,0,1,2,1,2,1", []int{2, 3, 4, 5, 6, 7, 9}},
	} {
		in := test.dialogue.settle(strings.Split(test.given, ","))
		if got := strings.Join(in.answers, ","); got != test.want || !slices.Equal(in.changed, test.changed) {
			t.Errorf("%q became %q, with lines %v changed", test.given, got, in.changed)
		}
	}
}

func TestTheMenuGameIsLeftBeforeOneDiscMakesTwoLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var game grid.Game
	for len(winningRuns(&game)) < 2 {
		game = randomGame(random, grid.Nobody, grid.Cells)
	}
	columns := columnsOf(&game, grid.Nobody)
	got := Menu.settle(append([]string{"1"}, columns...)).answers
	if want := slices.Concat([]string{"1"}, columns[:len(columns)-1], []string{leave, quit}); !slices.Equal(got, want) {
		t.Errorf("%v became %q", &game, got)
	}
}

// anyInput is a jumble of good and bad answers.
func anyInput(random *rand.Rand) (answers []string) {
	words := strings.Split("1,2,3,4,6,7,1,2,3,4,6,7,,x, 3,+2,\t,8", ",")
	for range random.IntN(120) {
		answers = append(answers, words[random.IntN(len(words))])
	}
	return answers
}

func wantSettled(t *testing.T, d Dialogue, answers []string) {
	t.Helper()
	if again := d.settle(answers); !slices.Equal(again.answers, answers) || again.changed != nil {
		t.Errorf("%q is not settled", answers)
	}
	if end, _ := d.follow(answers); !end.ended {
		t.Errorf("%q does not end the program", answers)
	}
}

func TestWhatIsSettledStaysSoAndEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for round := range 1000 {
		d := Dialogue(round % 2)
		wantSettled(t, d, d.settle(anyInput(random)).answers)
	}
}
