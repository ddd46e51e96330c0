package notation

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

// A style writes a game. In its texts, <n> is the number of the disc, <t> that of the turn,
// <s> the side, <p> the side as 1 or 2, <c> the column, <l> its letter and <r> the row.
type style struct{ start, byX, byO, end string }

// styles has some for each format of the table.
var styles = map[string][]style{
	"a list of columns": {
		{"", "<c> ", "<c> ", ""},
		{"[", "<c>, ", "<c>, ", "]"},
		{"{", "<c>,", "<c>,", "}"},
		{"", "<c>\n", "<c>\n", ""},
		{"", "<c>-", "<c>-", ""},
		{"", "<c>-", "<c> ", ""},
		{"", "<c> ", "<c>\n", ""},
		{"X,O\n", "<c>,", "<c>\n", ""},
		{"", "<l> ", "<l> ", ""},
		{"", "<l><r> ", "<l><r>? ", ""},
	},
	"columns written together": {
		{"", "<c>", "<c>", ""},
		{"", "<l>", "<l>", ""},
		{"", "<l><r>", "<l><r>", ""},
	},
	"pairs of columns":           {{"", "<c>", "<c> ", ""}, {"", "<l>", "<l>, ", ""}},
	"columns between full stops": {{"", "<c>.", "<c>.", ""}},
	"sides and their moves": {
		{"", "<s><c> ", "<s><c> ", ""},
		{"", "<s>:<l><r> ", "<s>:<l><r> ", ""},
		{"", "Red <c>, ", "Yellow <c>\n", ""},
	},
	"numbered moves": {
		{"", "<t>. <c> ", "<c> ", ""},
		{"", "<t>. <l><r> ", "<l><r>\n", ""},
		{"", "<n>.<c> ", "<n>.<c> ", ""},
		{"", "(<n>) <c> ", "(<n>) <c> ", ""},
		{"", "Move <n>: <c>\n", "Move <n>: <c>\n", ""},
	},
	"a table": {
		{"move,column\n", "<n>,<c>\n", "<n>,<c>\n", ""},
		{"move;player;column\n", "<n>;<s>;<c>\n", "<n>;<s>;<c>\n", ""},
		{"Turn\tAnn\tBob\n", "<t>\t<c>\t", "<c>\n", ""},
		{"| # | X | O |\n|---|---|---|\n", "| <t> | <c> | ", "<c> |\n", ""},
	},
	"players and their moves": {
		{"", "Ann plays <c>\n", "Bo plays <c>\n", ""},
		{"", "Ann: <c>\n", "Ed: <c>\n", ""},
	},
	"a game and its winner": {{"", "<c>", "<c>", " <p>"}, {"", "<c>", "<c>", ",<p>"}},
	"an answer of solve":    {{"", "<c>", "<c>", " -2"}},

	"numbered rows with no heading":       {{"", "<n> <c>\n", "<n> <c>\n", ""}, {"", "<t> | <c> | ", "<c>\n", ""}, {"", "<n>-<c> ", "<n>-<c> ", ""}},
	"a player and a column for each disc": {{"", "<p>,<c>\n", "<p>,<c>\n", ""}, {"move,wer,wo\n", "<n>,<p>,<c>\n", "<n>,<p>,<c>\n", ""}},
	"a column and a row for each disc":    {{"", "<c>,<r> ", "<c>,<r> ", ""}, {"", "(<c>,<r>) ", "(<c>,<r>) ", ""}, {"", "<c><r> ", "<c><r> ", ""}},
	"a number and a column for each disc": {{"", "Zug <n>\nSpalte <c>\n", "Zug <n>\nSpalte <c>\n", ""}, {"", "<c> <n>\n", "<c> <n>\n", ""}},
	"moves and a game's number or winner": {{`1,"`, "<c>,", "<c>,", `"`}, {"", "<c> ", "<c> ", ";2"}},
	"moves and a score":                   {{"", "<c>", "<c>", " 3"}},
	"moves and the score of a match":      {{"", "<c> ", "<c> ", " 2-1"}},
}

func (s style) write(game *grid.Game) string {
	var text string
	fill := strings.NewReplacer()
	for disc := range game.Discs() {
		soFar := game.Until(disc + 1)
		cell := soFar.LastCell()
		fill = strings.NewReplacer(
			"<n>", fmt.Sprint(disc+1), "<t>", fmt.Sprint(disc/2+1),
			"<s>", grid.TurnAfter(disc).String(), "<p>", fmt.Sprint(disc%2+1),
			"<c>", cell.Column.String(), "<l>", string(letters[cell.Column]), "<r>", fmt.Sprint(cell.Row+1),
		)
		if grid.TurnAfter(disc) == grid.X {
			text += fill.Replace(s.byX)
		} else {
			text += fill.Replace(s.byO)
		}
	}
	return s.start + strings.TrimRight(text, " ,-.\n\t|") + fill.Replace(s.end)
}

