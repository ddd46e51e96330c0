package main

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/sitting"
)

// keepIn has every change of a sitting written to a file. If that fails, the
// error holds what would otherwise be lost.
func keepIn(file *save.File, s *sitting.Sitting) error {
	return s.KeepWith(func(state sitting.State) error {
		err := file.Write(save.FormatGame(state))
		if game := s.Match().Game(); err != nil && game.Discs() > 0 {
			err = fmt.Errorf("%w; the game's moves are %v", err, game)
		}
		if score := state.Score; err != nil && score != (sitting.Score{}) {
			err = fmt.Errorf("%w; the score is X %d, O %d, draws %d", err, score.Wins(grid.X), score.Wins(grid.O), score.Wins(grid.Nobody))
		}
		return err
	})
}
