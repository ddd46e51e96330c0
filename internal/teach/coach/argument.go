package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/plan"
)

// An ExplainedPlan is a plan with the argument that shows why it works.
type ExplainedPlan struct {
	*plan.Plan
	Outline  plan.Outline
	Argument Argument

	// Shown is the position that the argument is about.
	Shown *grid.Game

	// Bind is where the longest defence has no safe column left, or nil for a draw or a pairing.
	Bind *Bind

	// These are for an argument from the cells that each side gets.
	Four    grid.Line    // the four that wins against the longest defence
	Missing bitboard.Set // its empty cells
	Own     bitboard.Set // other cells that the player gets; for a win, only those on top of Theirs
	Theirs  bitboard.Set // the cells that the opponent gets in return, for a win
}

// An Argument is a way of showing why a plan works.
type Argument uint8

// The arguments that show how the game ends.
const (
	EndsAtOnce Argument = iota // the last grid is all that there is to show
	BindsSoon                  // no defence puts the Bind off for long

	// The arguments for a win from the cells that each side gets.
	NeedsOneCell // the Four is a threat already
	GetsTheFour  // the opponent never gets a Missing cell
	PunishesGrab // the opponent can take a Missing cell, but then loses sooner
	Varies       // which four wins depends on the defence

	// The arguments for a draw.
	LeavesNoRoom    // the opponent has no four left to make
	SpoilsEveryFour // each that is left needs one of the player's Own cells
	StopsFourInTime // some do not, but the plan gets there first

	// PairsOff is the argument for any pairing: Theirs hold no four.
	PairsOff
)

// ExplainPlan returns a plan with its argument. For no plan it returns nil.
func ExplainPlan(p *plan.Plan) *ExplainedPlan {
	if p == nil {
		return nil
	}
	if p.IsPairing {
		return explainPairing(p)
	}
	playout := p.PlayOut()
	e := &ExplainedPlan{Plan: p, Outline: plan.OutlineOf(p), Bind: FinalBind(&playout.Longest)}
	switch {
	case playout.Opening.Over():
		e.argueFromEnd(&playout)
	case p.Goal == plan.Draw:
		e.argueDraw(&playout)
	case endsSoon(&playout):
		e.argueFromEnd(&playout)
	default:
		e.argueWin(&playout)
	}
	return e
}

// explainPairing shows the cells that each side gets, and the four that wins.
func explainPairing(p *plan.Plan) *ExplainedPlan {
	opening := p.Opening()
	position := bitboard.Of(&opening)
	lower, upper, _ := plan.Pairs(position)

	e := &ExplainedPlan{Plan: p, Outline: plan.OutlineOf(p), Argument: PairsOff, Shown: &opening}
	e.Four = grid.Line(fullestFour(position.DiscsOf(p.Side), upper))
	for _, threat := range threatsAmong(&opening, p.Side, upper) { // these show why a column's pairs stop
		e.Four |= threat.Line
	}
	e.Missing = bitboard.Set(e.Four) & upper
	e.Own = upper &^ e.Missing
	e.Theirs = lower
	return e
}

// fullestFour returns a four among some discs and empty cells, with as few of the empty cells as can be, or none.
func fullestFour(discs, empty bitboard.Set) bitboard.Set {
	var fullest bitboard.Set
	for _, four := range (discs | empty).EachFour() {
		if fullest == 0 || (four&empty).Count() < (fullest&empty).Count() {
			fullest = four
		}
	}
	return fullest
}

// endsSoon reports whether a plan wins within a person's sight, once its opening is played.
func endsSoon(playout *plan.Playout) bool {
	discsOfBothSides := playout.Longest.Discs() - playout.Opening.Discs()
	return discsOfBothSides <= 2*Horizon
}

// argueFromEnd shows how the longest defence ends, for a plan that ends soon.
func (e *ExplainedPlan) argueFromEnd(playout *plan.Playout) {
	end := &playout.Longest
	winsWithFirstDisc := end.Discs() == e.Game.Discs()+1
	if end.Winner() == grid.Nobody || winsWithFirstDisc {
		e.Argument = EndsAtOnce
		e.Shown = end
		return
	}
	e.Argument = BindsSoon
	e.Shown = &e.Bind.Game
}

// argueWin shows the four that wins, and the pairs of cells that are filled on the way to it.
func (e *ExplainedPlan) argueWin(playout *plan.Playout) {
	e.Shown = &playout.Opening

	// The last disc may make more than four in a row, and one four is enough to show.
	empty := bitboard.Of(e.Shown).Empty()
	won := bitboard.Set(playout.Longest.WinningLine())
	four := fullestFour(won&^empty, won&empty)
	e.Four = grid.Line(four)
	e.Missing = four & empty

	e.Theirs = playout.Theirs & playout.Own.Below() &^ four
	e.Own = e.Theirs.Above() &^ four

	switch {
	case playout.Hold == plan.Loose:
		e.Argument = Varies
	case e.Missing.Count() == 1:
		e.Argument = NeedsOneCell
	case playout.Hold == plan.Firm:
		e.Argument = GetsTheFour
	default:
		e.Argument = PunishesGrab
	}
}

// argueDraw shows the cells with which the player keeps the opponent from making four.
func (e *ExplainedPlan) argueDraw(playout *plan.Playout) {
	e.Shown = &playout.Opening
	e.Own = playout.Own
	switch {
	case playout.Hold == plan.Loose:
		e.Argument = StopsFourInTime
	case e.Own == 0:
		e.Argument = LeavesNoRoom
	default:
		e.Argument = SpoilsEveryFour
	}
}
