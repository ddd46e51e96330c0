package grid

// A Style says how a dialogue draws the grid.
type Style struct {
	Header  string // the line above the rows
	Indent  string // what starts each row
	RowEnd  string // what follows each row's last cell
	Letters string // one byte for each Side: empty, X, O
	Winning string // the same, for the cells of the winning line
	Color   bool   // whether to wrap the discs in terminal escapes
}

// Standard returns the menu game's style.
func Standard(color bool) Style {
	return Style{Header: "  1 2 3 4 5 6 7", Indent: "  ", Letters: ".XO", Winning: ".xo", Color: color}
}

// Orange and blue stay apart under every common colour blindness, and these
// shades are middling enough for both dark and light backgrounds.
var sideColors = [...]string{X: "\x1b[38;5;166", O: "\x1b[38;5;32"}

const markedCell, resetColor = "\x1b[1;7m", "\x1b[0m"

// emphasis ends a side's colour: the last disc is underlined and winning ones are reversed, both in bold.
func emphasis(last, winning bool) string {
	switch {
	case last && winning:
		return ";1;4;7m"
	case last:
		return ";1;4m"
	case winning:
		return ";1;7m"
	}
	return "m"
}

// Marks are what a picture points out, in characters as well as colour.
type Marks struct {
	Symbols [Columns][Rows]byte // for empty cells, where not 0
	Line    Line                // discs to draw like those of a winning line
	Last    bool                // whether the last disc stands in brackets, for which a style needs an Indent
}

// Draw appends the game's grid to text, as whole lines, top row first.
func (s *Style) Draw(text []byte, g *Game) []byte { return s.DrawMarked(text, g, &Marks{}) }

// DrawMarked is Draw with marks.
func (s *Style) DrawMarked(text []byte, g *Game, marks *Marks) []byte {
	text = append(append(text, s.Header...), '\n')
	plainDiscs := g.line|marks.Line == 0 && !s.Color && !marks.Last
	for row := Rows - 1; row >= 0; row-- {
		text = append(text, s.Indent...)
		for c := range Column(Columns) {
			cell := Cell{c, row}
			if side := g.grid.At(cell); marks.Symbols[c][row] == 0 && (plainDiscs || side == Nobody) {
				text = append(text, s.Letters[side], ' ') // as nearly always in a replay
			} else {
				text = s.appendCell(text, g, cell, marks)
			}
		}
		if last := len(text) - 1; text[last] == ' ' {
			text = text[:last]
		}
		text = append(append(text, s.RowEnd...), '\n')
	}
	return text
}

// appendCell appends a disc or a symbol, and the space or bracket after it.
func (s *Style) appendCell(text []byte, g *Game, cell Cell, marks *Marks) []byte {
	letter, color, after := marks.Symbols[cell.Column][cell.Row], markedCell, byte(' ')
	if side := g.grid.At(cell); side != Nobody {
		last, winning := cell == g.LastCell(), (g.line | marks.Line).Contains(cell)
		if letter, color = s.Letters[side], sideColors[side]+emphasis(last, winning); winning {
			letter = s.Winning[side]
		}
		if last && marks.Last {
			text[len(text)-1], after = '[', ']'
		}
	}
	if !s.Color {
		return append(text, letter, after)
	}
	return append(append(append(append(text, color...), letter), resetColor...), after)
}
