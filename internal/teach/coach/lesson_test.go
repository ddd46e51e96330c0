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
