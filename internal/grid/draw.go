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

// What follows a side's colour, and what undoes it all.
const (
	ordinaryDisc = "m"
	lastDisc     = ";1;4m" // bold, underlined
	winningDisc  = ";1;7m" // bold, reversed
	lastWinning  = ";1;4;7m"
	resetColor   = "\x1b[0m"
)

// Draw appends the game's grid to text, as whole lines, top row first.
func (s *Style) Draw(text []byte, g *Game) []byte {
	text = append(append(text, s.Header...), '\n')
	for row := Rows - 1; row >= 0; row-- {
		text = append(text, s.Indent...)
		for c := range Column(Columns) {
			cell := Cell{c, row}
			side := g.grid.At(cell)
			letter := s.Letters[side]
			if g.line.Contains(cell) {
				letter = s.Winning[side]
			}
			if s.Color && side != Nobody {
				text = append(text, sideColors[side]+emphasis(g, cell)+string(rune(letter))+resetColor+" "...)
			} else {
				text = append(text, letter, ' ')
			}
		}
		text = append(append(text[:len(text)-1], s.RowEnd...), '\n')
	}
	return text
}

func emphasis(g *Game, cell Cell) string {
	switch last, winning := cell == g.lastCell(), g.line.Contains(cell); {
	case last && winning:
		return lastWinning
	case last:
		return lastDisc
	case winning:
		return winningDisc
	}
	return ordinaryDisc
}
