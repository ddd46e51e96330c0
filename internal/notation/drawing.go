package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A pair is the names of the two sides. The first moves first, unless the text shows otherwise.
type pair [2]string

var pairs = []pair{{"X", "O"}, {"r", "b"}, {"R", "Y"}, {"1", "2"}}

func (p pair) name(side grid.Side) string { return p[side-grid.X] }

// side returns the owner of a mark in either case, or Nobody.
func (p pair) side(mark byte) grid.Side {
	const lower = 'a' - 'A' // a bit that the digits have too
	return grid.Side(1 + slices.Index([]byte{p[0][0] | lower, p[1][0] | lower}, mark|lower))
}

// A picture is a grid's marks, top row first.
type picture string

func (p picture) at(c grid.Cell) byte { return p[(grid.Rows-1-c.Row)*grid.Columns+int(c.Column)] }

func (p picture) count(name string) int {
	return strings.Count(strings.ToLower(string(p)), strings.ToLower(name))
}

// cellOf is the opposite of at.
func cellOf(index int) grid.Cell {
	return grid.Cell{Column: grid.Column(index % grid.Columns), Row: grid.Rows - 1 - index/grid.Columns}
}

// A colour is a name, and the circles and squares that have it.
type colour struct{ name, shapes string }

// colours are in the order in which they move, so the later ones are the likelier to be empty cells.
var colours = []colour{
	{"red", "🔴🟥"}, {"yellow", "🟡🟨"}, {"blue", "🔵🟦"}, {"black", "⚫⬛●◼■"}, {"white", "⚪⬜○◯◻□"},
	{"green", "🟢🟩"}, {"orange", "🟠🟧"}, {"purple", "🟣🟪"}, {"brown", "🟤🟫"},
}

var (
	errNoGrid = errors.New("there is no grid")
	errMixed  = errors.New("may be an empty cell or the letter O: mark all the empty cells alike")

	// turn is "O to move", "Red's turn" or "Next: O", but not "forces O to play 3".
	turn = pattern(`(?:^|[^\pL\s] *|\s\s|with |it's |it is |player )(` + sideName + `|[b12])(?:(?: is)? to (?:move\b|(?:play|go)(?: and\b|[.,:)]| *$))|'s (?:turn|move)\b)` +
		`|\b(?:turn|next|to move): *(?:(` + sideName + `)|player ([12]))\b`)
)

// parseColours is parseGrid for a grid that may be in colours. Of those, the one
// that stands for an empty cell is whichever leaves no disc floating.
func parseColours(text string) (p Position, firstErr error) {
	used := slices.DeleteFunc(slices.Clone(colours), func(c colour) bool { return !strings.ContainsAny(text, c.shapes) })
	for empty := len(used) - 1; empty >= -1; empty-- { // the last try has no empty colour
		marked, names := text, []string{}
		for i, c := range used {
			mark := "0"
			if i != empty {
				mark = strconv.Itoa(len(names)/2 + 1)
				names = append(names, "our "+mark+" ", "our "+c.name+" ")
			}
			marked = pattern(`\b`+c.name+`\b`)().ReplaceAllString(pattern(`[`+c.shapes+`]`)().ReplaceAllString(marked, mark), "player "+mark)
		}
		if len(names) == 2 {
			names = append(names, "our 2 ", "our other side ")
		}
		if p, err := parseGrid(marked); err == nil {
			p.Note = strings.NewReplacer(names...).Replace(p.Note)
			return p, nil
		} else if empty < 0 || !errors.Is(err, errMixed) { // which shows that the empty cells have no colour
			firstErr = cmp.Or(firstErr, err)
		}
	}
	return p, firstErr
}

// parseGrid reads the one grid in a text, and finds a game that leads to it.
func parseGrid(text string) (p Position, err error) {
	drawings := findDrawings(text)
	if len(drawings) == 0 {
		return p, errNoGrid
	} else if len(drawings) > 1 {
		return p, fmt.Errorf("there are %d grids, the first two at lines %d and %d: give only one", len(drawings), drawings[0][0].line+1, drawings[1][0].line+1)
	}
	marks, err := drawings[0].picture()
	if err != nil {
		return p, err
	}
	sides, err := marks.check()
	first, second, toMove := marks.count(sides[0]), marks.count(sides[1]), sidesToMove(text, sides)
	lead, other := first-second, pair{sides[1], sides[0]}
	p = Position{SetUp: first + second, Drawn: true, swapped: lead == -1 || lead == 0 && slices.Contains(toMove, grid.O)}
	switch {
	case err != nil:
		return p, err
	case lead < -1 || lead > 1:
		return p, fmt.Errorf("%s has %s and %s has %d, but the sides take turns, so neither can be more than one ahead", sides[0], lines.Count(first, "disc"), sides[1], second)
	case lead == 0 && len(toMove) > 1:
		return p, errors.New("the text says of both sides that it is their turn")
	case lead != 0 && len(toMove) == 1 && (toMove[0] == grid.X) == (lead > 0):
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
		if side := sides.side((m[1] + m[2] + m[3])[0]); side != grid.Nobody && !slices.Contains(named, side) {
			named = append(named, side)
		}
	}
	return named
}

