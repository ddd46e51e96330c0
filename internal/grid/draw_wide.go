package grid

// CellLabels are texts of three characters for empty cells, where not "".
type CellLabels [Columns][Rows]string

// DrawWide is DrawMarked with three characters for each cell, which leaves room for a number in it.
func (s *Style) DrawWide(text []byte, g *Game, marks *Marks, labels *CellLabels) []byte {
	for c := range Column(Columns) {
		text = append(text, "  "+c.String()...)
	}
	text = append(text, '\n')
	for row := Rows - 1; row >= 0; row-- {
		text = append(text, ' ')
		for c := range Column(Columns) {
			cell := Cell{Column: c, Row: row}
			switch {
			case labels[c][row] != "":
				text = append(text, labels[c][row]...)
			case g.grid.At(cell) == Nobody && marks.Symbols[c][row] == 0:
				text = append(text, ' ', s.Letters[Nobody], ' ')
			default:
				text = s.appendCell(append(text, ' '), g, cell, marks)
			}
		}
		text = append(text, '\n')
	}
	return text
}
