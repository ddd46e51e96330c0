package solver

import (
	"sync"
	"sync/atomic"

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

// ColumnScoresWithin is to ColumnScores as ScoreWithin is to Score.
func (s *Solver) ColumnScoresWithin(game *grid.Game, low, high Score) (b ByColumn) {
	columns := game.OpenColumns()
	Spread(len(s.workers), len(columns), func(i int) bool {
		c := columns[i]
		b.values[c], b.hasRoom[c] = -s.ScoreWithin(game.After(c), -high, -low), true
		return true
	})
	return b
}

// ColumnsReaching returns the columns that have at least a score, from the left.
// That one question each is much less work than their exact scores.
func (s *Solver) ColumnsReaching(game *grid.Game, score Score) []grid.Column {
	return s.ColumnScoresWithin(game, score-1, score).Where(func(reached Score) bool { return reached == score })
}

// FirstAchieving returns the first of some columns that has at least a score. One of them must.
func (s *Solver) FirstAchieving(game *grid.Game, columns []grid.Column, score Score) grid.Column {
	for len(columns) > 1 && !s.Achieves(game, columns[0], score) {
		columns = columns[1:]
	}
	return columns[0]
}

// Spread hands the jobs from 0 to count-1, in order, to some threads, and waits
// for them. A thread stops when a job returns false. It returns how many were done.
func Spread(threads, count int, job func(i int) (goOn bool)) int {
	var taken atomic.Int64
	var working sync.WaitGroup
	for range min(threads, count) {
		working.Add(1)
		go func() {
			defer working.Done()
			for goOn := true; goOn; {
				i := int(taken.Add(1)) - 1
				goOn = i < count && job(i)
			}
		}()
	}
	working.Wait()
	return min(int(taken.Load()), count)
}
