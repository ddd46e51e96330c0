package script_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"connect4/internal/check/script"
	"connect4/internal/check/script/scripttest"
)

func TestSettling(t *testing.T) {
	for _, test := range []struct {
		dialogue    script.Dialogue
		given, want string
		changed     []int
	}{
		{script.Menu, "4", "4,5", nil},
		{script.Menu, "2, 4 ,04,\x1b,4\t", "2, 4 ,04,,5", []int{4, 5}},
		{script.Menu, "5,1", "5", nil},
		{script.Named, " Mary Ann,", "Mary,Bob,1,2,1,2,1,2,1", []int{1, 2}},
		{script.Named, "Al,al", "Al,al2,1,2,1,2,1,2,1", []int{2}},
		{script.Named, "Bob", "Bob,Bob2,1,2,1,2,1,2,1", nil},
		{script.Named, "A,\a,+1,02,,1 2,99999999999,x,-0,1,2,1,2,1,3", "A,Bob,1,2,x,0,1,2,1,2,1", []int{2, 3, 4, 5, 6, 7, 9}},
	} {
		s := test.dialogue.Follow(strings.Split(test.given, ",")...)
		changed := slices.Clone(s.Changed)
		got := strings.Join(s.Finish(), ",")
		if got != test.want || !slices.Equal(changed, test.changed) {
			t.Errorf("%q became %q, with lines %v changed", test.given, got, changed)
		}
	}
}

func TestTheMenuGameIsLeftBeforeOneDiscMakesTwoLines(t *testing.T) {
	const acrossAndDiagonal = "7362473246366324265"
	answers := strings.Split("1"+acrossAndDiagonal, "")
	got := script.Menu.Follow(answers...).Finish()
	want := slices.Concat(answers[:len(answers)-1], []string{script.Leave, script.Quit})
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsSettledStaysSoAndEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		for _, dialogue := range []script.Dialogue{script.Menu, script.Named} {
			finished := dialogue.Follow(scripttest.Jumble(random)...).Finish()
			scripttest.WantSettled(t, dialogue, finished)
		}
	}
}
