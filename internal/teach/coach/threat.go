package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Threat is an empty cell that would give a side four, playable now or not.
type Threat struct {
	Side grid.Side
	grid.Cell
	Line grid.Line // the four that it would complete
	Wait int       // how many empty cells lie under it

	// Useless is whether a lower threat in the column always falls first: the game
	// ends there, or the block of that one lets this one be blocked in turn.
	Useless bool
}

// Threats returns X's threats, then O's, from the left and from the bottom.
func Threats(game *grid.Game) []Threat {
	ofX := threatsAmong(game, grid.X, bitboard.AllCells)
	ofO := threatsAmong(game, grid.O, bitboard.AllCells)
	return append(ofX, ofO...)
}

// threatsAmong returns the threats that a side has among some cells.
func threatsAmong(game *grid.Game, side grid.Side, cells bitboard.Set) []Threat {
	board := game.Grid()
	p := bitboard.Of(game)
	own := p.DiscsOf(side).Threats(p.Empty())
	theirs := p.DiscsOf(side.Other()).Threats(p.Empty())
	usable := useful(own, theirs)

	var threats []Threat
	for _, cell := range (own & cells).Cells() {
		line, _ := board.Completes(cell, side)
		landingRow, _ := board.LandingRow(cell.Column)
		threats = append(threats, Threat{
			Side:    side,
			Cell:    cell,
			Line:    line,
			Wait:    cell.Row - landingRow,
			Useless: usable&bitboard.At(cell.Column, cell.Row) == 0,
		})
	}
	return threats
}

// useful returns those of a side's threats that are not Useless, given the other side's.
func useful(own, theirs bitboard.Set) bitboard.Set {
	// The game ends at a cell that wins for either side, or at two threats of one
	// side on top of each other. So no column grows past those.
	shared := own & theirs
	stacked := own&own.Above() | theirs&theirs.Above()
	reachable := (shared | stacked).UpToLowest()

	// Blocking their threat lets them block one right above it, which is harmless
	// to them unless there is yet another above that.
	blockedInTurn := theirs.Above() &^ own.Below()
	return own & reachable &^ blockedInTurn
}

// playableThreat returns the leftmost threat with which a side would win if it were to move. There must be one.
func playableThreat(game *grid.Game, side grid.Side) Threat {
	return threatsAmong(game, side, bitboard.Of(game).All.Playable())[0]
}

// newThreats returns the threats that a disc makes which cannot be played yet.
func newThreats(p bitboard.Position, cell bitboard.Set) bitboard.Set {
	after := p.Play(cell)
	added := after.OpponentThreats() &^ p.OwnThreats() // after its disc, the side is the opponent
	return added &^ after.All.Playable()
}

// givesUpThreat reports whether a disc in a column lets the opponent block a
// threat of its own side's that was of some use, by lying right under it.
func givesUpThreat(game *grid.Game, c grid.Column) bool {
	above := bitboard.Of(game).Landing(c).Above()
	threats := threatsAmong(game, game.Turn(), above)
	if len(threats) == 0 || threats[0].Useless {
		return false
	}
	blockComesTooLate := BindOf(game.After(c)) != nil
	return !blockComesTooLate
}
