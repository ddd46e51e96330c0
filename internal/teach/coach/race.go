package coach

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// A Race is how a game ends if no new threat is made. The sides fill the safe cells in turn, and the
// one that runs out must play under a threat: the other's, and lose, or its own, which is then blocked.
type Race struct {
	Cells []grid.Cell // in an order in which they can be filled
	Stops []Stop      // each time that a side runs out
	Loser grid.Side   // the side that runs out for good, or Nobody if the grid fills up
}

// A Stop is where a side runs out of safe cells.
type Stop struct {
	After int // how many of the race's cells are filled by then
	Side  grid.Side

	// GivesUp is whether the side goes on by playing under its own threat. That cell is the race's next.
	GivesUp bool
}

// SafeCells returns the empty cells that can be filled before a disc lies right
// under a threat of either side. A threat that is playable now counts as blocked.
func SafeCells(p bitboard.Position) bitboard.Set {
	return safeAmong(p.Empty(), p.OwnThreats()|p.OpponentThreats())
}

// safeAmong returns, in each column, the empty cells below the lowest one that is right under a threat.
func safeAmong(empty, threats bitboard.Set) bitboard.Set {
	underThreat := (threats & empty).Below() & empty
	return empty & underThreat.UpToLowest() &^ underThreat
}

// RaceIn returns the race for the safe cells of a position.
func RaceIn(p bitboard.Position) Race {
	if p.Wins() != 0 {
		return Race{Loser: p.Turn().Other()}
	}
	start := racer{empty: p.Empty(), turn: p.Turn()}
	start.threats[p.Turn()] = p.OwnThreats()
	start.threats[p.Turn().Other()] = p.OpponentThreats()
	return start.finish()
}

// A racer is a race that has been run some of the way. A copy can go on by itself.
type racer struct {
	Race
	empty   bitboard.Set
	threats [3]bitboard.Set // by side
	turn    grid.Side
}

// fill has the sides take some cells in turn.
func (r *racer) fill(cells bitboard.Set) {
	r.Cells = slices.Concat(r.Cells, cells.Cells())
	r.empty &^= cells
	if cells.Count()%2 == 1 {
		r.turn = r.turn.Other()
	}
}

// stop notes that the side to move has run out.
func (r *racer) stop(givesUp bool) {
	r.Stops = slices.Concat(r.Stops, []Stop{{After: len(r.Cells), Side: r.turn, GivesUp: givesUp}})
}

// finish runs the race to its end. A side that runs out gives up the threat that serves it best.
func (r racer) finish() Race {
	r.fill(safeAmong(r.empty, r.threats[grid.X]|r.threats[grid.O]))
	if r.empty == 0 {
		return r.Race
	}

	// A cell that is a threat for both sides cannot be given up: whoever plays under it loses.
	mayGiveUp := r.threats[r.turn] &^ r.threats[r.turn.Other()]
	var races []Race
	for c := range grid.Columns {
		lowest := (r.empty & bitboard.ColumnCells(c)).First()
		if lowest.Above()&mayGiveUp != 0 {
			races = append(races, r.giveUp(lowest))
		}
	}
	if races == nil {
		r.stop(false)
		r.Loser = r.turn
		return r.Race
	}
	return slices.MaxFunc(races, func(a, b Race) int { return cmp.Compare(a.OutcomeFor(r.turn), b.OutcomeFor(r.turn)) })
}

// giveUp runs the race to its end once the side to move has played right under its own threat.
func (r racer) giveUp(cell bitboard.Set) Race {
	block := cell.Above()
	blockOpensAnother := block.Above()&r.threats[r.turn] != 0
	r.stop(true)
	r.fill(cell)
	if blockOpensAnother {
		r.Loser = r.turn
		return r.Race
	}
	r.fill(block)
	return r.finish()
}

// OutcomeFor returns how the race ends for a side.
func (r Race) OutcomeFor(side grid.Side) solver.Outcome {
	switch r.Loser {
	case grid.Nobody:
		return solver.Draw
	case side:
		return solver.Loss
	}
	return solver.Win
}