// A sample is a game as someone wrote it: a list, and a frame around it.
type sample struct {
	format              *format
	game                grid.Game
	before, list, after string
}

func (s sample) text() string { return s.before + s.list + s.after }

// The parts of a frame. Some have numbers and columns in them, to be mistaken for moves.
var (
	titles  = []string{"", "", "Game 17, 2024-03-05\n\n", "# 4 4\n", "Round 12\n", "[Event \"Club 12\"]\n[Round \"4\"]\n\n", "Caf\xe9 19:30\n", "Moves:\n"}
	endings = []string{"", "", "\n", " 1-0", "\n0-1", " 1/2-1/2", " *", "\nAnn resigns", " (a close game in 2 parts)", " {not 4 or d1}", " # 5 3"}
)

// randomSample writes a random game in one of a format's styles.
func randomSample(random *rand.Rand, f *format) sample {
	s := sample{format: f}
	needsWinner := strings.HasPrefix(f.example, "4141414")
	mustBeOpen := strings.HasPrefix(f.example, "4453 ")
	for s.game.Discs() < 4 || needsWinner && s.game.Winner() == grid.Nobody || mustBeOpen && s.game.Over() {
		s.game = anyGame(random)
	}
	if strings.HasPrefix(f.name, "a number and") { // from 8 on, the number is no column, and there is no doubt
		s.game = s.game.Until(min(s.game.Discs(), grid.Columns))
	}
	s.list = pick(random, styles[f.name]).write(&s.game)
	s.before = pick(random, titles)
	if strings.HasPrefix(s.list, "X,O") { // which is a title itself, and so cannot follow a label
		s.before = ""
	}
	s.after = pick(random, endings)
	return s
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// anyGame returns a random game of any length, which may be over.
func anyGame(random *rand.Rand) grid.Game {
	game := gridtest.Quiet(random, random.IntN(36))
	for n := random.IntN(12); n > 0 && !game.Over(); n-- {
		game.MustPlay(gridtest.AnyColumn(random, &game))
	}
	return game
}

func TestEachFormatTakesItsExampleAndNoOtherDoes(t *testing.T) {
	for _, f := range formats {
		l, refusal := Reader{}.unframe(tokensOf(f.example))
		if refusal != nil {
			t.Fatalf("%s: %v", f.name, refusal)
		}
		for i, other := range formats {
			var a attempt
			a.try(&formats[i], &l.list)
			isItsOwn := other.name == f.name
			if isItsOwn && (!a.isGame() || a.game.String() != "4453" && a.game.String() != "4141414") {
				t.Errorf("%s makes %v of its example: %v", f.name, &a.game, a.refusal())
			}
			if !isItsOwn && !f.isRival && a.isGame() {
				t.Errorf("%s also reads %q", other.name, f.example)
			}
		}
	}
}

func TestAGameInAnyFormatAndFrameIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 0))
	for i := range formats {
		const samples = 200
		doubted := 0
		for range samples {
			s := randomSample(random, &formats[i])
			got, refusal := Reader{}.parse(s.text())
			switch {
			case refusal != nil && refusal.hasTwoReadings:
				doubted++
				if formats[i].isRival && !strings.Contains(string(refusal.Advice), "write "+s.game.String()) {
					t.Errorf("%q is %v, but the advice is %q", s.text(), &s.game, refusal.Advice)
				}
			case refusal != nil || got.Game != s.game:
				t.Errorf("%v as %q gives %v, %v", &s.game, s.text(), &got.Game, refusal)
			}
		}
		// A short game can look like a rival by chance.
		if formats[i].isRival && doubted < samples || !formats[i].isRival && doubted > samples/25 {
			t.Errorf("%s: %d of %d are said to have two readings", formats[i].name, doubted, samples)
		}
	}
}

func TestAnEnvelopeCarriesAList(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 0))
	for range 200 {
		game := anyGame(random)
		envelope := pick(random, []string{"https://a.example/?pos=%v", "[my game](https://a.example/?x=1&pos=%v#2)", `{"id": 7, "moves": "%v", "turn": 2}`})
		text := pick(random, titles) + fmt.Sprintf(envelope, &game) + pick(random, endings[:8])
		if got, err := (Reader{}).Parse(text); err != nil || got.Game != game {
			t.Errorf("%q gives %v, %v", text, &got.Game, err)
		}
	}
}
