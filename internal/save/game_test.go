package save

import (
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/sitting"
)

var names = Names{Levels: []string{"classic", "medium"}}

func parse(text string) (sitting.State, error) { return ParseGame(strings.NewReader(text), names) }

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../testdata/saves/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var samples = []string{"version-1", "version-1-notepad", "version-1-utf16"}

func TestSamplesOpen(t *testing.T) {
	match := sitting.NewMatch(grid.O, gridtest.Game("44353"), 0)
	want := sitting.State{
		Level: "medium", Seed: 42, Games: 7,
		Score: sitting.Score{grid.Nobody: {1, 1, 0}, grid.X: {0, 1, 0}, grid.O: {0, 2, 1}},
		Match: &match,
	}
	for _, name := range samples {
		if got, err := parse(sample(t, name)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
	if got := string(FormatGame(want)); got != sample(t, "version-1") {
		t.Errorf("the format has changed:\n%s", got)
	}
}

func TestEverySittingSurvivesSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	s := sitting.New(sitting.State{Level: "classic", Seed: 1<<64 - 1})
	s.KeepWith(func(state sitting.State) error {
		if got, err := parse(string(FormatGame(state))); err != nil || !reflect.DeepEqual(got, state) {
			t.Fatalf("%+v, %v from\n%s", got, err, FormatGame(state))
		}
		return nil
	})
	for range 3000 {
		switch {
		case !s.Playing():
			s.Start(grid.Side(random.IntN(3)))
		case random.IntN(100) == 0:
			s.Leave()
		default:
			s.Play(gridtest.AnyColumn(random, s.Match().Game()))
		}
	}
}

func TestHandEditsAreAccepted(t *testing.T) {
	good := sample(t, "version-1")
	for _, edit := range [][2]string{
		{"medium", "Medium"}, {"end", "END"}, {"playing: you", "playing: You"}, {"44353", "4 4 3 5 3"}, {"44353", "4,4, 3,5,3"},
		{"level: ", "Level :\t"}, {"seed: ", "seed:"}, {"X wins 1, O", "x  wins 1,o"}, {good, strings.ToUpper(good)},
	} {
		if got, err := parse(strings.Replace(good, edit[0], edit[1], 1)); err != nil || string(FormatGame(got)) != good {
			t.Errorf("%q gives %v and\n%s", edit[1], err, FormatGame(got))
		}
	}
}

func TestTheLargestCountsStillOpenAfterAnotherGame(t *testing.T) {
	for _, count := range []int{536870911, sitting.MaxCount} {
		s := sitting.New(sitting.State{Level: "classic", Games: count, Score: sitting.Score{grid.Nobody: {grid.X: count}}})
		s.Start(grid.Nobody)
		for disc := range 7 {
			s.Play(grid.Column(disc % 2))
		}
		if got, err := parse(string(FormatGame(s.State()))); err != nil || got != s.State() {
			t.Errorf("from %d: %+v, %v", count, got, err)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	good := sample(t, "version-1")
	for _, test := range []struct{ old, new, want string }{
		{"connect4", "chess", "line 1: this is not a connect4 saved game"},
		{"version 1", "version 12", "line 1: version 12 is from a newer connect4; this one reads up to version 1"},
		{"version 1", "version 0", "line 1: there is no version 0"},
		{"medium", "godlike", `line 2: "godlike" is not a level; the levels are classic, medium`},
		{"seed: 42\n", "", `line 3: expected "seed:", found "games started: 7"`},
		{"42", "-42", `line 3: "-42" is not a whole number`},
		{": 7", ": 9999999999999999999", "line 4: 9999999999999999999 is too large"},
		{"draws 1", "ties 1", `line 5: expected "X wins N, O wins N, draws N", found "two players: X wins 1, O wins 0, ties 1"`},
		{"playing: you first", "playing: chess", `line 8: "chess" is not a kind of game; the kinds are two players, you first, computer first, nothing`},
		{"44353", "44x", `line 9: move 3: "x" is not a column from 1 to 7`},
		{"44353", "7171717", "line 9: the game in progress is already over"},
		{"end\n", "end\n\nmore", `line 12: found "more" after "end"`},
	} {
		if _, err := parse(strings.Replace(good, test.old, test.new, 1)); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
	for size := range len(good) - 1 {
		if _, err := parse(good[:size]); err == nil {
			t.Errorf("the first %d bytes pass for a whole file", size)
		}
	}
}

var namesALine = regexp.MustCompile(`^line [1-9]`)

func FuzzParseGame(f *testing.F) {
	for _, name := range samples {
		f.Add(sample(f, name))
	}
	f.Add(string(FormatGame(sitting.State{Level: "classic"})))
	f.Add(gameFormat.title() + "1\n\x00\xff")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parse(text)
		if err != nil {
			if !namesALine.MatchString(err.Error()) {
				t.Fatalf("no line in %q", err)
			}
		} else if again, err := parse(string(FormatGame(s))); err != nil || !reflect.DeepEqual(again, s) {
			t.Fatalf("%+v comes back as %+v, %v", s, again, err)
		}
	})
}
