package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// BestLine returns a game as it ends if both sides go on perfectly.
func BestLine(s *solver.Solver, game *grid.Game) *grid.Game {
	line := *game
	score := s.Score(game)
	for !line.Over() {
		line.MustPlay(columnFor(s, &line, score))
		score = -score // for the other side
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
	cells := game.Grid()
	me := game.Turn()
	var blocks, threatening, quiet []grid.Column
	for _, c := range grid.MiddleFirst {
		if !game.HasRoom(c) {
			continue
		}
		switch {
		case cells.WinsAt(c, me.Other()):
			blocks = append(blocks, c)
		case score > 0 && game.After(c).CanWin(me):
			threatening = append(threatening, c)
		default:
			quiet = append(quiet, c)
		}
	}
	return s.FirstAchieving(game, slices.Concat(blocks, threatening, quiet), score)
}
