package check

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
)

// endedGames returns the state at the end of each game that the fixed cases play, by their topic.
func endedGames(d Dialogue) map[topics][]state {
	all := map[topics][]state{}
	for _, c := range d.Cases(0, 1) {
		for _, s := range d.stages(c.answers) {
			if s.game.Over() {
				all[c.about] = append(all[c.about], s.state)
			}
		}
	}
	return all
}

func TestTheBuiltInCasesReachEveryLineAndSituation(t *testing.T) {
	for d, want := range map[Dialogue][3]int{Menu: {2 * 69, 86, 321}, Named: {69, 77, 0}} {
		wins, lines, choices := map[string]bool{}, map[string]bool{}, map[string]bool{}
		for about, games := range endedGames(d) {
			for _, s := range games {
				if s.computer != grid.Nobody {
					for _, situation := range computerSituations(&s.game, s.computer) {
						choices[s.computer.String()+situation] = true
					}
					continue
				}
				if line := s.game.WinningLine(); bits.OnesCount64(uint64(line)) == four && isOneLine(&s.game) {
					wins[fmt.Sprint(line, d == Menu && s.game.Winner() == grid.X)] = true
				}
				shown, _ := lineSituations(&s.game, about)
				for _, situation := range shown {
					lines[situation] = true
				}
			}
		}
		if got := [3]int{len(wins), len(lines), len(choices)}; got != want {
			t.Errorf("dialogue %d: %v wins, situations of lines, and of the computer", d, got)
		}
	}
}

func TestOneOfEachKindComesFirstAndEachGameIsPlayedWhole(t *testing.T) {
	for d, kinds := range map[Dialogue]int{Menu: 9, Named: 7} {
		cases, games := d.Cases(0, 1), 0
		for i, c := range cases[:kinds] {
			if c.about != 1<<i {
				t.Errorf("dialogue %d: session %d is about %b", d, i+1, c.about)
			}
		}
		for about, ended := range endedGames(d) {
			if about != wording {
				games += len(ended)
			}
		}
		if games != len(d.examples()) || len(cases) > 82 {
			t.Errorf("dialogue %d: %d of %d games, in %d sessions", d, games, len(d.examples()), len(cases))
		}
	}
}

func TestEachPlayerMistypesInEveryWayAndTriesEveryFullColumn(t *testing.T) {
	for _, d := range []Dialogue{Menu, Named} {
		tried := map[string]bool{}
		for _, c := range d.Cases(0, 1) {
			s := state{dialogue: d}
			effects := d.follow(c.answers).effects
			for i, answer := range c.answers {
				// Only an answer between two discs shows a lost turn.
				if e := s.hear(answer); (e == isMistyped || e == hitsFullColumn) && effects[i-1] != e && effects[i+1] != e {
					tried[s.game.Turn().String()+answer] = true
				}
			}
		}
		if len(tried) != 2*(len(mistypes[d])+grid.Columns) {
			t.Errorf("dialogue %d: %v", d, tried)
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
		{Named, " Mary Ann,", "Mary,Bob,1,2,1,2,1,2,1", []int{1, 2}},
		{Named, "Al,al", "Al,al2,1,2,1,2,1,2,1", []int{2}},
		{Named, "Bob", "Bob,Bob2,1,2,1,2,1,2,1", nil},
		{Named, "A,\a,+1,02,,1 2,99999999999,x,-0,1,2,1,2,1,3", "A,Bob,1,2,x,0,1,2,1,2,1", []int{2, 3, 4, 5, 6, 7, 9}},
	} {
		in := test.dialogue.follow(strings.Split(test.given, ","))
		if changed, got := slices.Clone(in.changed), strings.Join(in.finish(), ","); got != test.want || !slices.Equal(changed, test.changed) {
			t.Errorf("%q became %q, with lines %v changed", test.given, got, changed)
		}
	}
}

func TestTheMenuGameIsLeftBeforeOneDiscMakesTwoLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var game grid.Game
	for isOneLine(&game) {
		game = randomGame(random, grid.Nobody, grid.Cells)
	}
	columns := strings.Split(game.String(), "")
	got := Menu.follow(append([]string{"1"}, columns...)).finish()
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
	again := d.follow(answers)
	if !slices.Equal(again.answers, answers) || again.changed != nil {
		t.Errorf("%q is not settled", answers)
	}
	if !again.ended {
		t.Errorf("%q does not end the program", answers)
	}
}

func TestWhatIsSettledStaysSoAndEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for round := range 1000 {
		d := Dialogue(round % 2)
		wantSettled(t, d, d.follow(anyInput(random)).finish())
	}
}
