package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A pair is the marks of the two sides. The first moves first, unless the counts say otherwise.
type pair string

var pairs = []pair{"XO", "rb", "RY", "12"}

func (p pair) name(side grid.Side) string { return string(p[side-grid.X]) }

// side returns the owner of a mark in either case, or Nobody.
func (p pair) side(mark byte) grid.Side {
	return grid.Side(1 + strings.Index(strings.ToLower(string(p)), strings.ToLower(string(rune(mark)))))
}

// A picture is a grid's marks, top row first.
type picture string

func (p picture) at(c grid.Cell) byte { return p[(grid.Rows-1-c.Row)*grid.Columns+int(c.Column)] }

// cellOf is the opposite of at.
func cellOf(index int) grid.Cell {
	return grid.Cell{Column: grid.Column(index % grid.Columns), Row: grid.Rows - 1 - index/grid.Columns}
}

func place(c grid.Cell) string { return fmt.Sprintf("column %v, row %d", c.Column, c.Row+1) }

// position reads a drawing, and finds a game that leads to it.
func (d drawing) position() (Position, error) {
	marks, err := d.picture()
	if err != nil {
		return Position{}, err
	}
	sides, err := marks.pair()
	if err != nil {
		return Position{}, err
	}
	if err := marks.checkSupport(sides); err != nil {
		return Position{}, err
	}
	var discs [grid.O + 1]int
	for i := range len(marks) {
		discs[sides.side(marks[i])]++
	}
	aside := ""
	switch lead := discs[grid.X] - discs[grid.O]; {
	case lead < -1 || lead > 1:
		return Position{}, fmt.Errorf("%s has %s and %s has %d, but the sides take turns, so neither can be more than one ahead",
			sides.name(grid.X), lines.Count(discs[grid.X], "disc"), sides.name(grid.O), discs[grid.O])
	case lead == -1:
		sides = sides.swapped()
		aside = fmt.Sprintf(" Your %s has one disc more, so it moved first, and the sides are swapped:", sides.name(grid.X))
		aside += fmt.Sprintf(" it is X here, and your %s is O.", sides.name(grid.O))
	case sides != pairs[0]:
		aside = fmt.Sprintf(" Your %s is X here, and your %s is O.", sides.name(grid.X), sides.name(grid.O))
	}
	game, err := findOrder(marks, sides)
	if err != nil {
		if discs[grid.X] == discs[grid.O] {
			if _, otherErr := findOrder(marks, sides.swapped()); otherErr == nil {
				err = fmt.Errorf("%w; if %s moved first, exchange the two sides' marks", err, sides.name(grid.O))
			}
		}
		return Position{}, err
	}
	return Position{Game: game, Drawn: true, Note: describe(&game) + aside, swapped: discs[grid.X] < discs[grid.O]}, nil
}

func (p pair) swapped() pair { return p[1:] + p[:1] }

func describe(game *grid.Game) string {
	if game.Discs() == 0 {
		return readAs(game)
	}
	state := game.Turn().String() + " to move"
	if winner := game.Winner(); winner != grid.Nobody {
		state = "won by " + winner.String()
	} else if game.Over() {
		state = "a draw"
	}
	return fmt.Sprintf("Read as a grid of %s, %s.", lines.Count(game.Discs(), "disc"), state)
}

// picture checks a drawing's shape and returns its marks.
func (d drawing) picture() (picture, error) {
	if slices.ContainsFunc(d.rows, func(r row) bool { return r.twin }) {
		return "", errors.New("there are two grids side by side: give only one")
	}
	d.dropRowNumbers()
	marks := ""
	for i, r := range d.rows {
		if err := r.checkMarks(); err != nil {
			return "", err
		}
		if len(r.marks) > grid.Columns && strings.Contains(r.marks, "-1") && strings.Contains(r.marks, "0") {
			return "", fmt.Errorf("row %d from the top has -1 for a disc: write the sides as 1 and 2", i+1)
		}
		if len(r.marks) != grid.Columns {
			return "", fmt.Errorf("row %d from the top has %s, not %d", i+1, lines.Count(len(r.marks), "cell"), grid.Columns)
		}
		if i < grid.Rows {
			marks += r.marks
		}
	}
	if len(d.rows) == grid.Rows {
		return picture(marks), nil
	}
	for _, r := range d.neighbours {
		if len(d.rows) < grid.Rows && utf8.RuneCountInString(r.marks) == grid.Columns && strings.ContainsAny(r.marks, "._-0XO") {
			return "", r.checkMarks()
		}
	}
	advice := ""
	if len(d.rows)%grid.Rows == 0 {
		advice = ": give only one grid"
	}
	return "", fmt.Errorf("the grid has %s, not %d%s", lines.Count(len(d.rows), "row"), grid.Rows, advice)
}

func (r row) checkMarks() error {
	for _, mark := range r.marks {
		if !strings.ContainsRune(cellMarks, mark) {
			return fmt.Errorf("line %d: %q is neither a disc (X and O, r and b, R and Y, or 1 and 2) nor an empty cell (. _ - or 0)", r.line, string(mark))
		}
	}
	return nil
}

// dropRowNumbers removes the numbers from the left and the right of the rows, if every row has its own.
func (d drawing) dropRowNumbers() {
	for _, atLeft := range []bool{true, false} {
		numbers := ""
		for _, r := range d.rows[:min(len(d.rows), grid.Rows+1)] {
			if len(r.marks) <= grid.Columns {
				return
			} else if atLeft {
				numbers += r.marks[:1]
			} else {
				numbers += r.marks[len(r.marks)-1:]
			}
		}
		if len(numbers) < 2 || !strings.Contains("0123456 6543210", numbers) {
			continue
		}
		for i, r := range d.rows {
			if atLeft {
				d.rows[i].marks = r.marks[min(1, len(r.marks)):]
			} else {
				d.rows[i].marks = r.marks[:max(0, len(r.marks)-1)]
			}
		}
	}
}

// pair returns the pair that all the discs belong to.
func (p picture) pair() (pair, error) {
	if zero := strings.IndexByte(string(p), '0'); zero >= 0 && strings.ContainsAny(string(p), "._- ") {
		return "", fmt.Errorf("the 0 in %s may be an empty cell or the letter O: mark all the empty cells alike", place(cellOf(zero)))
	}
	fitting := slices.Clone(pairs)
	for i := len(p) - 1; i >= 0; i-- {
		if strings.IndexByte(emptyMarks, p[i]) >= 0 {
			continue
		}
		sides := fitting[0]
		if fitting = slices.DeleteFunc(fitting, func(sides pair) bool { return sides.side(p[i]) == grid.Nobody }); len(fitting) == 0 {
			return "", fmt.Errorf("the %c in %s belongs to neither side: the other discs are %s and %s",
				p[i], place(cellOf(i)), sides.name(grid.X), sides.name(grid.O))
		}
	}
	return fitting[0], nil
}

// checkSupport checks that every disc lies on another, or on the bottom.
func (p picture) checkSupport(sides pair) error {
	for i := grid.Cells - grid.Columns - 1; i >= 0; i-- {
		if sides.side(p[i]) == grid.Nobody || sides.side(p[i+grid.Columns]) != grid.Nobody {
			continue
		}
		advice := ""
		if strings.Trim(string(p[:grid.Columns]), emptyMarks) != "" && strings.Trim(string(p[grid.Cells-grid.Columns:]), emptyMarks) == "" {
			advice = "; give the top row first"
		}
		return fmt.Errorf("the disc in %s is floating: the cell below it is empty%s", place(cellOf(i)), advice)
	}
	return nil
}
