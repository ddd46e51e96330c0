package explain

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// picturesIn reads back every grid in a text, as rows of seven characters from the top.
func picturesIn(text string) (pictures [][grid.Rows]string) {
	const header = "1 2 3 4 5 6 7"
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		for left := range line {
			if !strings.HasPrefix(line[left:], header) {
				continue
			}
			var rows [grid.Rows]string
			for cell := range grid.Cells {
				row := cell / grid.Columns
				rows[row] += string(lines[i+1+row][left+2*(cell%grid.Columns)])
			}
			pictures = append(pictures, rows)
		}
	}
	return pictures
}

// checkStars checks that each star makes four with discs that the picture shows, and counts them.
func checkStars(t *testing.T, text string, discs ...string) (stars int) {
	t.Helper()
	for _, rows := range picturesIn(text) {
		run := func(row, column, down, right int, disc string) (length int) {
			for row, column = row+down, column+right; row >= 0 && row < grid.Rows && column >= 0 && column < grid.Columns &&
				strings.Contains(disc, rows[row][column:column+1]); row, column = row+down, column+right {
				length++
			}
			return length
		}
		for cell := range grid.Cells {
			row, column := cell/grid.Columns, cell%grid.Columns
			if rows[row][column] != '*' {
				continue
			}
			stars++
			longest := 0
			for _, disc := range discs {
				for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
					longest = max(longest, run(row, column, step[0], step[1], disc)+run(row, column, -step[0], -step[1], disc))
				}
			}
			if longest < 3 {
				t.Fatalf("the star in column %d makes no four:\n%s", column+1, text)
			}
		}
	}
	if strings.Contains(text, "*)") && stars == 0 {
		t.Fatalf("no star to speak of:\n%s", text)
	}
	return stars
}

var (
	trapClaim   = regexp.MustCompile(`Disc (\d+): \w+ played \d and (allowed|missed) a trap: \w+ could win in (\d)`)
	betterClaim = regexp.MustCompile(`(?:last chance was disc|Disc) (\d+)[,:] (?:[^B]|B[^e])*Better: ([\d, or]+), for a (draw|forced win)`)
)

// checkClaims checks a lesson's distances by plain minimax, and what it promises of its better columns by their scores.
func checkClaims(t *testing.T, s *solver.Solver, game *grid.Game, text string) {
	t.Helper()
	for _, claim := range trapClaim.FindAllStringSubmatch(text, -1) {
		disc, _ := strconv.Atoi(claim[1])
		from, in := game.Until(disc-map[string]int{"missed": 1}[claim[2]]), int(claim[3][0]-'0')
		if !gridtest.WinsWithin(from, in) || gridtest.WinsWithin(from, in-1) {
			t.Errorf("%v: %q is false", game, claim[0])
		}
	}
	if claim := betterClaim.FindStringSubmatch(text); claim != nil {
		disc, _ := strconv.Atoi(claim[1])
		before, promised := game.Until(disc-1), map[string]solver.Outcome{"draw": solver.Draw, "forced win": solver.Win}[claim[3]]
		for _, c := range before.OpenColumns() {
			if (-s.Outcome(before.After(c)) == promised) != strings.Contains(claim[2], c.String()) {
				t.Errorf("%v: column %v belies %q", game, c, claim[0])
			}
		}
	}
}

func TestEveryLessonFitsAScreenAndItsStarsMakeFour(t *testing.T) {
	s := solvertest.Shared(t)
	stars := 0
	for number := range 50 {
		game := robottest.Game(s, number)
		if number%10 == 0 {
			game = game.Until(game.Discs() * 2 / 3)
		}
		for side := range grid.Side(3) {
			l := course.NewLesson(s, &game, side, 0)
			text := Voice{grid.Standard(false), side}.Lesson(l)
			wantNarrow(t, text)
			checkClaims(t, s, &game, flat(text))
			stars += checkStars(t, text, "x*", "o*") // the four of a plan may have several
			if strings.Count(text, "\n") > LessonHeight || !strings.HasSuffix(text, "\nMoves: "+game.String()+"\n") || strings.Contains(text, "%!") {
				t.Errorf("too tall, or ill-formed:\n%s", text)
			}
			if colored := (Voice{grid.Standard(true), side}).Lesson(l); colored == text || lines.WithoutEscapes(colored) != text {
				t.Errorf("no colour, or more than colour:\n%s", colored)
			}
		}
	}
	if stars < 100 {
		t.Errorf("only %d stars were tested", stars)
	}
}

