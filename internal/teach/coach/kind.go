package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// Horizon is the longest win that a person can be expected to see, counted in the winner's own discs.
const Horizon = 4

// margin is by how many of the winner's discs a win must be delayed, or a loss hastened, for that to be a slip.
const margin = 3

// A Kind is a way in which a move can be a slip. Its name is in the JSON and in journals.
type Kind string

// A move is a slip of the first kind that fits.
const (
	NoSlip      Kind = ""
	MissedWin   Kind = "missed-win"   // a win in 1 was there
	MissedBlock Kind = "missed-block" // the opponent keeps a win in 1 that could have been stopped
	UnderThreat Kind = "under-threat" // the disc gives the opponent a win in 1 on top of it
	AllowedTrap Kind = "allowed-trap" // the opponent wins within the horizon, and need not have so soon
	MissedTrap  Kind = "missed-trap"  // a win within the horizon is lost or much delayed
	Deep        Kind = "deep"         // any other change of outcome
)

// Kinds lists the kinds of slip, the plainest first.
var Kinds = []Kind{MissedWin, MissedBlock, UnderThreat, AllowedTrap, MissedTrap, Deep}

// Visible reports whether a person can be expected to see such a slip.
func (k Kind) Visible() bool { return k != NoSlip && k != Deep }

// Immediate reports whether the slip is about the very next four.
func (k Kind) Immediate() bool { return k == MissedWin || k == MissedBlock || k == UnderThreat }

// MissesChance reports whether the slip is about a win of one's own.
func (k Kind) MissesChance() bool { return k == MissedWin || k == MissedTrap }

// kindOf tells what kind of slip a move is, from its score and that of the best column.
func kindOf(game *grid.Game, best, played solver.Score) Kind {
	if played == best {
		return NoSlip
	}
	discs := game.Discs()
	winsWithin := func(score solver.Score, n int) bool { return score >= solver.WinIn(n, discs) }
	losesWithin := func(score solver.Score, n int) bool { return score <= solver.LossIn(n, discs) }

	// A score's Distance is the N of its "wins in N" or "loses in N".
	const forgiven = margin - 1
	bestLosesAboutAsSoon := losesWithin(best, played.Distance(discs)+forgiven)
	playedWinsAboutAsSoon := winsWithin(played, best.Distance(discs)+forgiven)

	switch {
	case winsWithin(best, 1):
		return MissedWin
	case losesWithin(played, 1) && game.CanWin(game.Turn().Other()):
		return MissedBlock
	case losesWithin(played, 1):
		return UnderThreat
	case losesWithin(played, Horizon) && !bestLosesAboutAsSoon:
		return AllowedTrap
	case winsWithin(best, Horizon) && !playedWinsAboutAsSoon:
		return MissedTrap
	case played.Outcome() != best.Outcome():
		return Deep
	}
	return NoSlip
}

// CarefulColumns returns the columns that would be no visible slip. It asks
// only about wins and losses that are near, which takes the solver little time.
func CarefulColumns(s *solver.Solver, game *grid.Game) []grid.Column {
	const farthest = Horizon + margin - 1 // the longest win that bears on a visible slip
	discs := game.Discs()

	// A side that wins soon can slip only by putting that off, so it is enough to
	// tell the near wins apart. Any other side can slip only by losing soon.
	var scores solver.ByColumn
	if WinsSoon(s, game) {
		scores = s.ColumnScoresWithin(game, solver.WinIn(farthest, discs)-1, solver.WinIn(1, discs))
	} else {
		scores = s.ColumnScoresWithin(game, solver.LossIn(1, discs), solver.LossIn(farthest, discs)+1)
	}
	best, _ := scores.Best()
	return scores.Where(func(score solver.Score) bool {
		return !kindOf(game, best, score).Visible()
	})
}

// WinsSoon reports whether the side to move can force a win within the horizon.
func WinsSoon(s *solver.Solver, game *grid.Game) bool {
	soon := solver.WinIn(Horizon, game.Discs())
	return s.ScoreWithin(game, soon-1, soon) == soon
}
