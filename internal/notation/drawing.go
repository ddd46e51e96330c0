package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A pair is the names of the two sides. The first moves first, unless the text shows otherwise.
type pair [2]string

var pairs = []pair{{"X", "O"}, {"r", "b"}, {"R", "Y"}, {"1", "2"}}

func (p pair) name(side grid.Side) string { return p[side-grid.X] }

// side returns the owner of a mark in either case, or Nobody.
func (p pair) side(mark byte) grid.Side {
	return grid.Side(1 + strings.Index(strings.ToLower(p[0][:1]+p[1][:1]), strings.ToLower(string(rune(mark)))))
}

// A picture is a grid's marks, top row first.
type picture string

func (p picture) at(c grid.Cell) byte { return p[(grid.Rows-1-c.Row)*grid.Columns+int(c.Column)] }

// cellOf is the opposite of at.
func cellOf(index int) grid.Cell {
	return grid.Cell{Column: grid.Column(index % grid.Columns), Row: grid.Rows - 1 - index/grid.Columns}
}

func place(c grid.Cell) string { return fmt.Sprintf("column %v, row %d", c.Column, c.Row+1) }

var errNoGrid = errors.New("there is no grid")

// parseGrid reads the one grid in a text, and finds a game that leads to it.
func parseGrid(text string) (Position, error) {
	drawings := findDrawings(text)
	if len(drawings) == 0 {
		return Position{}, errNoGrid
	} else if len(drawings) > 1 {
		return Position{}, fmt.Errorf("there are %d grids, the first two at lines %d and %d: give only one",
			len(drawings), drawings[0].rows[0].line+1, drawings[1].rows[0].line+1)
	}
	marks, err := drawings[0].picture()
	if err != nil {
		return Position{}, err
	}
	sides, err := marks.pair()
	if err = cmp.Or(err, marks.checkSupport()); err != nil {
		return Position{}, err
	}
	var discs [grid.O + 1]int
	for i := range len(marks) {
		discs[sides.side(marks[i])]++
	}
	lead, toMove, other := discs[grid.X]-discs[grid.O], sidesToMove(text, sides), pair{sides[1], sides[0]}
	p := Position{SetUp: discs[grid.X] + discs[grid.O], Drawn: true, swapped: lead == -1 || lead == 0 && slices.Contains(toMove, grid.O)}
	switch {
	case lead < -1 || lead > 1:
		return p, fmt.Errorf("%s has %s and %s has %d, but the sides take turns, so neither can be more than one ahead",
			sides[0], lines.Count(discs[grid.X], "disc"), sides[1], discs[grid.O])
	case lead == 0 && len(toMove) > 1:
		return p, errors.New("the text says of both sides that it is their turn")
	case lead != 0 && len(toMove) == 1 && discs[toMove[0]] > discs[toMove[0].Other()]:
		return p, fmt.Errorf("the text says that it is the turn of %s, but that side has one disc more", sides.name(toMove[0]))
	case p.swapped:
		sides, other = other, sides
		reason := map[int]string{-1: "has one disc more", 0: "is to move"}[lead]
		p.Note = fmt.Sprintf(" Your %s %s, so it moved first, and the sides are swapped: it is X here, and your %s is O.", sides[0], reason, sides[1])
	case sides != pairs[0]:
		p.Note = fmt.Sprintf(" Your %s is X here, and your %s is O.", sides[0], sides[1])
	}
	if p.Game, err = findOrder(marks, sides); err != nil && lead == 0 && toMove == nil {
		if _, otherErr := findOrder(marks, other); otherErr == nil {
			err = fmt.Errorf("%w; if %s moved first, add the line \"%[2]s to move\"", err, sides[1])
		}
	}
	p.Note = describe(&p.Game) + p.Note
	return p, err
}

// sidesToMove returns the sides of which a text says that it is their turn.
func sidesToMove(text string, sides pair) (named []grid.Side) {
	for _, m := range turn().FindAllStringSubmatch(text, -1) {
		if side := sides.side((m[1] + m[2])[0]); side != grid.Nobody && !slices.Contains(named, side) {
			named = append(named, side)
		}
	}
	return named
}

func describe(game *grid.Game) string {
	state := game.Turn().String() + " to move"
	switch {
	case game.Discs() == 0:
		return readAs(game)
	case game.Winner() != grid.Nobody:
		state = "won by " + game.Winner().String()
	case game.Over():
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
		if len(d.rows) == 1 && len(r.marks) > 2*grid.Columns {
			return "", fmt.Errorf("there are %d cells in a line, and a grid has %d", len(r.marks), grid.Cells)
		} else if len(r.marks) != grid.Columns {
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
			return errorAt(r.line, "%q is neither a disc (X and O, r and b, R and Y, or 1 and 2) nor an empty cell (. _ - or 0)", string(mark))
		}
	}
	return nil
}

// dropRowNumbers removes the numbers from the left and the right of the rows, if every row has its own.
func (d drawing) dropRowNumbers() {
	for _, number := range []*regexp.Regexp{leftMark(), rightMark()} {
		numbers := ""
		for _, r := range d.rows[:min(len(d.rows), grid.Rows+1)] {
			if numbers += number.FindString(r.marks); len(r.marks) <= grid.Columns {
				return
			}
		}
		for i := 0; i < len(d.rows) && len(numbers) > 1 && strings.Contains("0123456 6543210", numbers); i++ {
			d.rows[i].marks = number.ReplaceAllString(d.rows[i].marks, "")
		}
	}
}

var leftMark, rightMark = pattern(`^.`), pattern(`.$`)

func isEmpty(mark byte) bool { return strings.IndexByte(emptyMarks, mark) >= 0 }

// pair returns the pair that all the discs belong to.
func (p picture) pair() (pair, error) {
	if zero := strings.IndexByte(string(p), '0'); zero >= 0 && strings.ContainsAny(string(p), "._- ") {
		return pair{}, fmt.Errorf("the 0 in %s may be an empty cell or the letter O: mark all the empty cells alike", place(cellOf(zero)))
	}
	fitting := slices.Clone(pairs)
	for i := len(p) - 1; i >= 0; i-- {
		if isEmpty(p[i]) {
			continue
		}
		sides := fitting[0]
		if fitting = slices.DeleteFunc(fitting, func(sides pair) bool { return sides.side(p[i]) == grid.Nobody }); len(fitting) == 0 {
			return pair{}, fmt.Errorf("the %c in %s belongs to neither side: the other discs are %s and %s",
				p[i], place(cellOf(i)), sides.name(grid.X), sides.name(grid.O))
		}
	}
	return fitting[0], nil
}

// checkSupport checks that every disc lies on another, or on the bottom.
func (p picture) checkSupport() error {
	for i := grid.Cells - grid.Columns - 1; i >= 0; i-- {
		if isEmpty(p[i]) || !isEmpty(p[i+grid.Columns]) {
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
