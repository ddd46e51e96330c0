package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// An Analysis is all that there is to know of a position.
type Analysis struct {
	Game   *grid.Game
	Scores solver.ByColumn // none if the game is over
	Best   solver.Score    // of those
	Line   *grid.Game      // as BestLine ends it
}

// Analyse analyses any position.
func Analyse(s *solver.Solver, game *grid.Game) *Analysis {
	a := &Analysis{Game: game}
	if !game.Over() {
		a.Scores = s.ColumnScores(game)
		a.Best, _ = a.Scores.Best()
	}
	a.Line = BestLine(s, game)
	return a
}

// Column returns the column that starts the best line.
func (a *Analysis) Column() grid.Column { return a.Line.Move(a.Game.Discs()) }

// ColumnsOfKind returns the columns that would be a slip of the given kind.
func (a *Analysis) ColumnsOfKind(kind Kind) []grid.Column {
	return a.Scores.Where(func(score solver.Score) bool { return kindOf(a.Game, a.Best, score) == kind })
}
