package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// CarefulColumns returns the columns that would be no visible slip. It asks
// only about wins and losses that are near, which takes the solver little time.
func CarefulColumns(s *solver.Solver, game *grid.Game) []grid.Column {
	const farthest = Horizon + margin - 1 // the longest win that bears on a visible slip
	discs := game.Discs()
	low, high := solver.WinIn(farthest, discs)-1, solver.WinIn(1, discs)
	if win := solver.WinIn(Horizon, discs); s.ScoreWithin(game, win-1, win) < win {
		low, high = solver.LossIn(1, discs), solver.LossIn(farthest, discs)+1
	}
	scores := s.ColumnScoresWithin(game, low, high)
	best, _ := scores.Best()
	return scores.Where(func(score solver.Score) bool {
		return !kindOf(game, best, score).Visible()
	})
}

// The rest of this file is what a person can count on the grid, with no solver.

// Strength counts the fours through an empty cell that either side can still
// make. One that the opponent of the side to move has begun counts twice.
func Strength(p bitboard.Position, cell bitboard.Set) (strength int) {
	for _, step := range [...]uint{bitboard.Upward, bitboard.Falling, bitboard.Across, bitboard.Rising} {
		through := cell.Ones(step)
		own, theirs := (p.Own | p.Empty()).Fours(step), (p.Opponent() | p.Empty()).Fours(step)
		strength += (through & own).Count() + 2*(through&theirs&^own).Count()
	}
	return strength
}

// NewGoodThreats returns the threats that a disc makes which are on its side's
// own rows, cannot be played yet, and have none of the other side's under them.
func NewGoodThreats(p bitboard.Position, cell bitboard.Set) bitboard.Set {
	fresh, _, theirs := newThreats(p, cell)
	return fresh & bitboard.OwnRows(p.Turn()) & theirs.UpToLowest()
}

// SafeCells returns the empty cells that can be filled before a disc lies right
// under a threat of either side. A threat that is playable now counts as blocked.
func SafeCells(p bitboard.Position) bitboard.Set {
	waiting := p.Empty() &^ p.All.Playable()
	return safeAmong(p.Empty(), p.Own.Threats(waiting)|p.Opponent().Threats(waiting))
}

func safeAmong(empty, threats bitboard.Set) bitboard.Set {
	under := threats & empty >> bitboard.Upward & empty
	return empty & under.UpToLowest() &^ under
}

// Countdown returns how the game ends for the side to move if no new threat is
// made. The sides fill the safe cells in turn, and the one that runs out must
// play under a threat: the other's, and lose, or its own, which is then blocked.
func Countdown(p bitboard.Position) solver.Outcome {
	if p.Wins() != 0 {
		return solver.Win
	}
	return countdown(p.Empty(), p.Own.Threats(p.Empty()), p.Opponent().Threats(p.Empty()))
}

func countdown(empty, own, theirs bitboard.Set) solver.Outcome {
	safe := safeAmong(empty, own|theirs)
	if empty &^= safe; empty == 0 {
		return solver.Draw
	}
	if safe.Count()%2 == 1 {
		return -countdown(empty, theirs, own)
	}
	best := solver.Loss
	for c := range grid.Columns {
		column := empty & bitboard.ColumnCells(c)
		if cell := column & -column; cell<<bitboard.Upward&own&^theirs != 0 {
			if cell<<(2*bitboard.Upward)&own != 0 { // the block opens another
				return solver.Win
			}
			best = max(best, countdown(empty&^cell&^(cell<<bitboard.Upward), own, theirs))
		}
	}
	return best
}

// Pairs pairs off the empty cells up each column, and stops where the upper one
// is a threat of the side that has just moved. By answering on top, that side
// gets each upper cell and leaves each lower one. The single cells have no pair.
func Pairs(p bitboard.Position) (lower, upper, single bitboard.Set) {
	threats := p.Opponent().Threats(p.Empty())
	for cells := p.All.Playable(); cells != 0; {
		above := cells.Above()
		lower, upper, single = lower|above>>bitboard.Upward, upper|above, single|cells&^(above>>bitboard.Upward)
		cells = (above &^ threats).Above()
	}
	return lower, upper, single
}
