package grid

import (
	"errors"
	"fmt"
)

// A Game is a list of legal moves and the grid that they make. The zero Game
// is ready for X's first disc, and a copy is independent of its original.
type Game struct {
	grid  Grid
	moves [Cells]uint8 // columns, in the order played
	discs int
	line  Line // the winning line, if there is one
}

// Grid returns a copy of the grid as it stands.
func (g *Game) Grid() Grid { return g.grid }

// Discs returns how many discs have been played.
func (g *Game) Discs() int { return g.discs }

// Move returns the column of a disc. The first is disc 0.
func (g *Game) Move(disc int) Column { return Column(g.moves[:g.discs][disc]) }

// Turn returns the side that drops the next disc.
func (g *Game) Turn() Side { return TurnAfter(g.discs) }

// HasRoom reports whether a column takes another disc.
func (g *Game) HasRoom(c Column) bool { return g.grid.HasRoom(c) }

// OpenColumns returns the columns with room, from the left.
func (g *Game) OpenColumns() (columns []Column) {
	for c := range Column(Columns) {
		if g.HasRoom(c) {
			columns = append(columns, c)
		}
	}
	return columns
}

// WinningColumns returns the columns in which a side would make four if it were to move.
func (g *Game) WinningColumns(side Side) []Column {
	grid := g.grid // a copy, as trying a disc changes it for a moment
	return grid.WinningColumns(side)
}

// CanWin reports whether a side would make four if it were to move.
func (g *Game) CanWin(side Side) bool { return g.WinningColumns(side) != nil }

// Over reports whether the game is won or drawn.
func (g *Game) Over() bool { return g.line != 0 || g.discs == Cells }

// Winner returns the side that has four in a row, or Nobody.
func (g *Game) Winner() Side {
	if g.line == 0 {
		return Nobody
	}
	return g.Turn().Other()
}

// Play drops a disc for the side whose turn it is. A refused move changes nothing.
func (g *Game) Play(c Column) error {
	if g.line != 0 {
		return errors.New("the game is already won")
	}
	disc, ok := g.grid.Drop(c, g.Turn())
	if !ok {
		return fmt.Errorf("column %v is full", c)
	}
	g.moves[g.discs] = uint8(c)
	g.discs++
	g.line, _ = g.grid.RunThrough(disc)
	return nil
}

// MustPlay is Play for a move that is known to be legal.
func (g *Game) MustPlay(c Column) {
	if err := g.Play(c); err != nil {
		panic(fmt.Sprintf("grid: illegal move after %q: %v", g, err))
	}
}

// After returns the game with one more disc, which must be legal.
func (g *Game) After(c Column) *Game {
	next := *g
	next.MustPlay(c)
	return &next
}

// Mirror returns the game with left and right swapped.
func (g *Game) Mirror() Game {
	var mirrored Game
	for disc := range g.discs {
		mirrored.MustPlay(Columns - 1 - g.Move(disc))
	}
	return mirrored
}

// WinningLine returns the line that won the game, if one did.
func (g *Game) WinningLine() Line { return g.line }

// Until returns the game as it stood when it had the given number of discs.
func (g *Game) Until(discs int) Game {
	var earlier Game
	for disc := range discs {
		earlier.MustPlay(g.Move(disc))
	}
	return earlier
}

// LastCell returns where the latest disc lies. There must be one.
func (g *Game) LastCell() Cell {
	c := g.Move(g.discs - 1)
	return Cell{c, int(g.grid.height[c]) - 1}
}

// String returns the moves in the form that [ParseGame] reads.
func (g *Game) String() string {
	digits := make([]byte, g.discs)
	for disc := range digits {
		digits[disc] = '1' + g.moves[disc]
	}
	return string(digits)
}

// ParseGame plays a list of columns such as "4453" on the empty grid.
func ParseGame(moves string) (Game, error) { return FromOne.Play(Game{}, moves) }

// Labels are what the columns are called: a byte for each, from the left.
type Labels string

// FromOne are the labels that the program shows.
const FromOne Labels = "1234567"

// Play returns a game after a list of columns, between which spaces, commas and
// dashes may stand. Its error names the move that was refused, counting from 1,
// and wraps the cause.
func (l Labels) Play(g Game, list string) (Game, error) {
	for _, char := range list {
		var err error
		switch c := Column(char - rune(l[0])); {
		case char == ' ' || char == ',' || char == '-':
		case char < rune(l[0]) || char > rune(l[Columns-1]):
			err = fmt.Errorf("%q is not a column from %c to %c", string(char), l[0], l[Columns-1])
		case g.line == 0 && !g.HasRoom(c):
			err = fmt.Errorf("column %c is full", char)
		default:
			err = g.Play(c)
		}
		if err != nil {
			return Game{}, fmt.Errorf("move %d: %w", g.discs+1, err)
		}
	}
	return g, nil
}
