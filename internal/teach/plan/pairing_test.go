package plan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

func TestAPairingIsPreferredAndFoundWhereTheStepsSpoilIt(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, want := range map[string]string{
		"3444443334": "10 O win [] aaaaaaa",
		"344444333":  "9 O win [4] aaaaaaa",
	} {
		game := gridtest.Game(moves)
		if p := For(s, &game, Simplest); brief(p) != want || !p.IsPairing {
			t.Errorf("%s: got %+v, want the pairing %s", moves, p, want)
		}
	}
	spoilt := gridtest.Game("3444443334")
	if p := For(s, &spoilt, Find); p != nil {
		t.Errorf("the steps allow %s", brief(p))
	}
}

// worstByAnswering plays on top of every disc of the side to move, whatever those are, and
// returns the side that wins at worst: the side to move, or Nobody, or the one that answers.
func worstByAnswering(game *grid.Game, seen map[grid.Grid]bool) grid.Side {
	opponent := game.Turn()
	if game.Over() {
		return grid.Nobody
	}
	worst := opponent.Other()
	for _, c := range game.OpenColumns() {
		tried := game.After(c)
		if tried.Winner() == opponent {
			return opponent
		}
		answered := tried.After(c)
		if answered.Winner() != grid.Nobody || seen[answered.Grid()] {
			continue
		}
		seen[answered.Grid()] = true
		switch worstByAnswering(answered, seen) {
		case opponent:
			return opponent
		case grid.Nobody:
			worst = grid.Nobody
		}
	}
	return worst
}

func TestEveryPairingReachesItsGoalAndItsNextColumnIsOnTop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	found := map[string]int{}
	for i := range 4000 {
		game := gridtest.Quiet(random, 22+i%14)
		for _, goal := range []Goal{Win, Draw} {
			for _, p := range slices.Concat(pairings(&game, grid.X, goal), pairings(&game, grid.O, goal)) {
				found[fmt.Sprint(p.Side, goal)]++
				checkPairing(t, p)
			}
		}
	}
	if len(found) < 4 {
		t.Errorf("only these were tested: %v", found)
	}
}

func checkPairing(t *testing.T, p *Plan) {
	opening := p.Opening()
	worst := worstByAnswering(&opening, map[grid.Grid]bool{})
	isDrawEnough := worst == grid.Nobody && p.Goal == Draw
	if worst != p.Side && !isDrawEnough {
		t.Errorf("%v: %s can end in a win for %v", &p.Game, brief(p), worst)
	}

	c := p.Defence(&opening, 1)
	defended := opening.After(c)
	next, _ := p.Next(defended)
	if !defended.CanWin(p.Side) && !slices.Equal(next, []grid.Column{c}) {
		t.Errorf("%v: the pairing goes on with %v", defended, next)
	}
}

func TestAFullPairingLeavesNoOddColumnAndNoFourOnTheLowerCells(t *testing.T) {
	for moves, want := range map[string]bool{
		"3444443334":        true,
		"344444333":         true,
		"34343344343455556": false, // X's pairs stop at a threat
	} {
		game := gridtest.Game(moves)
		s := solvertest.Shared(t)
		if !For(s, &game, Simplest).IsPairing || (For(s, &game, FindFullPairing) != nil) != want {
			t.Errorf("%s: want a pairing, of which full is %v", moves, want)
		}
	}
}
