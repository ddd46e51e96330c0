package puzzle

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// A theme is what a puzzle is about.
type theme struct {
	kind     kind
	distance int // of the win; for a hold, of the slowest loss
}

type kind string

const (
	forcingWin kind = "forcing" // the key threatens four
	quietWin   kind = "quiet"   // it does not
	hold       kind = "hold"
)

const (
	// minChoices is how many columns must be worth a thought.
	minChoices = 4

	// margin is how much longer than the key another column may take and still
	// spoil a puzzle. Beyond it, playing that column would be a slip in a game too.
	margin = 2

	// longestWin is the furthest that a puzzle asks anyone to see.
	longestWin = 7
)

// block is the one theme in which the opponent threatens four.
var block = theme{hold, 1}

// puzzleAt returns the position as a puzzle, if it fits the theme.
func (t theme) puzzleAt(s *solver.Solver, game *grid.Game) (p Puzzle, fits bool) {
	if now := bitboard.Of(game); now.Wins() != 0 || (now.Blocks() != 0) != (t == block) || choices(now) < minChoices {
		return Puzzle{}, false
	}
	p.Game = *game
	if t.kind == hold {
		p.Answer, fits = t.onlyDefence(s, game)
	} else {
		p.WinIn = t.distance
		p.Answer, fits = t.onlyWin(s, game)
	}
	return p, fits
}

// onlyWin wants a key of the theme's kind that wins at just its distance, and has no rival.
func (t theme) onlyWin(s *solver.Solver, game *grid.Game) (key grid.Column, fits bool) {
	win, now := solver.WinIn(t.distance, game.Discs()), bitboard.Of(game)
	for _, key := range game.OpenColumns() {
		if forces := now.Play(now.Landing(key)).Blocks() != 0; forces != (t.kind == forcingWin) || !s.Achieves(game, key, win) {
			continue
		}
		return key, !s.Achieves(game, key, win+1) &&
			len(reaching(s, game, solver.WinIn(t.distance+margin, game.Discs()), 2)) == 1 &&
			delays(s, *game, win) <= (t.distance-3)/2 // none up to a win in 4, two in a win in 7
	}
	return 0, false
}

// onlyDefence wants a danger that really lies at the theme's distance, so more
// than one column must lose just then, and a key that is no win in disguise.
func (t theme) onlyDefence(s *solver.Solver, game *grid.Game) (key grid.Column, fits bool) {
	loss := solver.LossIn(t.distance, game.Discs())
	keys := reaching(s, game, loss+1, 2)
	if len(keys) != 1 {
		return 0, false
	}
	return keys[0], len(reaching(s, game, loss, 3)) == 3 &&
		!s.Achieves(game, keys[0], solver.WinIn(longestWin, game.Discs())) &&
		s.Achieves(game, keys[0], 0)
}

// reaching returns the columns that have at least a given score, from the left, until it has enough.
func reaching(s *solver.Solver, game *grid.Game, score solver.Score, enough int) (columns []grid.Column) {
	for c := grid.Column(0); c < grid.Columns && len(columns) < enough; c++ {
		if game.HasRoom(c) && s.Achieves(game, c, score) {
			columns = append(columns, c)
		}
	}
	return columns
}

// delays plays out a win, and counts the discs that the winner has to spend on
// blocks. They make a win longer without making it harder.
func delays(s *solver.Solver, game grid.Game, win solver.Score) (count int) {
	winner := game.Turn()
	for score := win; !game.Over(); score = -score {
		if game.Turn() == winner && game.CanWin(winner.Other()) && !game.CanWin(winner) {
			count++
		}
		game.MustPlay(s.FirstAchieving(&game, game.OpenColumns(), score))
	}
	return count
}

// choices counts the columns with room, other than those under a cell where the opponent makes four.
func choices(p bitboard.Position) int {
	return (p.All.Playable() &^ (p.Opponent().Threats(p.Empty()) >> bitboard.Upward)).Count()
}
