package blame

import (
	"slices"
	"testing"

	"connect4/internal/check/program"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
)

// Two games that fill the grid, less their last discs.
const (
	drawnBy1 = "25534525777442371156632446645333761711622"
	wonBy3   = "53671565126646331743525361171245744477222"
)

const menu = "1) two players 2) you first 3) the computer first 4) score 5) quit"

// An example is a scene, and the fault that it shows.
type example struct {
	scene
	want outcome
}

// examples are by the rule that they break. In the menu game, the first answer is a choice:
// 1 for two players, or 2 to play first against the computer.
var examples = map[string][]example{
	"lost output, in a session on no one topic": {
		{
			scene{right: "144", then: "53", trouble: program.Crashed, endsAtSize: 4096},
			outcome{blame: "wording"},
		},
		{
			scene{covers: topic.Of(topic.Wording), right: "144", then: "53", trouble: program.Crashed, endsAtSize: 4096},
			outcome{blame: "wording"},
		},
	},
	"lost output": {{
		scene{covers: topic.Of(topic.Down), right: "144", then: "53", trouble: program.TimedOut, endsAtSize: 4096},
		outcome{"down", "bad-input, full-column, across, down, diagonal, draw, computer, score, ordinary discs", 7, "unwritten"},
	}},

	"answer taken": {
		{ // It takes the second of two, and calls that a win.
			scene{right: "1444444", then: "44x5", screen: []string{"X>", "No.", "X>", "X wins!"}},
			outcome{"full-column", "full-column, ordinary discs, false-win", 11, "must refuse the full column 4"},
		},
		{ // Two lost turns cancel out, whatever the refusal says.
			scene{right: "144", then: "x85", screen: []string{"X>", "What?", "O>", "What?", "X>", "[445]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 6, `must refuse "x"`},
		},
		{ // It echoes, and the disc falls where the next was to go.
			scene{right: "144", then: "8x5", screen: []string{"X> 8", "No.", "X> x", "[445]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 6, `must refuse "x"`},
		},
		{ // A wrong answer right after a full column stays with that.
			scene{right: "1444444", then: "4x85", screen: []string{"X>", "No.", "X>"}, trouble: program.Crashed},
			outcome{"full-column", "bad-input, ordinary discs", 11, `must refuse "x"`},
		},
		{ // Of two kinds of answer, it takes the first.
			scene{right: "1444444", then: "x45", screen: []string{"X>", "[4444441]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 10, `must refuse "x"`},
		},
		{ // A wrong choice starts a game.
			scene{then: "9", screen: []string{"Choice>", "[]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 1, `must refuse "9"`},
		},
	},

	"named draw": {
		{
			scene{dialogue: script.Named, right: drawnBy1, then: "1", screen: []string{"Your turn", "Bob wins!"}},
			outcome{"draw", "false-win", 44, "must end with any words"},
		},
		{
			scene{dialogue: script.Named, right: "x" + drawnBy1, then: "41", screen: []string{"Your turn", "A draw.", "[]"}},
			outcome{"draw", "bad-input, full-column, false-win", 46, "must end with the full board"},
		},
	},
	"wrong result": {
		{
			scene{right: "1" + drawnBy1 + "1", screen: []string{"O wins!", menu}},
			outcome{"draw", "draw, false-win", 43, "wrong result"},
		},
		{
			scene{right: "1x" + wonBy3 + "3", screen: []string{"A draw.", menu}},
			outcome{"draw", "bad-input, down, draw, false-win", 44, "wrong result"},
		},
	},
	"playing on": {
		{
			scene{right: "11212121", then: "4", screen: []string{"Your turn", "[12121224]"}},
			outcome{"down", "score", 8, "The game is over"},
		},
		{ // It announces the win, and yet takes the next answer.
			scene{dialogue: script.Named, right: "x121212", then: "1", screen: []string{"Jen wins!", "[1212121]", "[1212122]"}},
			outcome{"down", "bad-input", 10, "The game is over"},
		},
		{
			scene{right: "1" + drawnBy1 + "1", then: "4", screen: []string{"Your turn"}, trouble: program.Crashed},
			outcome{"draw", "score", 43, "The game is over"},
		},
	},
	"false draw": {
		{
			scene{right: "144", then: "5", screen: []string{"It is a tie.", menu}},
			outcome{"draw", "", 3, "still room"},
		},
		{ // It has counted the refused answer as a disc.
			scene{covers: topic.Of(topic.BadInput), right: "14x4", then: "5", screen: []string{"It is a tie.", menu}},
			outcome{"bad-input", "bad-input, draw", 4, "still room"},
		},
	},
	"hidden last disc": {{
		scene{right: "1121212", then: "1", screen: []string{"Your turn", "X wins!", menu}},
		outcome{"ordinary discs", "down, ordinary discs, false-win", 8, "without showing the last disc"},
	}},
	"false win": {
		{
			scene{right: "117273", then: "7", screen: []string{"X wins!", menu}},
			outcome{"across, false-win", "", 6, "nobody has four"},
		},
		{ // The named game gives its result before the grid.
			scene{dialogue: script.Named, right: "1717", then: "1x2", screen: []string{"Jen wins!", "[17171]"}},
			outcome{"down, false-win", "bad-input", 7, "nobody has four"},
		},
		{ // It draws the grid twice, with no answer between to refuse.
			scene{dialogue: script.Named, right: "17171", then: "2", screen: []string{"Jen wins!", "[17171]"}},
			outcome{"down, false-win", "", 7, "nobody has four"},
		},
		{ // Its words are not understood, but it starts another game.
			scene{right: "117273", then: "16", screen: []string{"X gewinnt.", "[6]"}},
			outcome{"across, false-win", "", 6, "nobody has four"},
		},
		{ // The disc is near no line, so the session's own direction is blamed.
			scene{covers: topic.Of(topic.Down), right: "1172", then: "7", screen: []string{"X gewinnt."}},
			outcome{"down, false-win", "across, diagonal", 4, "nobody has four"},
		},
		{ // The game is then left, and only the score shows that it was over.
			scene{right: "117273", then: ".4", screen: []string{"X wins!", menu, "X wins: 1, O wins: 0, draws: 0."}},
			outcome{"across, false-win", "bad-input, score", 6, "nobody has four"},
		},
		{
			scene{right: "212", then: "7", screen: []string{"You win!", menu}},
			outcome{"across, down, diagonal, false-win", "across, down, diagonal", 3, "nobody has four"},
		},
		{ // A word for a win counts for more than one for a draw.
			scene{right: "117273", then: "7", screen: []string{"No tie: X wins!"}},
			outcome{"across, false-win", "", 6, "nobody has four"},
		},
		{ // It is blamed on a line even in a session on refusals, and with one behind it.
			scene{covers: topic.Of(topic.BadInput), right: "1x17273", then: "7", screen: []string{"X wins!"}},
			outcome{"across, false-win", "bad-input", 7, "nobody has four"},
		},
		{ // A refusal in the game before is no excuse, and a file has no topic of its own.
			scene{covers: topic.Judged, right: "1x4.117273", then: "7", screen: []string{"X wins!"}},
			outcome{"across, false-win", "", 10, "nobody has four"},
		},
		{ // The menu game's result belongs to the grid before it.
			scene{right: "117273", then: "7", screen: []string{"X wins!", "[4453]"}},
			outcome{"across, false-win", "", 6, "nobody has four"},
		},
	},

	"wrong score": {{
		scene{right: "1x1212121", then: "4", screen: []string{"X wins!", menu, "X wins: 0, O wins: 1, draws: 0."}},
		outcome{"score", "", 10, "must be 1 for X, 0 for O, and 0 drawn"},
	}},
	"stuck on the last answers": {
		{
			scene{right: "1x1212121", then: "4", screen: []string{"X wins!", menu}, trouble: program.Crashed},
			outcome{"score", "bad-input, score, ordinary discs", 10, "must show the score"},
		},
		{ // A draw is announced, so it does not play on.
			scene{right: "1" + drawnBy1 + "1", then: "x", screen: []string{"A draw."}, trouble: program.Crashed},
			outcome{"bad-input", "bad-input, ordinary discs", 44, `must refuse "x"`},
		},
	},

	"other column": {
		{
			scene{right: "2", then: "4", screen: []string{"[43]"}},
			outcome{"computer", "", 2, "must drop in column 4"},
		},
		{ // It does not block, which it would not if it missed fours down.
			scene{right: "211", then: "1", screen: []string{"[141414]"}},
			outcome{"computer", "down, false-win", 4, "must drop in column 1"},
		},
		{ // It passes over the last cell of a column.
			scene{right: "244", then: "4", screen: []string{"[444443]"}},
			outcome{"computer", "full-column, false-win", 4, "must drop in column 4"},
		},
		{ // It plays under a cell in which the player would make a diagonal four.
			scene{right: "211242", then: "3", screen: []string{"[141424442433]"}},
			outcome{"computer", "diagonal, false-win", 7, "must drop in column 5"},
		},
		{ // A refusal may have been taken earlier.
			scene{right: "2x4", then: "1", screen: []string{"[4413]"}},
			outcome{"computer", "bad-input", 4, "must drop in column 4"},
		},
	},
	"stuck after an answer": {
		{
			scene{right: "144", then: "x5", screen: []string{"What?", "[441]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 5, `must refuse "x"`},
		},
		{
			scene{right: "1444444", then: "47", trouble: program.Crashed},
			outcome{"full-column", "bad-input, full-column, ordinary discs", 9, "must refuse the full column 4"},
		},
		{ // It has asked for the answer, so the win is not the last disc's.
			scene{right: "117273", then: "x7", screen: []string{"O>", "Oops! O wins!", menu}},
			outcome{"bad-input", "bad-input, ordinary discs, false-win", 8, `must refuse "x"`},
		},
		{ // It asks again in its own words, so either answer may be the one that leaves the game.
			scene{right: "1444444", then: "48x5", screen: []string{"X>", "No.", "Again:", "Choice>"}},
			outcome{"bad-input, full-column", "bad-input, full-column, ordinary discs", 11, `must refuse "x"`},
		},
		{ // The grid has come twice, so the win may be the answer's doing.
			scene{dialogue: script.Named, right: "444444", then: "4x5", screen: []string{"Jen?", "Jen wins!", "[444444]"}},
			outcome{"full-column", "bad-input, full-column, ordinary discs, false-win", 11, `must refuse "x"`},
		},
		{
			scene{dialogue: script.Named, right: "44", then: "x5", screen: []string{"Jen?", "A tie.", "[44]"}},
			outcome{"bad-input", "bad-input, draw, ordinary discs", 6, `must refuse "x"`},
		},
		{ // The score is right, so that the empty answer is left to blame.
			scene{right: "144", then: ".415", screen: []string{menu, "X wins: 0, O wins: 0, draws: 0.", "[445]"}},
			outcome{"bad-input", "bad-input, score, ordinary discs", 7, "must leave the game"},
		},
		{ // It ends there, which is more likely the answer's doing than a false win.
			scene{right: "117273", then: "x7"},
			outcome{"bad-input", "bad-input, ordinary discs", 8, `must refuse "x"`},
		},
		{ // Nothing tells which of two answers it was.
			scene{right: "1444444", then: "4.15", screen: []string{"[1]"}},
			outcome{"bad-input, full-column", "bad-input, full-column, ordinary discs", 11, "must leave the game"},
		},
		{ // It leaves the game wrongly, which is no refusal that it takes.
			scene{right: "144", then: "x.15", screen: []string{"X>", "No.", "X>", "O>", "[441]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 7, "must leave the game"},
		},
	},
	"no last grid": {
		{
			scene{dialogue: script.Named, right: "121212", then: "1", screen: []string{"Your turn"}, trouble: program.Crashed},
			outcome{"down", "down, ordinary discs", 9, "The game is over"},
		},
		{
			scene{right: "1121212", then: "1", screen: []string{"[12121234]"}},
			outcome{"down", "down, ordinary discs", 8, "The game is over"},
		},
	},
	"good column refused": {
		{
			scene{right: "144", then: "71", screen: []string{"No such column.", "[441]"}},
			outcome{"bad-input", "bad-input, ordinary discs", 4, "has room"},
		},
		{
			scene{right: "177777", then: "71", screen: []string{"It is full.", "[777771]"}},
			outcome{"full-column", "bad-input, full-column, ordinary discs", 7, "has room"},
		},
		{ // The player's disc is the one at the limit.
			scene{right: "24", then: "71", screen: []string{"No such column.", "[4414]"}},
			outcome{"bad-input", "bad-input, across, down, diagonal, computer, ordinary discs", 3, "has room"},
		},
	},
	"stuck at the computer's turn": {
		{
			scene{right: "24", then: "7", trouble: program.Crashed},
			outcome{"computer", "bad-input, across, down, diagonal, computer, ordinary discs", 3, "must drop in column 4"},
		},
		{ // The computer was to win, so it is not the player's last disc that is missed.
			scene{right: "2127", then: "7", trouble: program.Crashed},
			outcome{"computer", "bad-input, across, down, diagonal, computer, ordinary discs", 5, "must drop in column 4"},
		},
	},
	"crash near a line": {{
		scene{right: "11x727", then: "3", trouble: program.Crashed},
		outcome{"across", "bad-input, across, ordinary discs", 7, "ordinary disc"},
	}},
	"ordinary disc": {
		{
			scene{right: "11727", then: "3", screen: []string{"[17274]"}},
			outcome{"ordinary discs", "ordinary discs", 6, "ordinary disc"},
		},
		{ // The grid is further on than it should be, so the disc in column 7 was not refused.
			scene{right: "144", then: "71", screen: []string{"[4471]"}},
			outcome{"ordinary discs", "bad-input, ordinary discs", 4, "ordinary disc"},
		},
		{ // The winning disc is drawn, but in another place.
			scene{right: "1121212", then: "1", screen: []string{"[1212123]"}},
			outcome{"ordinary discs", "down, ordinary discs", 8, "ordinary disc"},
		},
		{
			scene{right: "144", then: "5", trouble: program.Crashed},
			outcome{"ordinary discs", "ordinary discs", 4, "ordinary disc"},
		},
		{ // It shows no grid at all, so it has ended no game.
			scene{then: "15", screen: []string{"Four in a row wins."}},
			outcome{"ordinary discs", "ordinary discs", 2, "ordinary disc"},
		},
		{ // The result before the grid is the last game's.
			scene{right: "112121211", then: "45", screen: []string{"X wins!", "[4]", "[43]"}},
			outcome{"ordinary discs", "ordinary discs", 11, "ordinary disc"},
		},
		{ // The named result belongs to the grid that follows it.
			scene{dialogue: script.Named, right: "445", then: "3", screen: []string{"Bob wins!", "[4452]"}},
			outcome{"ordinary discs", "ordinary discs", 6, "ordinary disc"},
		},
		{ // It has ended the game in words that are not understood, and started the next.
			scene{right: "11212121", then: "14", screen: []string{"X gewinnt.", "[5]"}},
			outcome{"ordinary discs", "ordinary discs", 10, "ordinary disc"},
		},
	},
}

func TestEachRule(t *testing.T) {
	for i, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			if len(examples[r.name]) == 0 {
				t.Fatal("it has no example")
			}
			others := slices.Delete(slices.Clone(rules), i, i+1)
			for _, e := range examples[r.name] {
				if got := lastFault(e.evidence(), rules); !e.want.isOf(got) {
					t.Errorf("%+v:\n got %#v\nwant %#v", e.scene, outcomeOf(got), e.want)
				}
				if e.want.isOf(lastFault(e.evidence(), others)) {
					t.Errorf("%+v gives the same without the rule", e.scene)
				}
			}
		})
	}
}

func TestEachExampleHasItsRuleInTheTable(t *testing.T) {
	for name := range examples {
		if !slices.ContainsFunc(rules, func(r rule) bool { return r.name == name }) {
			t.Errorf("the rule %q is missing", name)
		}
	}
}

func TestScreensThatBreakNoRule(t *testing.T) {
	for name, s := range map[string]scene{
		"a win in other words":           {right: "11212121", screen: []string{"X gewinnt."}},
		"a win in other words, and more": {right: "11212121", then: "14", screen: []string{"X gewinnt.", "[4]"}},
		"a draw that mentions winning":   {right: "1" + drawnBy1 + "1", screen: []string{"Nobody wins.", menu, "X wins: 0"}},
		"a win with the last disc":       {right: "1" + wonBy3 + "3", screen: []string{"O wins!"}},
		"a named draw with no board":     {dialogue: script.Named, right: drawnBy1, then: "1", screen: []string{"Your turn", "A draw."}},
		"a crash after a win":            {right: "11212121", screen: []string{"X wins!"}, trouble: program.Crashed},
		"a crash after the score":        {then: "4", screen: []string{"X wins: 0, O wins: 0, draws: 0."}, trouble: program.Crashed},
		"grids that come again":          {right: "14", then: "x5", screen: []string{"[4]", "[]", "[45]"}},
		"a grid before the computer's":   {right: "2", then: "4", screen: []string{"[4]", "[44]"}},
		"talk of winning, in play":       {right: "1445", then: "3", screen: []string{"Four wins. No tie yet.", "[4453]"}},
		"a whole block of output":        {right: "144", trouble: program.NoTrouble, endsAtSize: 4096},
		"a refusal in other words":       {right: "144", then: "x5", screen: []string{"X>", "What?", "X>", "[445]"}},
		"another question after it":      {right: "144", then: "x5", screen: []string{"X>", "Try again:", "[445]"}},
		"no question after it":           {right: "144", then: "x5", screen: []string{"X>", "No.", "[445]"}},
		"another question, and the menu": {right: "144", then: "x.", screen: []string{"X>", "Try again:", "Choice>"}},
		"the other player asked first":   {right: "144", then: "x5", screen: []string{"O>", "No.", "O>", "[445]"}},
		"a score that nobody asked for":  {right: "14", then: "5", screen: []string{"X: 1, O: 0, discs: 1", "[45]"}},
		"a named crash after the draw":   {dialogue: script.Named, right: drawnBy1, then: "1", screen: []string{"Your turn", "Full.", "[" + drawnBy1 + "1]"}, trouble: program.Crashed},
		"a named crash after the win":    {dialogue: script.Named, right: "121212", then: "1", screen: []string{"Jen wins!", "[1212121]"}, trouble: program.Crashed},
		"colours":                        {right: "14", then: "5", screen: []string{"\x1b[2J\r", "[45]"}},
	} {
		if got := lastFault(s.evidence(), rules); !got.IsDifference() {
			t.Errorf("%s: %#v", name, outcomeOf(got))
		}
	}
}

func TestAnAnswerWithSpacesHasASentenceOfItsOwn(t *testing.T) {
	p := probe{answer: " 3", effect: script.DropsDisc}
	if got := p.duty(); got != `Your program must take " 3" as it would without the spaces.` {
		t.Error(got)
	}
}
