package course

import (
	"slices"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// isOwnRowThreat reports whether a cell would give a side four, and is on one of that side's own rows.
func isOwnRowThreat(game *grid.Game, side grid.Side, cell grid.Cell) bool {
	cells := game.Grid()
	_, completes := cells.Completes(cell, side)
	isOddRow := cell.Row%2 == 0 // as players count from 1
	return completes && isOddRow == (side == grid.X)
}

// holds reads a finding about a column plainly, as far as the grid can tell.
func holds(f Finding, game *grid.Game, c grid.Column) bool {
	me, after := game.Turn(), game.After(c)
	p := bitboard.Of(game)
	strength := coach.ReachOf(p, p.Landing(c)).Strength()
	lower, upper, single := plan.Pairs(bitboard.Of(after))
	lowerMakeFour := (bitboard.Of(after).DiscsOf(me.Other()) | lower).HasFour()
	upperMakeFour := (bitboard.Of(after).DiscsOf(me) | upper).HasFour()

	switch f.Point {
	case MissesFour:
		return game.CanWin(me) && after.Winner() == grid.Nobody
	case MissesTrap:
		return coach.BindOf(after) == nil
	case TakesStrongestCell:
		return f.Reach.Strength() == strength
	case TakesWeakerCell:
		return f.Reach.Strength() == strength && f.Count > strength
	case TakesCentre:
		return c == grid.Middle
	case LeavesCentre, TakesFreeSide:
		return c != grid.Middle
	case CapsStack:
		return c == game.Move(0)
	case MissesFreeSide, MissesStack:
		return !slices.Contains(Opening.Columns(game), grid.Middle)
	case GivesUpThreat:
		cells := game.Grid()
		_, wasThreat := cells.Completes(after.After(c).LastCell(), me)
		return wasThreat
	case MakesGoodThreat:
		return isOwnRowThreat(after, me, *f.Threat) && !isOwnRowThreat(game, me, *f.Threat)
	case AllowsGoodThreat:
		return isOwnRowThreat(f.Replied, me.Other(), *f.Threat) && !isOwnRowThreat(after, me.Other(), *f.Threat)
	case StartsRace:
		safe := coach.SafeCells(bitboard.Of(after)).Count()
		runsOut := grid.TurnAfter(after.Discs() + safe)
		return f.Race.Stops == nil || f.Race.Stops[0].After == safe && f.Race.Stops[0].Side == runsOut
	case AllowsLostRace:
		return f.Race.Loser == me
	case PairsOff:
		return single == 0 && upperMakeFour && !lowerMakeFour
	case LeavesSingleCells:
		return f.Count > 0 && f.Count == single.Count()
	case LowerCellsMakeFour:
		return single == 0 && lowerMakeFour
	case UpperCellsMakeNoFour:
		return single == 0 && !upperMakeFour
	}
	return f.Point != NoPoint // the others only say that the rule is kept or broken
}

func TestWhatAChapterSaysOfAColumnIsTrue(t *testing.T) {
	s := solvertest.Shared(t)
	seen := map[Point]bool{}
	for _, ch := range Chapters {
		for number := range 6 {
			drill := ch.Drill(s, 2, number)
			for _, game := range turnsOf(s, &drill) {
				if hint := ch.Hint(&game); !slices.Contains(ch.Columns(&game), hint.Column) {
					t.Errorf("%s, %v: the hint gives column %v", ch.Name, &game, hint.Column)
				}
				for _, c := range game.OpenColumns() {
					m := coach.Judge(s, &game, c)
					finding, about, isSaid := feedbackOn(t, ch, &m)
					if isSaid && !holds(finding, &game, about) {
						t.Errorf("%s, %v, column %v: %+v is false", ch.Name, &game, about, finding)
					}
					if isSaid {
						seen[finding.Point] = true
					}
				}
			}
		}
	}
	if len(seen) < 16 {
		t.Errorf("only these points were tested: %v", seen)
	}
}

// feedbackOn returns what a chapter finds in a move, and which column that is about.
func feedbackOn(t *testing.T, ch *Chapter, m *coach.Move) (f Finding, about grid.Column, isSaid bool) {
	if !ch.Accepts(m) {
		refutation := ch.Refute(m, ch.Punishment(solvertest.Shared(t), m))
		if refutation == nil {
			return Finding{}, 0, false
		}
		if ch.IsBasic() && refutation.Disc.Threats != nil {
			t.Errorf("%s, %v: the refutation gives the answer away", ch.Name, m.After())
		}
		return refutation.Finding, m.Column, true
	}
	approval := ch.Approve(m)
	if approval == nil {
		return Finding{}, 0, false
	}
	allowed := ch.Columns(&m.Before)
	if !slices.Contains(allowed, approval.Shown) || slices.Contains(allowed, m.Column) && approval.Shown != m.Column {
		t.Errorf("%s, %v: column %v is shown", ch.Name, m.After(), approval.Shown)
	}
	return approval.Finding, approval.Shown, true
}
