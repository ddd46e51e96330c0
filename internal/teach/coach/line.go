package coach

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// BestLine returns a game as it ends if both sides go on perfectly.
func BestLine(s *solver.Solver, game *grid.Game) *grid.Game {
	line := *game
	for score := s.Score(game); !line.Over(); score = -score {
		line.MustPlay(columnFor(s, &line, score))
	}
	return &line
}

// BestColumn returns the column that starts the best line. The game must not be over.
func BestColumn(s *solver.Solver, game *grid.Game) grid.Column {
	return columnFor(s, game, s.Score(game))
}

// columnFor returns a column that keeps the position's score. Of several it
// takes the one that a person follows most easily: a block, then for the winner
// a threat that must be answered, then the nearest to the middle.
func columnFor(s *solver.Solver, game *grid.Game, score solver.Score) grid.Column {
	g, me := game.Grid(), game.Turn()
	var oddness [grid.Columns]int
	columns := game.OpenColumns()
	for _, c := range columns {
		const middle = grid.Columns / 2
		oddness[c] = int(max(c-middle, middle-c))
		if g.WinsAt(c, me.Other()) {
			oddness[c] -= 2 * grid.Columns
		} else if score > 0 && game.After(c).CanWin(me) {
			oddness[c] -= grid.Columns
		}
	}
	slices.SortStableFunc(columns, func(a, b grid.Column) int { return cmp.Compare(oddness[a], oddness[b]) })
	return s.FirstAchieving(game, columns, score)
}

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
