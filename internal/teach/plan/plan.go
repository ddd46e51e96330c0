// Package plan finds and proves plans: ways to win, or to hold a draw, that fit
// in a sentence. steps.go says what a plan asks of its player, find.go picks the
// one to tell, proof.go plays it out against every defence, and reason.go says why it works.
package plan

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
)

// A Word is what a plan says of a column. It is in the JSON.
type Word string

// The Steps say what the words mean.
const (
	Answer Word = "answer"
	Spare  Word = "spare"
	Avoid  Word = "avoid"
)

// Everywhere returns the word for every column.
func (w Word) Everywhere() [grid.Columns]Word { return [...]Word{w, w, w, w, w, w, w} }

// A Goal is what a plan is sure to reach. It is in the JSON.
type Goal string

// A plan to draw may also win.
const (
	Win  Goal = "win"
	Draw Goal = "draw"
)

// Score returns the lowest score that reaches the goal.
func (g Goal) Score() solver.Score { return map[Goal]solver.Score{Win: 1, Draw: 0}[g] }

// A Plan reaches its goal against every defence, whichever of the columns that it allows are played.
type Plan struct {
	Game    grid.Game // the position that it starts from, with either side to move
	Side    grid.Side
	Goal    Goal
	Start   []grid.Column // each but the last leaves the opponent only one safe column
	Columns [grid.Columns]Word
}

// Next returns the columns that the plan allows, from the left, in a game that
// goes on from p.Game, is not over, and has the plan's side to move.
func (p *Plan) Next(game *grid.Game) (columns []grid.Column, step Step) {
	allowed, step := p.follow(game).allowed(wishesOf(p.Columns))
	for _, cell := range allowed.Cells() {
		columns = append(columns, cell.Column)
	}
	return columns, step
}

// follow returns how far the plan has come in a game that goes on from p.Game.
func (p *Plan) follow(game *grid.Game) stage {
	s := stage{Position: bitboard.Of(&p.Game), start: p.Start}
	for s.Discs < game.Discs() {
		s = s.after(s.Landing(game.Move(s.Discs)), p.Side)
	}
	return s
}

// Opening returns the game with the start played, and all else that neither side
// has a choice about. If that is over, the start alone forces the end.
func (p *Plan) Opening() grid.Game {
	game := p.Game
	for !game.Over() {
		s := p.follow(&game)
		forced, step := s.allowed(wishes{})
		if game.Turn() != p.Side {
			if forced = s.defences(); s.SafeMoves().Count() > 1 {
				break
			}
		} else if step > Begin {
			break
		}
		game.MustPlay(forced.Column())
	}
	return game
}
