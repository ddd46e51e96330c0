package save

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/sitting"
)

func parseJournal(text string) (Journal, error) {
	return ParseJournal(strings.NewReader(text), Names{[]string{"easy", "classic", "medium", "hard"}, []string{"allowed-trap", "deep"}, []string{"opening", "strong-cells"}})
}

func sampleJournal(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("../../testdata/journals/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheSampleJournalOpens(t *testing.T) {
	game := func(level string, computer grid.Side, moves string, setUp int, aided bool, slips ...Slip) *Game {
		g := &Game{Level: level, Match: sitting.NewMatch(computer, gridtest.Game(moves), setUp), Slips: slips}
		if aided {
			g.Match.Aid()
		}
		return g
	}
	want := Journal{Level: "classic", Seed: 42, Started: 4, Playing: game("hard", grid.O, "44", 0, true), entries: []Entry{
		game("easy", grid.X, "4424341", 0, false, Slip{4, "allowed-trap"}),
		Exercise{"442", false},
		Puzzle{8, true},
		game("easy", grid.O, "4141414", 4, true),
		game("medium", grid.O, "444555543233364215", 0, false, Slip{9, "deep"}, Slip{13, "allowed-trap"}),
	}}
	good := sampleJournal(t)
	for _, text := range []string{
		good, strings.ToUpper(good), "\xef\xbb\xbf" + strings.ReplaceAll(good, "\n", " \r\n\r\n"), strings.ReplaceAll(good, ", ", ","),
		strings.NewReplacer("4424341", "4,4,2,4,3,4,1", "442,", "4 4 2,").Replace(good),
		strings.NewReplacer(", ", " , ", ": ", " : ").Replace(good),
	} {
		if got, err := parseJournal(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v, or another journal, from\n%s", err, text)
		}
	}
	if got := string(want.Format()); got != good {
		t.Errorf("the format has changed:\n%s", got)
	}
	want.Add(Puzzle{9, false})
	if got := string(want.Format()); got != strings.Replace(good, "playing", "puzzle: 9, wrong\nplaying", 1) {
		t.Errorf("after one more entry:\n%s", got)
	}
}

func TestAJournalIsVersion2OnlyWhileItHoldsSomethingNew(t *testing.T) {
	sample, err := os.ReadFile("../../testdata/journals/version-2.txt")
	if err != nil {
		t.Fatal(err)
	}
	if j, err := parseJournal(string(sample)); err != nil || !j.Playing.Reopened || string(j.Format()) != string(sample) {
		t.Errorf("%v, or it is written as\n%s", err, j.Format())
	}
	j, _ := parseJournal(sampleJournal(t))
	for _, version := range []string{"2", "1"} {
		j.Playing.Reopened = version == "2"
		if text := string(j.Format()); !strings.HasPrefix(text, "connect4 journal, version "+version) {
			t.Errorf("want version %s:\n%s", version, text)
		}
	}
	j.Add(Drill{"opening", true})
	if text := string(j.Format()); !strings.HasPrefix(text, "connect4 journal, version 2") {
		t.Errorf("with a drill:\n%s", text)
	}
	j.Add(Puzzle{Number: 9})
	if text := string(j.Format()); !strings.HasPrefix(text, "connect4 journal, version 2") {
		t.Errorf("with a drill that is not the last entry:\n%s", text)
	}
}

func TestAJournalIsVersion3OnlyIfItHoldsASpar(t *testing.T) {
	sample, err := os.ReadFile("../../testdata/journals/version-3.txt")
	if err != nil {
		t.Fatal(err)
	}
	j, err := parseJournal(string(sample))
	if err != nil || string(j.Format()) != string(sample) {
		t.Fatalf("%v, or it is written as\n%s", err, j.Format())
	}
	if j.Entries()[3] != (TakeBack{Game: gridtest.Game("4444474")}) || j.Entries()[5] != (Exercise{Right: true}) {
		t.Errorf("the entries are %v", j.Entries())
	}

	for name, addSpar := range map[string]func(*Journal){
		"in progress": func(j *Journal) { j.Playing.Level = Spar },
		"that ended":  func(j *Journal) { j.Add(&Game{Level: EndingSpar, Match: j.Playing.Match}) },
		"take-back":   func(j *Journal) { j.Add(TakeBack{Game: gridtest.Game("1")}) },
	} {
		j, _ := parseJournal(sampleJournal(t))
		addSpar(&j)
		if text := string(j.Format()); !strings.HasPrefix(text, "connect4 journal, version 3") {
			t.Errorf("with a spar's %s:\n%s", name, text)
		}
	}
}

func TestDamageToAJournalIsNamed(t *testing.T) {
	good := sampleJournal(t)
	for _, test := range []struct{ old, new, want string }{
		{"journal", "saved game", `line 1: this is a connect4 saved game, not a journal; "connect4 -save" opens it`},
		{"version 1", "version 4", "line 1: version 4 is from a newer connect4"},
		{"game: easy", "match: easy", `line 5: expected "game:", "puzzle:", "exercise:", "drill:", "take-back:" or "playing:", found "match: easy`},
		{"game: easy", "drill: chess, right\ngame: easy", `line 5: "chess" is not a chapter; the chapters are opening, `},
		{"game: easy", "take-back:\ngame: easy", "line 5: "},
		{"game: easy", "take-back: 48\ngame: easy", "line 5: "},
		{"game: easy", "game: eezy", `line 5: "eezy" is not a level; the levels are easy, `},
		{"computer first", "two players", `line 5: expected "you first" or "computer first"`},
		{"unaided, ", "", `line 5: expected "LEVEL, you first, unaided, moves 4453"`},
		{"4424341", "442434", "line 5: the game is not over"},
		{"disc 4", "disc 5", "line 5: disc 5 is not one of the player's"},
		{"disc 4", "disc 8", "line 5: disc 8 is not one of the player's"},
		{"disc 13", "disc 9 deep, disc 13", "line 9: disc 9 is not one of the player's, or is out of order"},
		{"disc 13", "disc 7", "line 9: disc 7 is not one of the player's, or is out of order"},
		{"set up 4", "set up 3, disc 3 deep", "line 8: disc 3 is not one of the player's"},
		{"allowed-trap", "blunder", `line 5: "blunder" is not a kind of slip`},
		{"442, wrong", "442", `line 6: expected "right" or "wrong"`},
		{"8, right", "0, right", "line 7: there is no puzzle 0"},
		{"set up 4", "set up 8", "line 8: 8 is too large"},
		{"moves 44\n", "moves 4141414\n", "line 10: the game in progress is already over"},
	} {
		if _, err := parseJournal(strings.Replace(good, test.old, test.new, 1)); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
	for size := range len(good) - 1 {
		if _, err := parseJournal(good[:size]); err == nil {
			t.Errorf("the first %d bytes pass for a whole journal", size)
		}
	}
	if _, err := parse(good); err == nil || !strings.Contains(err.Error(), "this is a connect4 journal, not a saved game") {
		t.Errorf("as a saved game: %v", err)
	}
}

func FuzzParseJournal(f *testing.F) {
	f.Add(sampleJournal(f))
	f.Add(string((&Journal{Level: "easy", Playing: &Game{Level: "easy", Match: sitting.NewMatch(grid.X, grid.Game{}, 0)}}).Format()))
	f.Fuzz(func(t *testing.T, text string) {
		j, err := parseJournal(text)
		if err != nil {
			if !namesALine.MatchString(err.Error()) {
				t.Fatalf("no line in %q", err)
			}
			return
		}
		before := j
		if again, err := parseJournal(string(j.Format())); err != nil || !reflect.DeepEqual(again, before) {
			t.Fatalf("%v, or another journal, from\n%s", err, j.Format())
		}
	})
}

func BenchmarkOpenAJournalOf10000Games(b *testing.B) {
	text := strings.Replace(sampleJournal(b), "playing", strings.Repeat("game: easy, you first, unaided, moves "+
		"434443333646646366727177255755, disc 9 deep, disc 13 deep, disc 21 allowed-trap, disc 29 allowed-trap\n", 10_000)+"playing", 1)
	for range b.N {
		j, err := parseJournal(text)
		if err != nil {
			b.Fatal(err)
		}
		j.Format()
	}
}
