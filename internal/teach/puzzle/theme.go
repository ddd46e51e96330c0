package puzzle

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// A theme is what a puzzle is about.
type theme struct {
	kind kind

	// distance counts the winner's own discs, the winning one included. In a hold it
	// is the length of the opponent's win after the best of the wrong columns.
	distance int
}

// A kind is what the answer to a puzzle does. Its text is also a Topic.
type kind string

const (
	forcingWin kind = "forcing" // the answer wins, and threatens four at once
	quietWin   kind = "quiet"   // the answer wins, with no such threat
	hold       kind = "hold"    // the answer is the only column that does not lose
)

func forcingWinIn(distance int) theme     { return theme{kind: forcingWin, distance: distance} }
func quietWinIn(distance int) theme       { return theme{kind: quietWin, distance: distance} }
func holdAgainstWinIn(distance int) theme { return theme{kind: hold, distance: distance} }

// block is the one theme in which the opponent threatens four.
var block = holdAgainstWinIn(1)

const (
	// minChoices is how many columns must be worth a thought.
	minChoices = 4

	// margin is how much longer than the answer another column may take to win and
	// still spoil a puzzle. Beyond it, playing that column would be a slip in a game too.
	margin = 2

	// minNearMisses is how many wrong columns of a hold must lose at just the
	// theme's distance, so that the danger really lies that far ahead.
	minNearMisses = 2

	// enoughToTell is where a search for good columns may stop: two show that the answer is not the only one.
	enoughToTell = 2

	// longestWin is the furthest that a puzzle asks anyone to see.
	longestWin = 7
)

// puzzleAt returns the position as a puzzle, or false if it does not fit the theme.
func (t theme) puzzleAt(s *solver.Solver, game *grid.Game) (Puzzle, bool) {
	if !t.looksPromising(bitboard.Of(game)) {
		return Puzzle{}, false
	}
	if t.kind == hold {
		answer, fits := t.onlyDefence(s, game)
		return Puzzle{Game: *game, Answer: answer}, fits
	}
	answer, fits := t.onlyWin(s, game)
	return Puzzle{Game: *game, WinIn: t.distance, Answer: answer}, fits
}

// looksPromising makes the checks that need no solver. A puzzle has no four to
// make, has a four to block only if that is its theme, and leaves a real choice.
func (t theme) looksPromising(position bitboard.Position) bool {
	if position.Wins() != 0 {
		return false
	}
	mustBlock := position.Blocks() != 0
	asksForBlock := t == block
	if mustBlock != asksForBlock {
		return false
	}
	// A cell right under one where the opponent makes four is not worth a thought.
	choices := position.All.Playable() &^ position.OpponentThreats().Below()
	return choices.Count() >= minChoices
}

// onlyWin returns the answer to a puzzle about winning, or false if the position
// is no such puzzle. The answer is of the theme's kind, wins at just the theme's
// distance, and has no rival that wins nearly as soon.
func (t theme) onlyWin(s *solver.Solver, game *grid.Game) (grid.Column, bool) {
	win := solver.WinIn(t.distance, game.Discs())
	answer, found := t.firstWinOfKind(s, game, win)
	if !found {
		return 0, false
	}
	winsSooner := s.Achieves(game, answer, win+1)
	if winsSooner {
		return 0, false
	}
	slowerWin := solver.WinIn(t.distance+margin, game.Discs())
	hasRival := len(columnsReaching(s, game, slowerWin, enoughToTell)) > 1
	if hasRival {
		return 0, false
	}
	maxDelays := max(t.distance-3, 0) / 2 // none up to a win in 4, one in 5 or 6, two in 7
	if delays(s, *game, win) > maxDelays {
		return 0, false
	}
	return answer, true
}

// firstWinOfKind returns the leftmost column that has at least the score win, and
// is forcing or quiet as the theme asks.
func (t theme) firstWinOfKind(s *solver.Solver, game *grid.Game, win solver.Score) (grid.Column, bool) {
	position := bitboard.Of(game)
	wantsForcing := t.kind == forcingWin
	for _, c := range game.OpenColumns() {
		next := position.Play(position.Landing(c))
		isForcing := next.Blocks() != 0
		if isForcing == wantsForcing && s.Achieves(game, c, win) {
			return c, true
		}
	}
	return 0, false
}

// onlyDefence returns the answer to a puzzle about holding, or false if the
// position is no such puzzle. Every other column loses within the theme's distance,
// and several at just that distance. The answer draws at least, and has no win that the player could see.
func (t theme) onlyDefence(s *solver.Solver, game *grid.Game) (grid.Column, bool) {
	loss := solver.LossIn(t.distance, game.Discs())
	laterLoss := loss + 1 // the next better score
	survivors := columnsReaching(s, game, laterLoss, enoughToTell)
	if len(survivors) != 1 {
		return 0, false
	}
	answer := survivors[0]

	// Only the answer does better than the loss, so every other column that reaches it is a near miss.
	const answerAndNearMisses = 1 + minNearMisses
	if len(columnsReaching(s, game, loss, answerAndNearMisses)) < answerAndNearMisses {
		return 0, false
	}
	isWinInDisguise := s.Achieves(game, answer, solver.WinIn(longestWin, game.Discs()))
	if isWinInDisguise {
		return 0, false
	}
	const draw = 0
	return answer, s.Achieves(game, answer, draw)
}

// columnsReaching returns the columns that have at least a given score, from the
// left. Each column costs a search, so it stops once it has found limit of them.
func columnsReaching(s *solver.Solver, game *grid.Game, score solver.Score, limit int) []grid.Column {
	var columns []grid.Column
	for c := range grid.Column(grid.Columns) {
		if game.HasRoom(c) && s.Achieves(game, c, score) {
			columns = append(columns, c)
		}
		if len(columns) == limit {
			break
		}
	}
	return columns
}

// delays plays out perfectly a game that the side to move wins with the score win,
// and counts the discs that the winner has to spend on blocks. Such discs make a
// win longer without making it harder.
func delays(s *solver.Solver, game grid.Game, win solver.Score) int {
	winner := game.Turn()
	score := win // as the side to move sees it
	count := 0
	for !game.Over() {
		winnerMustBlock := game.Turn() == winner && game.CanWin(winner.Other()) && !game.CanWin(winner)
		if winnerMustBlock {
			count++
		}
		game.MustPlay(s.FirstAchieving(&game, game.OpenColumns(), score))
		score = -score
	}
	return count
}
