// Package plan finds and proves plans: ways to win, or to hold a draw, that fit
// in a sentence. This file says what a plan asks of its player, find.go picks
// the one to tell, and proof.go plays plans out against every defence.
package plan

import (
	"slices"

	"connect4/internal/grid"
)

// A Word is what a plan says of a column. It is in the JSON.
type Word string

// The Steps say what the words mean.
const (
	Answer Word = "answer"
	Spare  Word = "spare"
	Avoid  Word = "avoid"
)

// A Goal is what a plan is sure to reach. It is in the JSON.
type Goal string

// A plan to draw may also win.
const (
	Win  Goal = "win"
	Draw Goal = "draw"
)

// A Plan reaches its goal against every defence, whichever of the columns that it allows are played.
type Plan struct {
	Game    grid.Game // the position that it starts from, with either side to move
	Side    grid.Side
	Goal    Goal
	Start   []grid.Column // each but the last leaves the opponent only one safe column
	Columns [grid.Columns]Word
}

// A Step is a rule for choosing a column. On each turn the first that is possible applies.
type Step int

// From OnTop on, the steps pass over a cell right under the opponent's threat,
// and then one right under the player's own, unless that leaves none.
const (
	Finish     Step = iota + 1 // make four, or a trap: two playable threats, or one right above a playable one
	Block                      // block a four
	Begin                      // play the next column of the start
	OnTop                      // play on the opponent's last disc, in an Answer column
	Wait                       // play any Spare column
	NotAvoided                 // play any column but an Avoid one
	Any                        // play any column
)

// Next returns the columns that the plan allows, from the left, in a game that
// goes on from p.Game, is not over, and has the plan's side to move.
func (p *Plan) Next(game *grid.Game) ([]grid.Column, Step) {
	allowed, step := p.allows(p.follow(game))
	return columnsOf(allowed), step
}

// follow returns a game's position, and what is left of the start there.
func (p *Plan) follow(game *grid.Game) (position, []grid.Column) {
	at, start := positionOf(&p.Game, p.Side), p.Start
	for disc := p.Game.Discs(); disc < game.Discs(); disc++ {
		cell := at.landing(game.Move(disc))
		if grid.X+grid.Side(disc%2) != p.Side {
			at = at.reply(cell)
			continue
		}
		if len(start) > 0 && at.blocks() == 0 {
			start = start[1:]
		}
		at = at.play(cell)
	}
	return at, start
}

func (p *Plan) allows(at position, start []grid.Column) (cells, Step) {
	if fours := at.ownThreats() & at.all.Playable(); fours != 0 {
		return fours, Finish
	}
	if traps := at.traps(); traps != 0 {
		return traps, Finish
	}
	if blocks := at.blocks(); blocks != 0 {
		return blocks, Block
	}
	if len(start) > 0 && at.landing(start[0]) != 0 { // it is full only in a game that has left the plan
		return at.landing(start[0]), Begin
	}
	w := wishesOf(p.Columns)
	return w.among(at.calm(), at.last)
}

// Mirror returns the plan with left and right swapped.
func (p *Plan) Mirror() *Plan {
	m := &Plan{p.Game.Mirror(), p.Side, p.Goal, nil, p.Columns}
	slices.Reverse(m.Columns[:])
	for _, c := range p.Start {
		m.Start = append(m.Start, grid.Columns-1-c)
	}
	return m
}
