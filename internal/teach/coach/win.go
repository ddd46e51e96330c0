package coach

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Win is how a side forces four against the best defence, step by step.
type Win struct {
	Start *grid.Game // the position, with the winner to move
	In    int        // how many discs the winner needs

	// Four is the threat that a win in 1 plays. The fields after it are set only for a longer win.
	Four Threat

	Steps   []Step  // all the winner's discs before the one that makes four
	Bind    *Bind   // the position after the last step, in which the loser has no safe column
	Pattern Pattern // what a person must notice to find the first step
}

// A Step is one disc of a win, with the loser's reply.
type Step struct {
	Column   grid.Column
	Blocks   bool // whether the disc also stops a four of the loser's
	Reply    grid.Column
	Pressure Pressure
}

// A Pressure is how much choice a step leaves the loser.
type Pressure uint8

// The pressures, from the strongest.
const (
	MustBlock     Pressure = iota // the step threatens four
	OneSafeColumn                 // every other reply gives a four away
	FreeToChoose                  // though no reply is good enough
)

// winAlong reads a win off a line: a game that is played perfectly from start to
// its end. The side to move at the start must be the one that wins the line.
func winAlong(start, line *grid.Game) *Win {
	discsOfBothSides := line.Discs() - start.Discs()
	win := &Win{Start: start, In: (discsOfBothSides + 1) / 2}
	if win.In == 1 {
		win.Four = playableThreat(start, start.Turn())
		return win
	}
	for i := range win.In - 1 {
		win.Steps = append(win.Steps, stepAt(line, start.Discs()+2*i))
	}
	win.Bind = FinalBind(line)
	win.Pattern = patternOfWin(win)
	return win
}

// stepAt returns the step that the winner of a line takes once so many discs have been played.
func stepAt(line *grid.Game, discs int) Step {
	before := line.Until(discs)
	cells := before.Grid()
	winner := before.Turn()
	column := line.Move(discs)
	return Step{
		Column:   column,
		Blocks:   cells.WinsAt(column, winner.Other()),
		Reply:    line.Move(discs + 1),
		Pressure: pressureIn(before.After(column)),
	}
}

// pressureIn returns the pressure on the side to move.
func pressureIn(game *grid.Game) Pressure {
	switch {
	case game.CanWin(game.Turn().Other()):
		return MustBlock
	case bitboard.Of(game).SafeMoves().Count() == 1:
		return OneSafeColumn
	}
	return FreeToChoose
}

// Winner returns the side that makes the four.
func (w *Win) Winner() grid.Side { return w.Start.Turn() }
