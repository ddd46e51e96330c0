package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// A picture is a grid under a caption. Three fit side by side.
type picture struct {
	caption string
	game    *grid.Game
	bracket bool           // the last disc
	threats []coach.Threat // each gets a star, and its discs are in lower case
	marks   grid.Marks     // any others
}

const pictureWidth = 26

func (p *picture) mark(symbol byte, cells bitboard.Set) {
	for _, cell := range cells.Cells() {
		p.marks.Symbols[cell.Column][cell.Row] = symbol
	}
}

// rows returns the picture's grid, a line each.
func (v Voice) rows(p picture) []string {
	marks := p.marks
	marks.Last = p.bracket
	for _, t := range p.threats {
		marks.Symbols[t.Column][t.Row] = '*'
		marks.Line |= t.Line
	}
	return strings.Split(string(v.Style.DrawMarked(nil, p.game, &marks)), "\n")[:1+grid.Rows]
}

func (v Voice) draw(pictures ...picture) string {
	var blocks [][]string
	for _, p := range pictures {
		blocks = append(blocks, v.block(p))
	}
	return sideBySide(pictureWidth, blocks...)
}

func (v Voice) block(p picture) []string {
	return append([]string{v.Style.Indent + p.caption}, v.rows(p)...)
}

// sideBySide joins blocks of equally many lines, each but the last padded to a width.
func sideBySide(width int, blocks ...[]string) (text string) {
	for i := range blocks[0] {
		line := ""
		for _, block := range blocks {
			line += block[i] + strings.Repeat(" ", max(width-len(lines.WithoutEscapes(block[i])), 0))
		}
		text += strings.TrimRight(line, " ") + "\n"
	}
	return text
}

// discPicture shows a game's last disc.
func discPicture(game *grid.Game, threats ...coach.Threat) picture {
	return picture{fmt.Sprintf("Disc %d is in [ ]", game.Discs()), game, true, threats, grid.Marks{}}
}

func (v Voice) bindPicture(b *coach.Bind) picture {
	caption := either(b.Squeezes(), "No safe column", sentence("%s trap", v.person(b.Game.Turn().Other()).possessive()))
	return picture{caption, &b.Game, true, b.Threats, grid.Marks{}}
}

// A showing is one point, made with pictures.
type showing struct {
	pictures []picture
	text     string
}

func (v Voice) tell(headline string, s showing) string {
	return Paragraph(headline) + v.draw(s.pictures...) + s.text
}
