package notation

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"connect4/internal/grid"
)

// A form writes a game. In its formats, N is the number of the disc, T of the
// turn, S the side, C the column, L its letter and R the row.
type form struct {
	start, byX, byO, end string
	mayBeRefused         bool // as it sometimes has a second reading
}

var forms = []form{
	{"", "C", "C", "", false},
	{"", "C ", "C ", "", false},
	{"[", "C, ", "C, ", "]", false},
	{"{", "C,", "C,", "}", false},
	{"", "C-", "C-", "", false},
	{"", "C\n", "C\n", "", false},
	{"Moves: ", "C, ", "C, ", "", false},
	{"Moves:\n", "T. LR ", "LR\n", "", false},
	{"", "T. C ", "C ", "", false},
	{"", "N.C ", "N.C ", "", false},
	{"", "(N) C ", "(N) C ", "", false},
	{"", "L ", "L ", "", false},
	{"", "SC ", "SC ", "", true},
	{"", "S:LR ", "S:LR ", "", false},
	{"[Event \"Club 12\"]\n[Round \"4\"]\n\n", "T. LR? {not 4 or d1} ", "T... LR! ", "", false},
	{"move,column\n", "N,C\n", "N,C\n", "", false},
	{"move;player;column;row\n", "N;S;C;R\n", "N;S;C;R\n", "", false},
	{"Turn\tAnn\tBob\n", "T\tC\t", "C\n", "", false},
	{"https://a.example/?pos=", "C", "C", "", false},
	{"", "C ", "C\n", "", true},
	{"", "C-", "C ", "", true},
	{"", "C,R ", "C,R ", "", true},
	{"", "(C,R) ", "(C,R) ", "", true},
	{"", "N C\n", "N C\n", "", true},
	{"", "T | C | ", "C\n", "", true},
}

func (f form) write(game *grid.Game) string {
	text := ""
	for disc := range game.Discs() {
		so := game.Until(disc + 1)
		cell := so.LastCell()
		text += strings.NewReplacer("N", fmt.Sprint(disc+1), "T", fmt.Sprint(disc/2+1), "S", "XO"[disc%2:][:1], "C", cell.Column.String(),
			"L", "abcdefg"[cell.Column:][:1], "R", fmt.Sprint(cell.Row+1)).Replace([]string{f.byX, f.byO}[disc%2])
	}
	return f.start + strings.TrimRight(text, " ,-\n\t|") + f.end
}

func TestAGameInAnyFormIsReadAsItselfOrRefused(t *testing.T) {
	// The first few of each must be read.
	titles := []string{"", "Position 2\n", "Game 17, 2024-03-05\n\n", "# 4 4\n", "Ann v Bob (1432)\n", "12\n", "Round: 3\n", "Opening 4 4\n"}
	endings := []string{"", " 1-0", "\n0-1", " 1/2-1/2", " *", " resigns", " (a close game in 2 parts)", " # 5 3", " 2-1", " 1/2", " (2)", "\nthen 5", " in 12 moves"}
	const goodTitles, goodEndings = 4, 8
	random := rand.New(rand.NewPCG(18, 0))
	for i := range 1000 {
		game, f := anyGame(random), forms[i%len(forms)]
		title, ending := random.IntN(len(titles)), random.IntN(len(endings))
		if game.Discs() < 4 {
			continue // nothing tells a lone "4,1" from two moves
		}
		text := titles[title] + f.write(&game) + endings[ending]
		got, err := Reader{}.Parse(text)
		if err == nil && got.Game != game || err != nil && !f.mayBeRefused && title < goodTitles && ending < goodEndings {
			t.Errorf("%v as %q gives %v, %v", &game, text, &got.Game, err)
		}
	}
}
