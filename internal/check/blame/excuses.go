package blame

import (
	"connect4/internal/check/fours"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// Excuses are the other faults of which one may be only the result.
type Excuses struct {
	Topics   topic.Set // any fault in one of these
	FalseWin bool      // a win that is seen where there is none, in whichever direction
}

// AreAmong reports whether one of the excuses is known to be true of a program.
func (e Excuses) AreAmong(known Blame) bool {
	return e.Topics.Overlaps(known.Topics) || e.FalseWin && known.IsFalseWin
}

func (e Excuses) plus(other Excuses) Excuses {
	return Excuses{Topics: e.Topics.Plus(other.Topics), FalseWin: e.FalseWin || other.FalseWin}
}

// An excuse is one other way to explain some facts. Its comment says how.
type excuse func(*facts) Excuses

// The excuses that several rules share.
var (
	forEndingTooSoon = []excuse{earlierRefusal, mishandledProbe, computersLines, hiddenEnding}
	forWrongGrid     = []excuse{earlierRefusal, mishandledProbe, misplacedDisc, limitTooTight, missedNextEnding, computersTurn, crashOnLine, announcedEnding}
)

// anyBrokenRule may be what kills a program whose output does not show where it died.
func anyBrokenRule(*facts) Excuses { return Excuses{Topics: topic.All.Without(topic.Wording)} }

// earlierRefusal may have been taken, and by chance have given the right grids since.
func earlierRefusal(f *facts) Excuses { return Excuses{Topics: f.here.refusedBefore} }

// mishandledProbe may have dropped a disc, or ended the game or the program.
// If one is seen to be taken, the others do not come into it.
func mishandledProbe(f *facts) Excuses {
	if f.taken != nil {
		return Excuses{Topics: f.taken.covers()}
	}
	return Excuses{Topics: f.here.probed()}
}

// falseWin turns a draw into a win.
func falseWin(*facts) Excuses { return Excuses{FalseWin: true} }

// missedEnding turns a win with the last disc into a draw.
func missedEnding(f *facts) Excuses { return Excuses{Topics: f.here.ending} }

// missedNextEnding has the program take later answers for discs.
func missedNextEnding(f *facts) Excuses { return Excuses{Topics: f.next.ending} }

// misplacedDisc spoils every grid after it.
func misplacedDisc(*facts) Excuses { return Excuses{Topics: topic.Of(topic.OrdinaryDiscs)} }

// hiddenEnding is for a result that may belong to the next disc, whose grid is not shown.
func hiddenEnding(f *facts) Excuses {
	if !f.next.Game.Over() {
		return Excuses{}
	}
	return Excuses{Topics: f.next.ending.With(topic.OrdinaryDiscs), FalseWin: true}
}

// announcedEnding may be a false one after all, in a program that draws a last grid twice.
func announcedEnding(f *facts) Excuses {
	switch {
	case !f.here.isInPlay():
		return Excuses{}
	case f.announcesWin:
		return Excuses{FalseWin: true}
	case f.announcesDraw:
		return Excuses{Topics: topic.Of(topic.Draw)}
	}
	return Excuses{}
}

// limitTooTight refuses a disc in the top row or the last column.
func limitTooTight(f *facts) Excuses { return Excuses{Topics: limitsReached(f)} }

// topRowRefused keeps the computer out of a column that has room.
func topRowRefused(f *facts) Excuses {
	return Excuses{Topics: limitsReached(f).Among(topic.Of(topic.FullColumn))}
}

// computersLines may be looked for wrongly, in any direction, whenever it chooses.
func computersLines(f *facts) Excuses {
	if f.here.Computer == grid.Nobody {
		return Excuses{}
	}
	return Excuses{Topics: topic.Directions}
}

// computersTurn runs its choice, and the search for lines in every direction.
func computersTurn(f *facts) Excuses {
	if !f.next.isComputers() {
		return Excuses{}
	}
	return Excuses{Topics: topic.Directions.With(topic.Computer)}
}

// crashOnLine happens as the program looks along a line near the next disc.
func crashOnLine(f *facts) Excuses {
	if !f.dies() {
		return Excuses{}
	}
	return Excuses{Topics: linesNearNextDisc(f)}
}

// misjudgedThreat misleads the computer: a four that it misses, or one that it imagines.
func misjudgedThreat(f *facts) Excuses {
	game := f.next.beforeLastDisc()
	g := game.Grid()
	var excuses Excuses
	for _, cell := range cellsWeighed(game) {
		for _, side := range []grid.Side{grid.X, grid.O} {
			near := fours.Near(&g, side, cell)
			if near != topic.None {
				excuses.FalseWin = true
			}
			if _, wins := g.Completes(cell, side); wins {
				excuses.Topics = excuses.Topics.Plus(near)
			}
		}
	}
	return excuses
}

// cellsWeighed returns those that the computer looks at: where a disc can land, and just above.
func cellsWeighed(game *grid.Game) []grid.Cell {
	g := game.Grid()
	var cells []grid.Cell
	for _, column := range game.OpenColumns() {
		row, _ := g.LandingRow(column)
		cells = append(cells, grid.Cell{Column: column, Row: row})
		if above := (grid.Cell{Column: column, Row: row + 1}); above.OnGrid() {
			cells = append(cells, above)
		}
	}
	return cells
}
