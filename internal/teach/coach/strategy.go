package coach

import (
	"connect4/internal/grid"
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
