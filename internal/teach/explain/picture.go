package explain

import (
	"cmp"
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// A picture is a grid under a caption. Three fit side by side.
type picture struct {
	caption  string
	game     *grid.Game
	bracket  bool           // the last disc
	threats  []coach.Threat // each gets a star, and its discs are in lower case
	marks    grid.Marks     // any others
	numbered []grid.Cell    // the cells to number, from 1
}

const pictureWidth = 26

// mark puts a symbol in some empty cells.
func (p *picture) mark(symbol byte, cells bitboard.Set) {
	for _, cell := range cells.Cells() {
		p.marks.Symbols[cell.Column][cell.Row] = symbol
	}
}

// hasMarks reports whether the picture points out more than the last disc.
func (p picture) hasMarks() bool {
	return len(p.threats) > 0 || p.numbered != nil || p.marks != grid.Marks{}
}

// smallLetters returns the cells of all the fours that the picture points out.
func (p picture) smallLetters() grid.Line {
	cells := p.marks.Line
	for _, t := range p.threats {
		cells |= t.Line
	}
	return cells
}

// rows returns the picture's grid, a line each.
func (v Voice) rows(p picture) []string {
	marks := p.marks
	marks.Last = p.bracket
	marks.Line = p.smallLetters()
	for _, t := range p.threats {
		marks.Symbols[t.Column][t.Row] = '*'
	}
	var drawn []byte
	if p.numbered == nil {
		drawn = v.Style.DrawMarked(nil, p.game, &marks)
	} else {
		drawn = v.Style.DrawWide(nil, p.game, &marks, numberLabels(p.numbered, &marks))
	}
	return strings.Split(strings.TrimSuffix(string(drawn), "\n"), "\n")
}

// numberLabels numbers some cells. One that has a mark keeps it, after the number.
func numberLabels(cells []grid.Cell, marks *grid.Marks) *grid.CellLabels {
	var labels grid.CellLabels
	for i, cell := range cells {
		mark := cmp.Or(marks.Symbols[cell.Column][cell.Row], ' ')
		labels[cell.Column][cell.Row] = fmt.Sprintf("%2d%c", i+1, mark)
	}
	return &labels
}

// block returns a picture's lines: the caption, and then the grid.
func (v Voice) block(p picture) []string {
	return append([]string{v.Style.Indent + p.caption}, v.rows(p)...)
}

// draw returns pictures side by side.
func (v Voice) draw(pictures ...picture) string {
	var blocks [][]string
	for _, p := range pictures {
		blocks = append(blocks, v.block(p))
	}
	return sideBySide(pictureWidth, blocks...)
}

// sideBySide joins blocks of equally many lines, each but the last padded to a width.
func sideBySide(width int, blocks ...[]string) string {
	if len(blocks) == 0 {
		return ""
	}
	text := ""
	for i := range blocks[0] {
		line := ""
		for _, block := range blocks {
			line += padded(block[i], width)
		}
		text += strings.TrimRight(line, " ") + "\n"
	}
	return text
}

// padded adds spaces to a text until it takes a width on the screen, where colour takes none.
func padded(text string, width int) string {
	missing := width - len(lines.WithoutEscapes(text))
	return text + strings.Repeat(" ", max(missing, 0))
}

// discPicture shows a game's last disc.
func discPicture(game *grid.Game, threats ...coach.Threat) picture {
	caption := fmt.Sprintf("Disc %d is in [ ]", game.Discs())
	return picture{caption: caption, game: game, bracket: true, threats: threats}
}

// answerPicture shows a game's last disc as the answer to the one before.
func (v Voice) answerPicture(game *grid.Game) picture {
	caption := sentence("%s answer", v.person(game.Turn().Other()).possessive())
	return picture{caption: caption, game: game, bracket: true}
}

// bindPicture shows a bind, with the disc that closed it.
func (v Voice) bindPicture(b *coach.Bind) picture {
	caption := sentence("%s trap", v.person(b.Winner()).possessive())
	if b.Squeezes() {
		caption = "No safe column"
	}
	return picture{caption: caption, game: &b.Game, bracket: true, threats: b.Threats}
}

// A showing is one point, made with pictures and the text that goes under them.
// The text is not wrapped yet, and each of its lines is a paragraph.
type showing struct {
	pictures []picture
	text     string
}

// show returns a showing of any number of pictures.
func show(text string, pictures ...picture) showing { return showing{pictures: pictures, text: text} }

// tell returns a showing under a headline.
func (v Voice) tell(headline string, s showing) string {
	return Paragraph(headline) + v.draw(s.pictures...) + Paragraph(s.text)
}
