package solver

import (
	"connect4/internal/grid"
)

// ByColumn holds what each column with room gives the side to move.
type ByColumn struct {
	values  [grid.Columns]Score
	hasRoom [grid.Columns]bool
}

// At returns a column's value, or false if the column is full.
func (b ByColumn) At(c grid.Column) (value Score, ok bool) { return b.values[c], b.hasRoom[c] }

// Where returns the columns whose values pass a test, from the left.
func (b ByColumn) Where(passes func(Score) bool) (columns []grid.Column) {
	for c := range grid.Column(grid.Columns) {
		if b.hasRoom[c] && passes(b.values[c]) {
			columns = append(columns, c)
		}
	}
	return columns
}

// Best returns the highest value and the columns that have it. The grid must not be full.
func (b ByColumn) Best() (best Score, columns []grid.Column) {
	best = -infinite
	for c, value := range b.values {
		if b.hasRoom[c] {
			best = max(best, value)
		}
	}
	return best, b.Where(func(value Score) bool { return value == best })
}

// ColumnScores returns the score that each column gives the side to move. The game must not be won.
func (s *Solver) ColumnScores(game *grid.Game) ByColumn {
	return s.ColumnScoresWithin(game, -infinite, infinite)
}

// ColumnScoresWithin is ColumnScores, with each score limited to a range as ScoreWithin does it.
func (s *Solver) ColumnScoresWithin(game *grid.Game, low, high Score) ByColumn {
	var scores ByColumn
	columns := game.OpenColumns()
	Spread(s.Threads(), len(columns), func(i int) (goOn bool) {
		c := columns[i]
		opponentsScore := s.ScoreWithin(game.After(c), -high, -low)
		scores.values[c] = -opponentsScore
		scores.hasRoom[c] = true
		return true
	})
	return scores
}

// ColumnsReaching returns the columns that have at least a score, from the left.
// It asks one yes-or-no question of each, which is much less work than their exact scores.
func (s *Solver) ColumnsReaching(game *grid.Game, score Score) []grid.Column {
	limited := s.ColumnScoresWithin(game, score-1, score)
	return limited.Where(func(value Score) bool { return value == score })
}

// FirstAchieving returns the first of some columns that has at least a score.
// One of them must have it, so the last is returned without a search.
func (s *Solver) FirstAchieving(game *grid.Game, columns []grid.Column, score Score) grid.Column {
	last := len(columns) - 1
	for _, c := range columns[:last] {
		if s.Achieves(game, c, score) {
			return c
		}
	}
	return columns[last]
}
