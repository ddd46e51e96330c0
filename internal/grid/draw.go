package grid

// A Style says how a dialogue draws the grid.
type Style struct {
	Header  string // the line above the rows
	Indent  string // what starts each row
	RowEnd  string // what follows each row's last cell
	Letters string // one byte for each Side: empty, X, O
	Winning string // the same, for the cells of the winning line
}

// Standard is the menu game's drawing.
var Standard = Style{Header: "  1 2 3 4 5 6 7", Indent: "  ", Letters: ".XO", Winning: ".xo"}

// Draw appends the game's grid to text, as whole lines, top row first.
func (s *Style) Draw(text []byte, g *Game) []byte {
	text = append(append(text, s.Header...), '\n')
	for row := Rows - 1; row >= 0; row-- {
		text = append(text, s.Indent...)
		for c := range Column(Columns) {
			cell := Cell{c, row}
			letters := s.Letters
			if g.line.Contains(cell) {
				letters = s.Winning
			}
			text = append(text, letters[g.grid.At(cell)], ' ')
		}
		text = append(append(text[:len(text)-1], s.RowEnd...), '\n')
	}
	return text
}
