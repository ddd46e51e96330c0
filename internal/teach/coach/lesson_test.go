package coach

import (
	"slices"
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
		side, setUp := grid.Side(number%3), number%4*2
		l := NewLesson(s, &game, side, setUp)
		var losersLast *Move
		for i, m := range l.Slips {
			if m.Disc() <= setUp || side != grid.Nobody && m.Side() != side {
				t.Fatalf("%v: %v is blamed for disc %d", &game, side, m.Disc())
			}
			if m.Kind.Visible() && game.Winner() == m.Side().Other() && !(prospectOf(m.Best, &m.Before).losesIn > 0 && prospectOf(m.Best, &m.Before).losesIn <= 4) {
				losersLast = &l.Slips[i]
			}
		}
		if len(l.Others) > 2 || losersLast != nil && l.Lead.Move != *losersLast || l.Lead != nil && l.Lead.Hopeless() ||
			slices.ContainsFunc(l.Others, func(e *Explanation) bool { return !e.Kind.Visible() || l.Lead != nil && e.Move == l.Lead.Move }) {
			t.Fatalf("%v, for %v: %+v leads %+v", &game, side, l.Lead, l.Others)
		}
		if e := l.Lead; e != nil && e.Kind.Visible() {
			winner, from, in := e.Side().Other(), e.After(), prospectOf(e.Played, &e.Before).losesIn
			if e.Kind.MissesChance() {
				winner, from, in = e.Side(), &e.Before, prospectOf(e.Best, &e.Before).winsIn
			}
			if e.Line.Until(from.Discs()) != *from || e.Line.Winner() != winner || e.Line.Discs() != from.Discs()+2*in-1 ||
				!gridtest.WinsWithin(*from, in) || gridtest.WinsWithin(*from, in-1) {
				t.Fatalf("%v, disc %d: the line %v is no win in %d", &game, e.Disc(), e.Line, in)
			}
		}
		if m := l.OnlyMove; m != nil {
			onlyMoves++
			for _, c := range m.Before.OpenColumns() {
				if gridtest.WinsWithin(*m.Before.After(c), Horizon) == (c == m.Column) {
					t.Fatalf("%v: disc %d is no only move: see column %v", &game, m.Disc(), c)
				}
			}
		}
	}
	if onlyMoves == 0 {
		t.Error("no only move was tested")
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
	l := lessonOf(t, "544444552525514122666221166677337373337711", grid.X)
	if WinnersPlan(solvertest.Shared(t), &l.Game, l.Moves) == nil || l.Plan != nil {
		t.Errorf("the winner has no plan, or it leads: %+v", l.Plan)
	}
}

func TestALastChanceIsJudgedByTheGameThatWasPlayed(t *testing.T) {
	// After X's disc 5, perfect play wins with a four through the better cell. O won with another four.
	l := lessonOf(t, "4744744575455753335336", grid.X)
	byPerfectPlay := Explain(solvertest.Shared(t), l.Lead.Move).Reason.Effect
	if l.Plan == nil || byPerfectPlay != SpoilsFour || l.Lead.Reason.Effect != TakesWantedCell {
		t.Errorf("the effect is %d, and by perfect play %d", l.Lead.Reason.Effect, byPerfectPlay)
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
