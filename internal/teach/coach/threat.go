package coach

import (
	"slices"

	"connect4/internal/grid"
)

// A Threat is an empty cell that would give a side four, playable now or not.
type Threat struct {
	Side grid.Side
	grid.Cell
	Line grid.Line // the one that it would complete
	Wait int       // how many empty cells lie under it

	// Useless is whether a lower threat in the column always falls first: the game
	// ends there, or the block of that one lets this one be blocked in turn.
	Useless bool
}

// Threats returns X's threats, then O's, from the left and from the bottom.
func Threats(game *grid.Game) []Threat {
	return append(threatsOf(game, grid.X), threatsOf(game, grid.O)...)
}

func threatsOf(game *grid.Game, side grid.Side) []Threat {
	g := game.Grid()
	return threatsOn(&g, side)
}

func threatsOn(g *grid.Grid, side grid.Side) (threats []Threat) {
	for c := range grid.Column(grid.Columns) {
		landing, _ := g.LandingRow(c)
		wins := func(side grid.Side, row int) bool {
			cell := grid.Cell{Column: c, Row: row}
			_, makesFour := g.Completes(cell, side)
			return row >= landing && row < grid.Rows && makesFour
		}
		// No column grows past a cell that wins for either side, or past two threats of one.
		for row, sealed := landing, false; row < grid.Rows; row++ {
			cell := grid.Cell{Column: c, Row: row}
			line, makesFour := g.Completes(cell, side)
			if makesFour {
				threats = append(threats, Threat{side, cell, line, row - landing, sealed || wins(side.Other(), row-1) && !wins(side, row+1)})
			}
			sealed = sealed || makesFour && wins(side, row-1) || wins(side.Other(), row) && (makesFour || wins(side.Other(), row-1))
		}
	}
	return threats
}

// Playable returns the threats with which a side would win if it were to move.
func Playable(game *grid.Game, side grid.Side) []Threat {
	return slices.DeleteFunc(threatsOf(game, side), func(t Threat) bool { return t.Wait > 0 })
}

// IsOdd reports whether the threat is on row 1, 3 or 5, as players count them.
func (t Threat) IsOdd() bool { return t.Row%2 == 0 }

// A Shape is a way of leaving a side without a safe column.
type Shape uint8

// There are no others.
const (
	Fork    Shape = iota // two or more threats are playable at once
	Stack                // blocking the one playable threat opens the one above it
	Squeeze              // every column with room lies right under a threat
)

// A Bind is a position in which the side to move loses in 1, whatever it plays.
type Bind struct {
	Game    grid.Game
	Shape   Shape
	Threats []Threat // the opponent's that make it so
}

// BindOf returns the bind that the side to move is in, or nil.
func BindOf(game *grid.Game) *Bind {
	if game.Over() || game.CanWin(game.Turn()) {
		return nil
	}
	b := &Bind{Game: *game, Threats: Playable(game, game.Turn().Other())}
	if len(b.Threats) > 1 {
		return b
	}
	needed := game.OpenColumns()
	if b.Shape = Squeeze; len(b.Threats) == 1 {
		b.Shape, needed = Stack, []grid.Column{b.Threats[0].Column}
	}
	all := threatsOf(game, game.Turn().Other())
	for _, c := range needed {
		i := slices.IndexFunc(all, func(t Threat) bool { return t.Column == c && t.Wait == 1 })
		if i < 0 {
			return nil
		}
		b.Threats = append(b.Threats, all[i])
	}
	return b
}

// An Ending is how a game was won.
type Ending struct {
	Threat Threat // the one that won
	Since  int    // the disc that made it, counting from 1
	Bind   *Bind  // before the loser's last disc; nil if that disc could have saved the game for now
}

// EndingOf returns how a game was won, or nil if it was not.
func EndingOf(game *grid.Game) *Ending {
	if game.Winner() == grid.Nobody {
		return nil
	}
	before := game.Until(game.Discs() - 2)
	e := &Ending{Threat: Threat{Side: game.Winner(), Cell: game.LastCell(), Line: game.WinningLine()}, Bind: BindOf(&before)}
	for earlier := (grid.Game{}); ; e.Since++ {
		g := earlier.Grid()
		if _, made := g.Completes(e.Threat.Cell, e.Threat.Side); made {
			return e
		}
		earlier.MustPlay(game.Move(e.Since))
	}
}
