package coach

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver/solvertest"
)

func TestALessonShowsFewSlipsAndTheRightOneFirst(t *testing.T) {
	s := solvertest.Shared(t)
	onlyMoves := 0
	for number := range 60 {
		game := robottest.Game(s, number)
		side := grid.Side(number % 3)
		setUp := number % 4 * 2
		l := NewLesson(s, &game, side, setUp)

		checkWhoIsBlamed(t, l)
		checkLead(t, l)
		checkOthers(t, l)
		if l.HasVisibleLead() {
			checkWin(t, l.Lead)
		}
		if l.OnlyMove != nil {
			onlyMoves++
			checkOnlyMove(t, l.OnlyMove)
		}
	}
	if onlyMoves == 0 {
		t.Error("no only move was tested")
	}
}

func checkWhoIsBlamed(t *testing.T, l *Lesson) {
	for _, slip := range l.Slips {
		wasSetUp := slip.Disc() <= l.SetUp
		isOpponents := l.Side != grid.Nobody && slip.Side() != l.Side
		if wasSetUp || isOpponents {
			t.Errorf("%v: %v is blamed for disc %d", &l.Game, l.Side, slip.Disc())
		}
	}
}

// checkLead checks that a lesson starts from the loser's last visible slip that mattered, if there is one.
func checkLead(t *testing.T, l *Lesson) {
	if l.Lead != nil && l.Lead.Hopeless() {
		t.Errorf("%v: disc %d leads, though it made no difference", &l.Game, l.Lead.Disc())
	}
	var want *Move
	for _, slip := range l.Slips {
		bestLosesIn := prospectOf(slip.Best, &slip.Before).losesIn
		mattered := bestLosesIn == 0 || bestLosesIn > 4
		isLosers := l.Game.Winner() == slip.Side().Other()
		if slip.Kind.Visible() && isLosers && mattered {
			want = &slip
		}
	}
	if want != nil && l.Lead.Move != *want {
		t.Errorf("%v: disc %d leads, want %d", &l.Game, l.Lead.Disc(), want.Disc())
	}
}

func checkOthers(t *testing.T, l *Lesson) {
	if l.roomLeft() < 0 {
		t.Errorf("%v: %d slips are told beside the lead", &l.Game, len(l.Others))
	}
	for _, other := range l.Others {
		repeatsLead := l.Lead != nil && other.Move == l.Lead.Move
		if repeatsLead || !other.Kind.Visible() {
			t.Errorf("%v: disc %d should not be told beside the lead", &l.Game, other.Disc())
		}
	}
}

// checkWin checks the win that a visible slip missed or allowed, by plain minimax.
func checkWin(t *testing.T, e *Explanation) {
	start := e.After()
	in := prospectOf(e.Played, &e.Before).losesIn
	if e.Kind.MissesChance() {
		start = &e.Before
		in = prospectOf(e.Best, &e.Before).winsIn
	}
	if !gridtest.WinsWithin(*start, in) || gridtest.WinsWithin(*start, in-1) {
		t.Errorf("%v: there is no win in just %d", start, in)
	}
	goesOnFromStart := e.Line.Until(start.Discs()) == *start
	winsInTime := e.Line.Winner() == start.Turn() && e.Line.Discs() == start.Discs()+2*in-1
	if !goesOnFromStart || !winsInTime {
		t.Errorf("%v: the line %v is no win in %d", start, e.Line, in)
	}
}

func checkOnlyMove(t *testing.T, m *Move) {
	for _, c := range m.Before.OpenColumns() {
		losesSoon := gridtest.WinsWithin(*m.Before.After(c), Horizon)
		if want := c != m.Column; losesSoon != want {
			t.Errorf("%v: column %v is no only move: see column %v", &m.Before, m.Column, c)
		}
	}
}

func TestParityIsCreditedOnlyWhereTheSolverAgrees(t *testing.T) {
	s := solvertest.Shared(t)
	for _, test := range []struct {
		why, moves string
		setUp      int
		want       bool
	}{
		{"O's even threat wins from disc 18 on", "65565556623322633232231567177117717144", 0, true},
		{"nothing is known of discs that were set up", "65565556623322633232231567177117717144", 20, false},
		{"O's even threat was made before O was winning", "3334324433414141117271775722576666662255", 0, false},
		{"X wins on an even row", "3264644466441323332155223255166111755", 0, false},
	} {
		game := gridtest.Game(test.moves)
		if l := NewLesson(s, &game, grid.Nobody, test.setUp); l.Bind.Shape != Squeeze || l.ParityWon() != test.want {
			t.Errorf("%s: credited is %v", test.why, l.ParityWon())
		}
	}
}

func TestAnOversightThatRepeatsIsShownOnce(t *testing.T) {
	game := gridtest.Game("414141272627") // both sides overlook their towers three times
	l := NewLesson(solvertest.Shared(t), &game, grid.X, 0)
	if len(l.Slips) != 3 || len(l.Others) != 0 || l.Lead.Disc() != 11 {
		t.Errorf("%d slips, and %d beside the lead", len(l.Slips), len(l.Others))
	}
}

// lessonOf returns the lesson of a whole game.
func lessonOf(t *testing.T, moves string, side grid.Side) *Lesson {
	game := gridtest.Game(moves)
	return NewLesson(solvertest.Shared(t), &game, side, 0)
}

func TestADrawIsBlamedOnTheSlipThatLetTheWinGo(t *testing.T) {
	// X lets the win go with disc 1, and risks a loss with disc 9.
	l := lessonOf(t, "344444333343777755555522222771112166666116", grid.X)
	if l.Lead.Disc() != 1 || l.Slips[len(l.Slips)-1].Disc() != 9 {
		t.Errorf("disc %d leads %d slips", l.Lead.Disc(), len(l.Slips))
	}
}

func TestASlipAboutTheNextFourIsToldBeforeATrap(t *testing.T) {
	others := lessonOf(t, "14632654117226321715", grid.X).Others
	if len(others) != 2 || others[0].Kind != MissedBlock || others[1].Kind != AllowedTrap {
		t.Errorf("the others are %+v", others)
	}
}

func TestAPlanThatWinsWithinTheHorizonLeadsNoLesson(t *testing.T) {
	l := lessonOf(t, "334244733422456555", grid.X)
	if WinnersPlan(solvertest.Shared(t), &l.Game, l.Moves) == nil || l.Plan != nil {
		t.Errorf("the winner has no plan, or it leads: %+v", l.Plan)
	}
}

func TestAReprieveIsTheMoveThatLeftASlipUnpunished(t *testing.T) {
	const none = 0
	for _, test := range []struct {
		moves string
		side  grid.Side
		disc  int
	}{
		{"44247", grid.O, 5},
		{"4424341", grid.O, none},
		{"444442461631366333325552262627771111755577", grid.X, 30}, // one deep slip undoes another
	} {
		got := none
		if m := lessonOf(t, test.moves, test.side).Reprieve(); m != nil {
			got = m.Disc()
		}
		if got != test.disc {
			t.Errorf("%+v: got disc %d", test, got)
		}
	}
}
