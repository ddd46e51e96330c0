// Package plan finds and proves plans: ways to win, or to hold a draw, that fit
// in a sentence, such as "play 5, then answer every disc in the same column".
//
// steps.go says what a plan asks of its player, rules.go lists what a plan may
// say, find.go picks the plan to tell, and proof.go plays it out against every defence.
// pairing.go has the plans that need no such proof. outline.go shapes a plan for telling,
// playout.go finds why it works, and defence.go is an opponent to practise it against.
package plan

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// A Word is what a plan says of a column. Its text is part of the released JSON.
type Word string

// These are the words. The list of [Step] values says exactly when each applies.
const (
	Answer Word = "answer" // when the opponent plays here, play on top
	Spare  Word = "spare"  // play here when there is nothing to answer
	Avoid  Word = "avoid"  // play here only as a last resort
)

// Everywhere returns the word for every column.
func (w Word) Everywhere() [grid.Columns]Word { return [...]Word{w, w, w, w, w, w, w} }

// A Goal is what a plan is sure to reach. Its text is part of the released JSON.
type Goal string

// A plan to draw may also win.
const (
	Win  Goal = "win"
	Draw Goal = "draw"
)

// GoalFor returns the goal of a side with some score: to win if it can, and else to draw.
func GoalFor(score solver.Score) Goal {
	if score > 0 {
		return Win
	}
	return Draw
}

// Score returns the lowest score that reaches the goal.
func (g Goal) Score() solver.Score {
	if g == Win {
		return 1
	}
	return 0
}

// A Plan reaches its goal against every defence, whichever of the columns that it allows are played.
type Plan struct {
	Game    grid.Game // the position that it starts from, with either side to move
	Side    grid.Side // the player, who follows the plan
	Goal    Goal
	Start   []grid.Column      // the first moves; each but the last leaves the opponent only one safe column
	Columns [grid.Columns]Word // how to treat each column after the start

	// IsPairing is for a plan that always plays on top after its start, whatever the threats.
	IsPairing bool
}

// Next returns the columns that the plan allows, from the left, and the step that
// allows them. The game must go on from p.Game, not be over, and have the plan's side to move.
func (p *Plan) Next(game *grid.Game) ([]grid.Column, Step) {
	allowed, step := p.allowed(p.follow(game))
	return allowed.Columns(), step
}

// allowed returns the cells that the plan allows at a stage, and the step that allows them.
func (p *Plan) allowed(now stage) (bitboard.Set, Step) {
	if p.IsPairing {
		return p.pairedCell(now)
	}
	return now.allowed(wishesOf(p.Columns))
}

// follow replays the moves that a game has added to p.Game, and returns the stage
// that the plan has reached: the position, its last disc, and what is left of the start.
func (p *Plan) follow(game *grid.Game) stage {
	now := stage{Position: bitboard.Of(&p.Game), start: p.Start}
	for disc := p.Game.Discs(); disc < game.Discs(); disc++ {
		cell := now.Landing(game.Move(disc))
		now = now.after(cell, p.Side)
	}
	return now
}

// Opening returns the plan's game, played on for as long as neither side has a
// choice: through the start and the moves that are forced around it. If the game
// returned is over, the start alone forces the end.
func (p *Plan) Opening() grid.Game {
	game := p.Game
	if p.IsPairing { // which heeds no threat, so only its start is forced
		for _, c := range p.Start {
			game.MustPlay(c)
		}
		return game
	}
	for !game.Over() {
		c, isForced := p.forcedColumn(&game)
		if !isForced {
			break
		}
		game.MustPlay(c)
	}
	return game
}

// forcedColumn returns the next move of a game under the plan, or false if the side
// to move has a real choice. Of several moves that come to the same, it returns the leftmost.
func (p *Plan) forcedColumn(game *grid.Game) (grid.Column, bool) {
	now := p.follow(game)
	if game.Turn() != p.Side {
		hasChoice := now.SafeMoves().Count() > 1
		return now.defences().Column(), !hasChoice
	}
	// The player is forced by the steps that come before the words for the
	// columns, so those words can be left out here.
	allowed, step := now.allowed(wishes{})
	isForced := step == Finish || step == Block || step == Begin
	return allowed.Column(), isForced
}
