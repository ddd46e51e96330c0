package plan

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Reason is what all the games under a plan have in common. They count from the
// Opening until they are decided: the player has a four or a trap to make, or the
// opponent has no safe column, or, where a draw will do, no room left for a four.
type Reason struct {
	Own, Theirs bitboard.Set // the empty cells that only the player ever takes, and only the opponent
	Opening     grid.Game
	Longest     grid.Game // a win that no defence outlasts; for a draw, only the Opening
	Hold        Hold
}

// A Hold is how firmly the player holds the cells that matter: those of the four that
// ends Longest or, for a draw, one of each four that the opponent could make.
type Hold int

// The holds, from the weakest.
const (
	Loose  Hold = iota // which cells matter depends on the defence
	Costly             // the opponent can take one and lose sooner, or else run out of safe columns
	Firm               // the opponent never takes one
)

// Reason plays a plan out, to see why it works.
func (p *Plan) Reason() Reason {
	opening := p.Opening()
	t := tour{plan: p, wishes: wishesOf(p.Columns), seen: map[bitboard.Set]bool{}}
	if !opening.Over() {
		t.visit(p.follow(&opening), opening.Turn(), make([]grid.Column, 0, grid.Cells))
	}
	own, theirs := t.taken[p.Side], t.taken[p.Side.Other()]
	r, best := Reason{Own: own &^ theirs, Theirs: theirs &^ own, Opening: opening, Longest: opening}, -1
	if p.Goal == Draw {
		if held := bitboard.Of(&opening).DiscsOf(p.Side) | r.Own; !(bitboard.AllCells &^ held).HasFour() {
			r.Hold = Firm
		}
		return r
	}
	for _, moves := range t.longest {
		game, hold := opening, Loose
		for _, c := range moves {
			game.MustPlay(c)
		}
		end := game.Until(game.Discs() - 2)
		squeezed := !end.CanWin(p.Side) // no ending is plainer
		if four := bitboard.Set(game.WinningLine()); four&theirs == 0 {
			hold = Firm
		} else if squeezed && four&t.theirsAtEnd == 0 {
			hold = Costly
		}
		rank := 2 * int(hold)
		if squeezed {
			rank++
		}
		if rank > best {
			r.Longest, r.Hold, best = game, hold, rank
		}
	}
	return r
}

// A tour visits every position that a plan can lead to.
type tour struct {
	plan        *Plan
	wishes      wishes
	seen        map[bitboard.Set]bool    // with the opponent to move
	taken       [grid.O + 1]bitboard.Set // by each side, in any game
	longest     [][]grid.Column          // the moves of the wins that come last
	theirsAtEnd bitboard.Set             // the opponent's discs in any of those, but for the last
}

func (t *tour) visit(s stage, turn grid.Side, moves []grid.Column) {
	var choices bitboard.Set
	var decided bool
	switch key, wins := s.Own+s.All, s.Wins(); {
	case wins != 0:
		if len(t.longest) > 0 && len(moves) >= len(t.longest[0]) {
			t.longest, t.theirsAtEnd = nil, 0
		}
		if len(t.longest) == 0 || len(moves)+1 == len(t.longest[0]) {
			t.longest = append(t.longest, append(slices.Clip(moves), wins.Column()))
			t.theirsAtEnd |= s.Opponent() &^ s.last
		}
		return
	case turn == t.plan.Side:
		var step Step
		choices, step = s.allowed(t.wishes)
		decided = step == Finish
	case t.seen[key], t.plan.Goal == Draw && !(s.Own | s.Empty()).HasFour():
		return
	default:
		t.seen[key], choices, decided = true, s.defences(), s.SafeMoves() == 0
	}
	if !decided {
		t.taken[turn] |= choices
	}
	for ; choices != 0; choices &= choices - 1 {
		t.visit(s.after(choices&-choices, t.plan.Side), turn.Other(), append(moves, choices.Column()))
	}
}