func TestEveryPositionAndColumnCanBeExplained(t *testing.T) {
	s := solvertest.Shared(t)
	v := Voice{Style: grid.Standard(false)}
	for number := range 25 {
		whole := robottest.Game(s, number)
		for discs := whole.Discs(); discs > max(0, whole.Discs()-8); discs-- {
			game := whole.Until(discs)
			a := coach.Analyse(s, &game)
			texts := []string{v.Analysis(a, false)}
			cells := map[grid.Cell]bool{} // one may be a threat for both sides
			for _, threat := range coach.Threats(a.Game) {
				cells[threat.Cell] = true
			}
			if !game.Over() && checkStars(t, texts[0], "X", "O") != len(cells) {
				t.Errorf("not every threat is marked:\n%s", texts[0])
			}
			for _, c := range game.OpenColumns() {
				if game.Over() {
					break
				}
				e := course.Explanation{Explanation: coach.Explain(s, coach.Judge(s, &game, c))} // plans have a test of their own
				line := coach.BestLine(s, game.After(c))
				texts = append(texts, v.Why(e), v.Nudge(coach.HintFor(a)), v.Pointer(coach.HintFor(a)))
				if e.Played < e.Best {
					texts = append(texts, v.Refutation(coach.Refute(&e.Move, line)))
				}
			}
			for _, text := range texts {
				wantNarrow(t, text)
				if checkStars(t, text, "Xx", "Oo"); strings.Count(text, "\n") > LessonHeight || strings.Contains(text, "%!") {
					t.Errorf("too tall, or ill-formed:\n%s", text)
				}
			}
		}
	}
}

func wantNarrow(t *testing.T, text string) {
	t.Helper()
	for _, line := range strings.Split(text, "\n") {
		if len(line) > 80 {
			t.Errorf("too wide for a screen: %q", line)
		}
	}
}

func TestLessonsNameTheRealCause(t *testing.T) {
	s := solvertest.Shared(t)
	for _, test := range []struct {
		moves string
		side  grid.Side
		parts []string
	}{
		{"444453333555544335766676166777171111222222", grid.O, []string{"Disc 28: you played 7 under your own threat", "not: just gets blocked"}},
		{"45554544543333215334112626", grid.X, []string{"isc 13", "Disc 25: you played 2 and missed a block: the four on a diagonal, in column 6.", "not: deep slips"}},
		{"5455543443335453437666666", grid.O, []string{"isc 22", "Better: 7", "not: Disc 24 is in"}},
		{"4444443233355652113766666773755577111122", grid.X, []string{"You lost. From disc", "O had a plan", "Your last chance was disc 9", "Better: 6, for a forced win."}},
		{"5455543443335453437666611111122", grid.O, []string{"From disc 23 on, X had a plan", "X plays 6.", "no safe column", "Column 6 gave X the cell on top of it."}},
		{"444541155", grid.X, []string{"O had a plan"}},
		{"162212113443", grid.X, []string{"missed a block", "Disc 1: you played 1. Start in the centre", "(Course, chapter 1.)"}},
		{"2444442416766122616635375", grid.O, []string{"Disc 2: you played 4. The centre is usually right, but this opening is an exception", "not: Start in the centre"}},
		{"315255362633325551447664344462211127771677", grid.X, []string{"under your own threat, and so gave it away", "Remember: Do not play right under your own"}},
		{"364732334335", grid.O, []string{"Your disc made the cell above it playable", "not: block two discs"}},
		{"4424341", grid.O, []string{"block two discs", "not: playable", "not: missed this chance"}},
		{"324156335355446", grid.Nobody, []string{"Disc 10: O played 3", "not: missed this chance"}},
		{"6333236332216675215116764", grid.O, []string{"made the cell above it playable", "not: missed this chance"}},
		{"44247", grid.O, []string{"In the game, X missed this chance, at disc 5."}},
		{"414141", grid.O, []string{"X can win in column 4: the * and the small x's make four straight up.", "Better: 4."}},
	} {
		game := gridtest.Game(test.moves)
		l := course.NewLesson(s, &game, test.side, 0)
		wantParts(t, Voice{grid.Standard(false), test.side}.Lesson(l), test.parts...)
	}
}

func TestAMissedBlockIsPicturedWhereItWasMissed(t *testing.T) {
	game := gridtest.Game("455545445433332153341126")
	s := solvertest.Shared(t)
	e := course.ExplainColumn(s, &game, 1) // which also opens a four on top of it
	wantParts(t, Voice{Style: grid.Standard(false)}.Why(e), "O can win in column 6", "on a diagonal", "not: across")
}
