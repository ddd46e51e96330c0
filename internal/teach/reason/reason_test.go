package reason

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// lastDisc explains the last disc of some moves.
func lastDisc(s *solver.Solver, moves string) *coach.Explanation {
	game := gridtest.Game(moves)
	return coach.Explain(s, coach.Moves(s, &game, game.Discs()-1)[0])
}

func TestASlipGetsTheFirstReasonThatFits(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]struct {
		step    Step
		column  string
		chapter *course.Chapter
	}{ // the slip is the last disc
		"414141":                        {Seen, "4", course.FourAndBlock},
		"43444333364664636672717725575": {Seen, "2", course.CellAbove},
		"4424":                          {Seen, "3", course.TwoAtOnce},
		"3444443333":                    {ByPlan, "4", course.AnswerOnTop},
		"444444323":                     {ByThreat, "6", nil},
		"1":                             {ByRule, "4", course.Opening},
		"44444555573":                   {ByRule, "5", course.StrongCells},
		"4444474":                       {ToRemember, "3", nil},
	} {
		r := Against(s, lastDisc(s, moves))
		if r.Step != want.step || r.Column.String() != want.column || r.Chapter != want.chapter {
			t.Errorf("%s: step %d for column %v, from chapter %s", moves, r.Step, r.Column, nameOf(r.Chapter))
		}
	}
}

// deepSlips returns every deep slip in some positions of the middle game.
func deepSlips(s *solver.Solver, positions int) []*coach.Explanation {
	random := rand.New(rand.NewPCG(1, 0))
	var slips []*coach.Explanation
	for i := range positions {
		game := gridtest.Quiet(random, 12+i%12)
		for _, c := range coach.Analyse(s, &game).ColumnsOfKind(coach.Deep) {
			slips = append(slips, coach.Explain(s, coach.Judge(s, &game, c)))
		}
	}
	return slips
}

func TestEveryReasonHoldsOfOneColumnAndNotOfTheOther(t *testing.T) {
	s := solvertest.Shared(t)
	seen := map[string]bool{}
	givesThreatAway := lastDisc(s, "4444445623365662323") // which is rare
	losesRaceButDraws := lastDisc(s, "233332221452")
	for _, slip := range append(deepSlips(s, 200), givesThreatAway, losesRaceButDraws) {
		r := Against(s, slip)
		better := slip.Before.After(r.Column)
		if -s.Outcome(better) <= -s.Outcome(slip.After()) {
			t.Errorf("%v: column %v is no better", slip.After(), r.Column)
		}
		if r.Chapter != nil {
			allowed := r.Chapter.Columns(&slip.Before)
			if !slices.Contains(allowed, r.Column) || slices.Contains(allowed, slip.Column) {
				t.Errorf("%v: %s allows %v, and the better column is %v", slip.After(), r.Chapter.Name, allowed, r.Column)
			}
		}

		kind := fmt.Sprint("step ", r.Step)
		switch r.Step {
		case ByPlan:
			kind += fmt.Sprint(", about the slip: ", r.IsAboutSlip())
			checkPlan(t, s, r)
		case ByThreat:
			kind += fmt.Sprint(", fate ", r.Threat.Fate)
			checkThreat(t, s, r)
		case ByRule:
			if r.Contrast.Kept.Shown != r.Column || r.Contrast.Broken.Column != slip.Column {
				t.Errorf("%v: the contrast is about other columns", slip.After())
			}
			checkRace(t, s, r.Contrast.Kept.Finding.Race, better)
			checkRace(t, s, r.Contrast.Broken.Finding.Race, slip.After())
		}
		seen[kind] = true
	}
	const kinds = 2 + 5 + 1 + 1 // of plan, of threat, a rule, and none
	if len(seen) != kinds {
		t.Errorf("only these were tested: %v", seen)
	}
}

