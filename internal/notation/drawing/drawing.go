// Package drawing reads a grid that is drawn in text, top row first, or given as 42 cells.
//
// Its cells are characters and not tokens, so it works on the lines of a clean text. Each line
// becomes a row of marks (row.go), or several (folded.go). Rows that belong together are a sketch
// (find.go), which must have the shape of a picture (picture.go). The counts then say which side
// began (start.go), and a search finds an order in which the discs can have fallen (order.go).
package drawing

import (
	"cmp"
	"errors"
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// ErrNone means that a text has nothing like a grid in it.
var ErrNone = errors.New("there is no grid")

// An Error is what is wrong with a grid.
type Error struct {
	Line   int // from 1, or 0 if no one line is at fault
	Cause  string
	Advice string // a change with which the grid is read, or ""

	mixesEmptyMarks bool
}

func (e *Error) Error() string { return e.Cause }

func errorf(format string, args ...any) *Error { return &Error{Cause: fmt.Sprintf(format, args...)} }

// A Position is a game that leads to a drawn grid.
type Position struct {
	Game      grid.Game
	Note      string // how it was read, in whole sentences
	IsSwapped bool   // the side that is named second moved first
}

// Read returns the position of the one grid in a clean text. The error is ErrNone or an *Error.
func Read(text string) (Position, error) {
	// In a grid of coloured shapes, what is empty is whatever leaves no disc floating.
	var firstErr error
	palettes := palettesOf(text)
	for i, colours := range palettes {
		position, err := readMarks(colours.toMarks(text), colours.digits())
		if err == nil {
			return position, nil
		}
		var fault *Error
		emptyIsNoColour := errors.As(err, &fault) && fault.mixesEmptyMarks
		if !emptyIsNoColour || i == len(palettes)-1 {
			firstErr = cmp.Or(firstErr, err)
		}
	}
	return Position{}, firstErr
}

// readMarks is Read for a text with no colours. The pair says what its 1 and 2 stand for.
func readMarks(text string, digits pair) (Position, error) {
	sketches := findSketches(text)
	if len(sketches) == 0 {
		return Position{}, ErrNone
	}
	if len(sketches) > 1 {
		return Position{}, errorf("there are %d grids, the first two at lines %d and %d, and a position has one",
			len(sketches), sketches[0][0].line, sketches[1][0].line)
	}

	rows, numberedTurn := sketches[0].cutTurn()
	marks, err := rows.picture()
	if err != nil {
		return Position{}, err
	}
	sides, err := marks.sides(digits)
	if err != nil {
		return Position{}, err
	}
	toMove := sides.saidToMove(text, numberedTurn)
	position, fault := play(marks, sides, toMove)
	if fault != nil {
		fault.Advice = adviceOn(marks, sides, toMove)
		return Position{}, fault
	}
	return position, nil
}

// play finds the game that leads to a picture. ToMove are the sides of which the text says that it is their turn.
func play(marks picture, sides pair, toMove []grid.Side) (Position, *Error) {
	if err := marks.checkSupport(); err != nil {
		return Position{}, err
	}
	start, err := startOf(marks, sides, toMove)
	if err != nil {
		return Position{}, err
	}
	game, err := findOrder(marks, start.sides)
	if err != nil {
		return Position{}, err
	}
	return Position{Game: game, Note: describe(&game) + start.note, IsSwapped: start.sides != sides}, nil
}

// adviceOn returns a change that it has tried, and with which a refused picture is read, or "".
func adviceOn(marks picture, sides pair, toMove []grid.Side) string {
	if _, err := play(marks.upsideDown(), sides, toMove); err == nil {
		return "give the top row first"
	}
	if toMove != nil {
		return ""
	}
	if _, err := play(marks, sides, []grid.Side{grid.O}); err == nil {
		return fmt.Sprintf(`if %s moved first, add the line "%[1]s to move"`, sides.name(grid.O))
	}
	return ""
}

func describe(game *grid.Game) string {
	if game.Discs() == 0 {
		return "Read as the empty grid."
	}
	state := fmt.Sprint(game.Turn(), " to move")
	if game.Winner() != grid.Nobody {
		state = fmt.Sprint("won by ", game.Winner())
	} else if game.Over() {
		state = "a draw"
	}
	return fmt.Sprintf("Read as a grid of %s, %s.", lines.Count(game.Discs(), "disc"), state)
}
