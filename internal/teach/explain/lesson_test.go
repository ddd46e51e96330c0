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
	"connect4/internal/teach/reason"
)

var (
	trapClaim   = regexp.MustCompile(`Disc (\d+): \w+ played \d and (allowed|missed) a trap: \w+ could win in (\d)`)
	betterClaim = regexp.MustCompile(`Disc (\d+): \w+ played \d and let (a forced win|the draw) go.*?Better: ([\d, or]+)\.`)
)

// checkTrapClaims checks by plain minimax how soon a lesson says that each trap wins.
func checkTrapClaims(t *testing.T, game *grid.Game, text string) {
	t.Helper()
	for _, claim := range trapClaim.FindAllStringSubmatch(text, -1) {
		disc, _ := strconv.Atoi(claim[1])
		in, _ := strconv.Atoi(claim[3])
		start := game.Until(disc)
		if claim[2] == "missed" {
			start = game.Until(disc - 1)
		}
		if !gridtest.WinsWithin(start, in) || gridtest.WinsWithin(start, in-1) {
			t.Errorf("%v: %q is false", game, claim[0])
		}
	}
}

// checkBetterClaim checks that a lesson's better columns, and no others, give what it promises.
func checkBetterClaim(t *testing.T, s *solver.Solver, game *grid.Game, text string) {
	t.Helper()
	claim := betterClaim.FindStringSubmatch(text)
	if claim == nil {
		return
	}
	disc, _ := strconv.Atoi(claim[1])
	before := game.Until(disc - 1)
	promised := solver.Win
	if claim[2] == "the draw" {
		promised = solver.Draw
	}
	for _, c := range before.OpenColumns() {
		keepsPromise := -s.Outcome(before.After(c)) == promised
		isNamed := strings.Contains(claim[3], c.String())
		if keepsPromise != isNamed {
			t.Errorf("%v: column %v belies %q", game, c, claim[0])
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
		for _, side := range []grid.Side{grid.Nobody, grid.X, grid.O} {
			lesson := reason.NewLesson(s, &game, side, 0)
			text := voiceFor(side).Lesson(lesson)
			wantFit(t, text)
			checkTrapClaims(t, &game, lines.SingleSpaced(text))
			checkBetterClaim(t, s, &game, lines.SingleSpaced(text))
			stars += checkStars(t, text, "x*", "o*") // the four of a plan may have several
			wantFit(t, voiceFor(side).LessonIn(Layout{Height: LessonHeight, ShowsEnd: true}, lesson))
			if !strings.HasSuffix(text, "\nMoves: "+game.String()+"\n") {
				t.Errorf("it does not end with the moves:\n%s", text)
			}

			colored := Voice{Style: grid.Standard(true), Player: side}.Lesson(lesson)
			if colored == text || lines.WithoutEscapes(colored) != text {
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
	const lastPositions = 8
	for number := range 25 {
		whole := robottest.Game(s, number)
		for discs := whole.Discs(); discs > max(0, whole.Discs()-lastPositions); discs-- {
			game := whole.Until(discs)
			analysis := coach.Analyse(s, &game)
			texts := []string{voiceFor(grid.Nobody).Analysis(analysis, false)}
			if !game.Over() {
				checkThreatsAreMarked(t, &game, texts[0])
				texts = append(texts, allThatIsSaidOfColumns(s, analysis)...)
			}
			for _, text := range texts {
				wantFit(t, text)
				checkStars(t, text, "Xx*", "Oo*")
			}
		}
	}
}

func checkThreatsAreMarked(t *testing.T, game *grid.Game, text string) {
	t.Helper()
	cells := map[grid.Cell]bool{} // one may be a threat for both sides
	for _, threat := range coach.Threats(game) {
		cells[threat.Cell] = true
	}
	if checkStars(t, text, "X", "O") != len(cells) {
		t.Errorf("not every threat is marked:\n%s", text)
	}
}

// allThatIsSaidOfColumns returns a position's hints, and each column's why and refutation.
func allThatIsSaidOfColumns(s *solver.Solver, a *coach.Analysis) []string {
	voice := voiceFor(grid.Nobody)
	hint := reason.HintFor(s, a, nil)
	texts := []string{voice.Nudge(hint), voice.Pointer(hint)}
	for _, c := range a.Game.OpenColumns() {
		m := coach.Judge(s, a.Game, c)
		texts = append(texts, voice.Why(reason.VerdictOn(s, a.Game, c)))
		if m.Played < m.Best {
			refutation := coach.Refute(&m, coach.BestLine(s, m.After()))
			texts = append(texts, voice.Refutation(refutation))
		}
	}
	return texts
}

func TestLessonsNameTheRealCause(t *testing.T) {
	s := solvertest.Shared(t)
	for _, test := range []struct {
		moves string
		side  grid.Side
		parts []string
	}{
		{"444453333555544335766676166777171111222222", grid.O, []string{"Disc 28: you played 7", "right under your threat", "not: just gets blocked"}},
		{"45554544543333215334112626", grid.X, []string{"isc 13", "Disc 25: you played 2 and missed a block: the four on a diagonal, in column 6.", "not: deep slips"}},
		{"5455543443335453437666666", grid.O, []string{"isc 22", "Better: 7", "not: Disc 24 is in"}},
		{"4444443233355652113766666773755577111122", grid.X, []string{"You lost. Disc 9: you played 3", "Better: 6.", "O had a plan", "not: last chance"}},
		{"444446666135563331511554367531717777", grid.X, []string{"You lost. Disc 13: you played 5 and let a forced win go.", "Your last chance was disc 15", "From disc 20 on, O had a plan"}},
		{"344444333343771111771155555775666626622222", grid.O, []string{"Disc 10", "Better: 4. It starts a plan", "chapter 9", "not: The last disc"}},
		{"5455543443335453437666611111122", grid.O, []string{"Disc 22", "Better: 7.", "From disc 23 on, X had a plan"}},
		{"444541155", grid.X, []string{"Disc 7", "O has a plan that wins. O plays 5.", "not: From disc"}},
		{"162212113443", grid.X, []string{"missed a block", "Disc 1: you played 1. Start in the centre", "(Course, chapter 1.)"}},
		{"4243", grid.X, []string{"Disc 3: you played 4", "not: Start in the centre"}},
		{"315255362633325551447664344462211127771677", grid.X, []string{"right under your threat (*), so O blocks it", "Remember: Do not play right under your own"}},
		{"364732334335", grid.O, []string{"Your disc made the cell above it playable", "not: block two discs"}},
		{"4424341", grid.O, []string{"block two discs", "not: playable", "not: did not punish"}},
		{"324156335355446", grid.Nobody, []string{"Disc 10: O played 3", "not: did not punish"}},
		{"6333236332216675215116764", grid.O, []string{"made the cell above it playable", "not: did not punish"}},
		{"44247", grid.O, []string{"In the game, X did not punish disc 4, but slipped with disc 5."}},
		{"414141", grid.O, []string{"X can win in column 4: the * and the small x's make four straight up.", "Better: 4."}},
	} {
		game := gridtest.Game(test.moves)
		l := reason.NewLesson(s, &game, test.side, 0)
		wantParts(t, voiceFor(test.side).Lesson(l), test.parts...)
	}
}

func TestAMissedBlockIsPicturedWhereItWasMissed(t *testing.T) {
	game := gridtest.Game("455545445433332153341126")
	s := solvertest.Shared(t)
	e := reason.VerdictOn(s, &game, 1) // which also opens a four on top of it
	wantParts(t, voiceFor(grid.Nobody).Why(e), "O can win in column 6", "on a diagonal", "not: across")
}

func TestTheLastGridIsDrawnOnlyWhereItShowsSomethingNew(t *testing.T) {
	s := solvertest.Shared(t)
	const lastGrid = "The last disc is in [ ]"
	for _, test := range []struct {
		why, moves string
		side       grid.Side
		showsEnd   bool
		want       string
	}{
		{"the missed block has the four", "4141414", grid.O, true, "not: " + lastGrid},
		{"no picture has the four", "444446666135563331511554367531717777", grid.X, true, lastGrid},
		{"the reader knows the game", "444446666135563331511554367531717777", grid.X, false, "not: " + lastGrid},
		{"there is no other picture", "4141414", grid.X, false, lastGrid},
	} {
		game := gridtest.Game(test.moves)
		l := reason.NewLesson(s, &game, test.side, 0)
		wantParts(t, voiceFor(test.side).LessonIn(Layout{Height: LessonHeight, ShowsEnd: test.showsEnd}, l), test.want)
	}
}
