package coach

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/plan"
)

// fits reports whether an explained plan has what its argument needs.
func fits(p *ExplainedPlan) bool {
	shown := bitboard.Of(p.Shown)
	own := shown.DiscsOf(p.Side)
	leftToOpponent := bitboard.AllCells &^ own &^ p.Own
	completesFour := (own | p.Missing).HasFour() && p.Missing&^shown.Empty() == 0
	pairsUp := p.Own.Below()&^p.Theirs == 0 && (p.Own|p.Theirs)&p.Missing == 0

	switch p.Argument {
	case EndsAtOnce:
		return p.Shown.Over()
	case BindsSoon:
		game := *p.Shown
		opening := p.Opening()
		isSoon := game.Discs()+2-opening.Discs() <= 2*Horizon
		return game.Until(p.Game.Discs()) == p.Game && len(safeColumns(&game)) == 0 && isSoon
	case NeedsOneCell:
		return completesFour && pairsUp && p.Missing.Count() == 1
	case GetsTheFour, PunishesGrab:
		return completesFour && pairsUp && p.Missing.Count() > 1
	case Varies:
		return completesFour && pairsUp
	case PairsOff:
		return completesFour == (p.Four != 0) && !(shown.Own | p.Theirs).HasFour()
	case LeavesNoRoom:
		return !leftToOpponent.HasFour() && p.Own == 0
	case SpoilsEveryFour:
		return !leftToOpponent.HasFour() && p.Own != 0
	}
	return leftToOpponent.HasFour()
}

func TestEveryPlanGetsAnArgumentThatFitsIt(t *testing.T) {
	s := solvertest.Shared(t)
	seen := map[Argument]bool{}
	withAFour := gridtest.Game("414141")
	for _, game := range append(quietGames(400), &withAFour) {
		p := ExplainPlan(plan.For(s, game, plan.Simplest))
		if p == nil {
			continue
		}
		seen[p.Argument] = true
		if !fits(p) {
			t.Errorf("%v: argument %d does not fit %+v", game, p.Argument, p)
		}
		if p.Bind != nil && p.Bind.Winner() != p.Side {
			t.Errorf("%v: the bind is %v's", game, p.Bind.Winner())
		}
		if p.Goal == plan.Win && !p.IsPairing && p.Shown.Winner() == grid.Nobody && p.Bind == nil {
			t.Errorf("%v: the win ends in no bind", game)
		}
	}
	for argument := EndsAtOnce; argument <= PairsOff; argument++ {
		if !seen[argument] {
			t.Errorf("argument %d was not tested", argument)
		}
	}
}