// checkRace checks that the loser of a race, if it has one, loses the game too.
func checkRace(t *testing.T, s *solver.Solver, race coach.Race, game *grid.Game) {
	winner := s.Outcome(game).Favorite(game.Turn())
	if race.Loser != grid.Nobody && race.Loser.Other() != winner {
		t.Errorf("%v: %v loses the race, but not the game", game, race.Loser)
	}
}

// checkPlan checks that a plan follows from one column, and that the other leaves its goal out of reach.
func checkPlan(t *testing.T, s *solver.Solver, r *Reason) {
	p, slip := r.Plan, r.Slip
	other := slip.After()
	if r.IsAboutSlip() {
		other = slip.Before.After(r.Column)
		if p.Game != *slip.After() {
			t.Errorf("%v: the opponent's plan starts at %v", slip.After(), &p.Game)
		}
	} else if allowed, _ := p.Next(&slip.Before); !slices.Contains(allowed, r.Column) || slices.Contains(allowed, slip.Column) {
		t.Errorf("%v: the plan allows %v, and the better column is %v", slip.After(), allowed, r.Column)
	}

	favourite := s.Outcome(other).Favorite(other.Turn())
	if favourite == p.Side || favourite == grid.Nobody && p.Goal == plan.Draw {
		t.Errorf("%v: %v can %s after %v too", slip.After(), p.Side, p.Goal, other)
	}
	if r.Spoilt != nil && (!p.Four.Contains(r.Spoilt.LastCell()) || r.Spoilt.Turn() != p.Side) {
		t.Errorf("%v: the opponent takes no cell of the plan's four", r.Spoilt)
	}
}

// stands reads off the grid whether a threat's cell is empty, and would give its side four.
func stands(threat coach.Threat, game *grid.Game) bool {
	cells := game.Grid()
	_, completes := cells.Completes(threat.Cell, threat.Side)
	return completes && cells.At(threat.Cell) == grid.Nobody
}

// isUsable reports whether a threat stands, with no lower one that falls first.
func isUsable(threat coach.Threat, game *grid.Game) bool {
	isUseless := func(t coach.Threat) bool { return t.Side == threat.Side && t.Cell == threat.Cell && t.Useless }
	return stands(threat, game) && !slices.ContainsFunc(coach.Threats(game), isUseless)
}

// checkThreat checks that the discs shown are few and best play, that the threat's side wins
// after one column, and that the threat is there after that column and not after the other.
func checkThreat(t *testing.T, s *solver.Solver, r *Reason) {
	threat, slip := r.Threat, r.Slip
	won, other := slip.Before.After(r.Column), slip.After()
	if threat.Side != slip.Side() {
		won, other = other, won
	}
	if s.Outcome(won).Favorite(won.Turn()) != threat.Side {
		t.Errorf("%v: %v does not win", won, threat.Side)
	}

	shown := threat.Shown
	if shown.Discs() > slip.Disc()+Reach {
		t.Errorf("%v: %v is too far", slip.After(), shown)
	}
	for _, m := range coach.Moves(s, shown, slip.Disc()) {
		if m.Played != m.Best {
			t.Errorf("%v: disc %d is not best play", shown, m.Disc())
		}
	}

	otherLine := coach.BestLine(s, other)
	absentFrom := slip.Before.Discs()
	if threat.Fate == GivenAway || threat.Fate == Removed {
		absentFrom = shown.Discs()
		isLostAfterOther := otherLine.Until(shown.Discs()) == *shown
		if !isLostAfterOther || !stands(threat.Threat, won) || stands(threat.Threat, shown) != (len(threat.Lower) > 0) {
			t.Errorf("%v: the threat in %v is not lost in %v alone", won, threat.Cell, shown)
		}
	} else if shown.Until(slip.Disc()) != *won || !stands(threat.Threat, shown) {
		t.Errorf("%v: the threat in %v does not come in %v", won, threat.Cell, shown)
	}
	for discs := absentFrom; discs < otherLine.Discs(); discs++ {
		if position := otherLine.Until(discs); isUsable(threat.Threat, &position) {
			t.Errorf("%v: the threat in %v stands in %v too", won, threat.Cell, &position)
		}
	}
}

