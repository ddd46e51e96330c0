package coach

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/plan"
)

func TestAHintPointsToWhatIsMostPressing(t *testing.T) {
	s := solvertest.Shared(t)
	for _, test := range []struct {
		moves   string
		focus   Focus
		pattern Pattern
		effect  Effect
	}{
		{"414141", OwnFour, NoPattern, MakesFour}, // though O has a four to make as well
		{"44335", NoSafeColumn, NoPattern, HoldsOut},
		{"41414", TheirFour, NoPattern, BlocksFour},
		{"4433", NearWin, OpenTwo, SetsTrap},
		{"443", TheirTrap, NoPattern, StopsTrap},
		{"", NothingUrgent, NoPattern, KeepsWin},
		{"3", NothingUrgent, NoPattern, KeepsDraw},
	} {
		game := gridtest.Game(test.moves)
		hint := HintFor(Analyse(s, &game))
		if hint.Focus != test.focus || hint.Pattern != test.pattern || hint.Merit.Effect != test.effect {
			t.Errorf("%+v: got %d, %d and %d", test, hint.Focus, hint.Pattern, hint.Merit.Effect)
		}
	}
}

func TestWhatAHintPointsToIsThere(t *testing.T) {
	s := solvertest.Shared(t)
	seen := map[Focus]bool{}
	for _, game := range quietGames(300) {
		a := Analyse(s, game)
		focus := HintFor(a).Focus
		seen[focus] = true
		best := prospectOf(a.Best, game)
		safe := len(safeColumns(game))
		isTrue := map[Focus]bool{
			NoSafeColumn:  safe == 0,
			TheirFour:     safe == 1 && game.CanWin(game.Turn().Other()),
			NearWin:       2 <= best.winsIn && best.winsIn <= 4,
			TheirTrap:     safe > 1,
			UnsafeColumn:  0 < safe && safe < len(game.OpenColumns()),
			NearLoss:      2 <= best.losesIn && best.losesIn <= 4,
			FarWin:        5 <= best.winsIn && best.winsIn <= 8,
			NothingUrgent: safe == len(game.OpenColumns()) && (best.winsIn == 0 || best.winsIn > 8),
		}
		if !isTrue[focus] {
			t.Errorf("%v: focus %d, with %d safe columns and %+v", game, focus, safe, best)
		}
	}
	if len(seen) != 8 {
		t.Errorf("only these were tested: %v", seen)
	}
}

func TestAHintHasAPlanOnlyWhereTheWinIsNotObvious(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]bool{"414141": false, "4433": false, "444541155": true, "43655353356": false} {
		game := gridtest.Game(moves)
		if got := PlanToFollow(s, Analyse(s, &game)); (got != nil) != want {
			t.Errorf("%s: the plan is %v", moves, got)
		}
	}
}

func TestARefutationShowsANearWinOrElseTheAnswer(t *testing.T) {
	s := solvertest.Shared(t)
	threats := 0
	for _, game := range quietGames(60) {
		for _, c := range game.OpenColumns() {
			m := Judge(s, game, c)
			if m.Played == m.Best {
				continue
			}
			r := Refute(&m, BestLine(s, m.After()))
			if (r.Win != nil) != WinsSoon(s, m.After()) {
				t.Errorf("%v: the win is %v", m.After(), r.Win)
			}
			if r.Replied.Until(m.Disc()) != *m.After() || r.Replied.Discs() != m.Disc()+1 {
				t.Errorf("%v is no answer to %v", r.Replied, m.After())
			}
			if r.Win == nil && r.ReplyThreatens {
				threats++
				if len(safeColumns(r.Replied)) > 1 && !r.Replied.CanWin(m.Side()) {
					t.Errorf("%v: there is nothing to block", r.Replied)
				}
			}
		}
	}
	if threats == 0 {
		t.Error("no answer threatened four")
	}
}

func TestADetourIsBlamedOnAnOwnThreatOnlyWhereThePlanMindsThat(t *testing.T) {
	s := solvertest.Shared(t)
	game := gridtest.Game("3345444452711") // O's threat waits in column 5
	const underIt grid.Column = 4
	m := Judge(s, &game, underIt)

	waiting := &plan.Plan{Game: game, Side: grid.O, Columns: plan.Spare.Everywhere()}
	if got := DetourFrom(waiting, &m); got != (Detour{Column: underIt, Asked: plan.Wait, UnderOwnThreat: true}) {
		t.Errorf("from waiting: %+v", got)
	}
	beginning := &plan.Plan{Game: game, Side: grid.O, Start: []grid.Column{0}}
	if got := DetourFrom(beginning, &m); got != (Detour{Column: underIt, Asked: plan.Begin}) {
		t.Errorf("from a first move: %+v", got)
	}
}