func describe(game *grid.Game) string {
	state := game.Turn().String() + " to move"
	if game.Discs() == 0 {
		return readAs(game)
	} else if game.Over() {
		state = [...]string{grid.Nobody: "a draw", grid.X: "won by X", grid.O: "won by O"}[game.Winner()]
	}
	return fmt.Sprintf("Read as a grid of %s, %s.", lines.Count(game.Discs(), "disc"), state)
}

// picture checks a drawing's shape and returns its marks, without the rows' numbers.
func (d drawing) picture() (marks picture, err error) {
	var lefts, rights string
	for _, r := range d[:min(len(d), grid.Rows+1)] {
		lefts, rights = lefts+r.marks[:1], rights+r.marks[len(r.marks)-1:]
	}
	for i, r := range d {
		if len(r.marks) > grid.Columns && areRowNumbers(lefts) {
			r.marks = r.marks[1:]
		}
		if len(r.marks) > grid.Columns && areRowNumbers(rights) {
			r.marks = r.marks[:len(r.marks)-1]
		}
		switch stray, width := strings.Trim(r.marks, cellMarks), len(r.marks); {
		case stray != "":
			return "", errorAt(r.line, "%.1q is neither a disc (X and O, r and b, R and Y, or 1 and 2) nor an empty cell (. _ - or 0)", stray)
		case width > grid.Columns && strings.Contains(r.marks, "-1") && strings.Contains(r.marks, "0"):
			return "", fmt.Errorf("row %d from the top has -1 for a disc: write the sides as 1 and 2", i+1)
		case width == 2*grid.Columns:
			return "", errors.New("there are two grids side by side: give only one")
		case width > 2*grid.Columns && len(d) == 1:
			return "", fmt.Errorf("there are %d cells in a line, and a grid has %d", width, grid.Cells)
		case width != grid.Columns:
			return "", fmt.Errorf("row %d from the top has %s, not %d", i+1, lines.Count(width, "cell"), grid.Columns)
		}
		marks += picture(r.marks)
	}
	if len(d) > grid.Rows {
		return "", fmt.Errorf("the grid has %d rows, not %d: give only one grid, of six rows", len(d), grid.Rows)
	} else if len(d) < grid.Rows {
		return "", fmt.Errorf("the grid has %s, not %d", lines.Count(len(d), "row"), grid.Rows)
	}
	return marks, nil
}

func areRowNumbers(ends string) bool {
	return len(ends) > 1 && strings.Contains("0123456 6543210", ends)
}

// check returns the pair that all the discs belong to, if each lies on another or on the bottom.
func (p picture) check() (sides pair, err error) {
	if zero := strings.IndexByte(string(p), '0'); zero >= 0 && strings.ContainsAny(string(p), "._- ") {
		return pairs[0], fmt.Errorf("the 0 in %s %w", cellOf(zero), errMixed)
	}
	isEmpty := func(marks picture) bool { return strings.Trim(string(marks), emptyMarks) == "" }
	fitting := slices.Clone(pairs)
	for i := grid.Cells - 1; i >= 0; i-- {
		if sides = fitting[0]; isEmpty(p[i : i+1]) {
			continue
		} else if fitting = slices.DeleteFunc(fitting, func(sides pair) bool { return sides.side(p[i]) == grid.Nobody }); len(fitting) == 0 {
			return sides, fmt.Errorf("the %c in %s belongs to neither side: the other discs are %s and %s", p[i], cellOf(i), sides[0], sides[1])
		} else if below := i + grid.Columns; below < grid.Cells && isEmpty(p[below:below+1]) {
			err = fmt.Errorf("the disc in %s is floating: the cell below it is empty", cellOf(i))
			if !isEmpty(p[:grid.Columns]) && isEmpty(p[grid.Cells-grid.Columns:]) {
				err = fmt.Errorf("%w; give the top row first", err)
			}
			return sides, err
		}
	}
	return fitting[0], nil
}