func TestAThreatHasARoleOnlyIfTheWinGoesThroughIt(t *testing.T) {
	s := solvertest.Shared(t)
	random := rand.New(rand.NewPCG(2, 0))
	seen := map[Role]bool{}
	for i := range 200 {
		game := gridtest.Quiet(random, 20+i%8)
		won := coach.BestLine(s, &game)
		for _, threat := range coach.Threats(&game) {
			role := roleOf(threat, won)
			seen[role] = true
			if role != noRole && !playsRole(threat, role, won) {
				t.Errorf("%v: the threat in %v does not have role %d in %v", &game, threat.Cell, role, won)
			}
		}
	}
	if len(seen) != 5 {
		t.Errorf("only these were tested: %v", seen)
	}
}

// playsRole reads a role plainly, off the grid before the loser's last disc.
func playsRole(threat coach.Threat, role Role, won *grid.Game) bool {
	end := won.Until(won.Discs() - 2)
	cells := end.Grid()
	mustBlock := end.CanWin(threat.Side)
	wasBlocked := cells.At(threat.Cell) == threat.Side.Other()
	owns := func(rowsUp int) bool {
		return cells.At(grid.Cell{Column: threat.Column, Row: threat.Row + rowsUp}) == threat.Side
	}
	switch role {
	case Squeezes:
		return stands(threat, &end) && !mustBlock
	case JoinsTrap:
		return stands(threat, &end) && mustBlock
	case WinsCellUnder:
		return owns(-1)
	}
	return wasBlocked && owns(+1)
}

func TestTheHintAndThePraiseUseTheReasonAgainstTheSlip(t *testing.T) {
	s := solvertest.Shared(t)
	slips := deepSlips(s, 25)
	if len(slips) < 10 {
		t.Fatalf("only %d slips to test", len(slips))
	}
	for _, slip := range slips {
		against := Against(s, slip)
		hint := HintFor(s, coach.Analyse(s, &slip.Before), &slip.Move)
		better := coach.Judge(s, &slip.Before, hint.Column)
		praise := PraiseFor(s, &better, &slip.Move)
		if !reflect.DeepEqual(hint.Reason, against) || !reflect.DeepEqual(praise.Reason, against) {
			t.Errorf("%v: the reasons are %+v, %+v and %+v", slip.After(), against, hint.Reason, praise.Reason)
		}
	}
}

func TestAShortlistNarrowsTheChoiceWithoutGivingItAway(t *testing.T) {
	s := solvertest.Shared(t)
	slip := lastDisc(s, "444444323") // only column 6 wins, and column 4 is full
	for _, test := range []struct {
		refused []grid.Column
		want    string
	}{
		{nil, "[5 6 7]"},
		{[]grid.Column{6}, "[5 6]"},
		{[]grid.Column{4, 6}, "[2 6]"},
		{[]grid.Column{0, 4, 6}, "[]"},
	} {
		hint := HintFor(s, coach.Analyse(s, &slip.Before), &slip.Move)
		hint.Refused = test.refused
		if got := fmt.Sprint(hint.Shortlist()); got != test.want {
			t.Errorf("without %v: got %s, want %s", test.refused, got, test.want)
		}
	}
}

func TestAHintWithNoSlipToGoByWarnsOfTheMostTemptingOne(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]string{
		"444446": "4",
		"443":    "none", // a trap comes first
		"4":      "none", // every column loses
	} {
		game := gridtest.Game(moves)
		got := "none"
		if r := HintFor(s, coach.Analyse(s, &game), nil).Reason; r != nil {
			got = r.Slip.Column.String()
		}
		if got != want {
			t.Errorf("%s: it warns of %s, want %s", moves, got, want)
		}
	}
}
